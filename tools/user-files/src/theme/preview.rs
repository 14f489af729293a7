//! A picture of a game in a theme, drawn by the device's own code.

use std::io::Cursor;

use anyhow::Result;
use embedded_graphics::prelude::Point;
use games::behexed::rules::{CLASSIC_SIDE, Rules, best_swap};
use games::behexed::screen::layout::{Layout, SCREEN};
use games::behexed::screen::{Motion, Scene};
use games::behexed::theme::{Face, Theme};
use games::hex::MAX_SIDE;
use image::{GrayImage, ImageFormat, Luma};
use palm::canvas::{Canvas, SCREEN_SIZE};

const ENLARGEMENT: u32 = 3;
const GUTTER: u32 = 8;
const GUTTER_GREY: u8 = 160;

/// A PNG of two screens: the theme's preferred board at rest, and the largest in mid-explosion.
/// Between them they show every icon and every button.
pub fn preview(theme: Theme) -> Result<Vec<u8>> {
    let at_rest = Rules::new(1, theme.side().unwrap_or(CLASSIC_SIDE), false);
    let mut exploding = Rules::new(1, MAX_SIDE, false);
    if let Some(swap) = best_swap(exploding.board()) {
        exploding.swap(swap.from, swap.to);
    }
    let screens = [
        screen(
            theme,
            &at_rest,
            Motion::Still,
            [Face::New, Face::Save, Face::Hint],
        ),
        screen(
            theme,
            &exploding,
            Motion::Exploding(&exploding.fall()),
            [Face::GameOver, Face::Saved, Face::EndGame],
        ),
    ];

    let (width, height) = (2 * SCREEN_SIZE + GUTTER, SCREEN_SIZE);
    let image = GrayImage::from_fn(width * ENLARGEMENT, height * ENLARGEMENT, |x, y| {
        let (x, y) = (x / ENLARGEMENT, y / ENLARGEMENT);
        let index = x / (SCREEN_SIZE + GUTTER);
        let x = x % (SCREEN_SIZE + GUTTER);
        Luma([match x {
            SCREEN_SIZE.. => GUTTER_GREY,
            _ if screens[index as usize].is_black(Point::new(x as i32, y as i32)) => 0,
            _ => u8::MAX,
        }])
    });
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

fn screen(theme: Theme, game: &Rules, motion: Motion, buttons: [Face; 3]) -> Canvas {
    let scene = Scene {
        theme,
        layout: Layout::new(game.board().side(), false),
        board: game.board(),
        selected: None,
        flashes: None,
        cursor: None,
        buttons,
        score: 1280,
        is_stuck: false,
    };
    let mut canvas = Canvas::default();
    canvas.cover(&SCREEN);
    scene.draw_surround(&mut canvas);
    scene.draw_board(&mut canvas, motion);
    canvas
}
