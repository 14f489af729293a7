//! embedded-graphics and tinybmp.

use embedded_graphics::image::{GetPixel, Image};
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_4X6};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle};
use embedded_graphics::text::Text;
use tinybmp::Bmp;

use crate::Trial;

const SIDE: u16 = 32;

struct Canvas([u32; SIDE as usize]);

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new_equal(SIDE.into())
    }
}

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = core::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Self::Error> {
        for Pixel(point, color) in pixels {
            if self.bounding_box().contains(point) {
                self.0[point.y as usize] ^= u32::from(color.is_on()) << point.x;
            }
        }
        Ok(())
    }
}

/// Somewhere on the canvas or just off it.
fn point(trial: &mut Trial) -> Point {
    Point::new(trial.below(SIDE).into(), trial.below(SIDE).into()) - Point::new(4, 4)
}

pub fn shapes(trial: &mut Trial) {
    let canvas = &mut Canvas([0; _]);
    let pen = PrimitiveStyle::with_stroke(BinaryColor::On, 1);
    let frame = Rectangle::with_corners(point(trial), point(trial));
    let Ok(()) = frame.into_styled(pen).draw(canvas);
    let Ok(()) = Line::new(point(trial), frame.center())
        .into_styled(pen)
        .draw(canvas);
    let Ok(()) = Circle::new(point(trial), trial.below(14).into())
        .into_styled(pen)
        .draw(canvas);
    let Ok(_) = Text::new(
        "Palm",
        point(trial),
        MonoTextStyle::new(&FONT_4X6, BinaryColor::On),
    )
    .draw(canvas);
    canvas.0.iter().for_each(|&row| trial.record(row));
}

/// Reads a 1-bit BMP of random pixels, from an even or an odd address.
pub fn bitmap(trial: &mut Trial) {
    const HEIGHT: u32 = 6;
    const PIXELS_AT: u32 = 62;
    const LENGTH: u32 = PIXELS_AT + 4 * HEIGHT;
    let width = 1 + u32::from(trial.below(SIDE));
    let one_plane_of_one_bit = 0x1_0001;
    let header = [
        LENGTH,
        0,
        PIXELS_AT,
        40,
        width,
        HEIGHT,
        one_plane_of_one_bit,
        0,
        4 * HEIGHT,
        0,
        0,
        2,
        0,
        0,
        0xFF_FFFF,
    ];

    let mut buffer = [0; LENGTH as usize + 1];
    let file = &mut buffer[trial.below(2).into()..][..LENGTH as usize];
    file[..2].copy_from_slice(b"BM");
    for (index, field) in file[2..].chunks_exact_mut(4).enumerate() {
        let value = header.get(index).copied().unwrap_or_else(|| trial.random());
        field.copy_from_slice(&value.to_le_bytes());
    }

    let bmp =
        Bmp::<BinaryColor>::from_slice(core::hint::black_box(file)).expect("the header is valid");
    let canvas = &mut Canvas([0; _]);
    let Ok(()) = Image::new(&bmp, point(trial)).draw(canvas);
    canvas.0.iter().for_each(|&row| trial.record(row));
    trial.record(bmp.pixel(Point::zero()) == Some(BinaryColor::On));
}
