//! Reading a clock or a score off the screen, as a player does.

use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{Point, PointsIter, Size};
use embedded_graphics::primitives::Rectangle;
use palm_emulator::Screen;
use tinybmp::Bmp;

const SHEET: &[u8] = include_bytes!("../../../../resources/shell/art/digits-7x10.bmp");
const CHARACTERS: &str = "0123456789:";
const GLYPH: Size = Size::new(7, 10);

/// A bit for each pixel of each of the [`CHARACTERS`].
static GLYPHS: LazyLock<Vec<u128>> = LazyLock::new(|| {
    let sheet = Bmp::<BinaryColor>::from_slice(SHEET).expect("the digits are a BMP");
    let glyph = |index| {
        let corner = Point::new((index * GLYPH.width) as i32, 0);
        pack(corner, |at| sheet.pixel(at) == Some(BinaryColor::Off))
    };
    (0..CHARACTERS.len() as u32).map(glyph).collect()
});

/// A number that falls as time passes, shown in large digits at the top right of an area.
#[derive(Clone, Copy, Debug)]
pub enum ClockDisplay {
    /// Minutes and seconds.
    Clock(Rectangle),
    /// A score that can lose a point every two seconds.
    TimedScore(Rectangle),
}

impl ClockDisplay {
    /// Its seconds or points, unless it is hidden.
    pub fn read(self, screen: &Screen) -> Option<u32> {
        match self {
            Self::TimedScore(area) => text_in(area, screen)?.parse().ok(),
            Self::Clock(area) => {
                let text = text_in(area, screen)?;
                let (minutes, seconds) = text.split_once(':')?;
                Some(60 * minutes.parse::<u32>().ok()? + seconds.parse::<u32>().ok()?)
            }
        }
    }

    /// How long it takes to fall by one.
    pub fn seconds_per_step(self) -> u32 {
        match self {
            Self::Clock(_) => 1,
            Self::TimedScore(_) => 2,
        }
    }

    /// Whether moves change it too.
    pub fn is_moved_by_play(self) -> bool {
        matches!(self, Self::TimedScore(_))
    }

    pub(super) fn describe_rise(self, from: u32, to: u32) -> String {
        let time = |seconds| format!("{}:{:02}", seconds / 60, seconds % 60);
        match self {
            Self::Clock(_) => format!("the clock rose from {} to {}", time(from), time(to)),
            Self::TimedScore(_) => format!("with no move, the score rose from {from} to {to}"),
        }
    }
}

/// None if anything but digits and blanks is there, since part of the number may be covered.
fn text_in(area: Rectangle, screen: &Screen) -> Option<String> {
    let mut text = String::new();
    for place in 1..=area.size.width / GLYPH.width {
        let corner = area.top_left + Size::new(area.size.width - place * GLYPH.width, 0);
        let cell = pack(corner, |at| screen.is_black(at.x as i16, at.y as i16));
        if cell == 0 {
            break;
        }
        let index = GLYPHS.iter().position(|&glyph| glyph == cell)?;
        text.insert_str(0, &CHARACTERS[index..=index]);
    }
    Some(text)
}

fn pack(corner: Point, is_black: impl Fn(Point) -> bool) -> u128 {
    (Rectangle::new(corner, GLYPH).points())
        .fold(0, |bits, at| bits << 1 | u128::from(is_black(at)))
}
