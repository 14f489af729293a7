use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle};
use proptest::prelude::*;

use super::{Canvas, HEADER_WORDS, Ink, Rectangle, Sheet, Sprite, rectangle};

fn canvas_over(area: &Rectangle) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.cover(area);
    canvas
}

fn picture(canvas: &Canvas) -> Vec<String> {
    let area = canvas.bounding_box();
    let pixel = |x, y| {
        if canvas.is_black(Point::new(x, y)) {
            '#'
        } else {
            '.'
        }
    };
    area.rows()
        .map(|y| area.columns().map(|x| pixel(x, y)).collect())
        .collect()
}

#[test]
fn drawing_is_in_screen_coordinates_and_clipped() {
    let arrow = Sprite::new(3, 2, &[0b010 << 13, 0b111 << 13]);
    let mut canvas = canvas_over(&rectangle(100, 50, 8, 3));
    canvas.fill(&rectangle(104, 0, 50, 160), Ink::Black);
    canvas.draw(arrow, Point::new(99, 50), Ink::Black);
    canvas.draw(arrow, Point::new(103, 51), Ink::Invert);
    #[rustfmt::skip]
    assert_eq!(picture(&canvas), [
        "#...####",
        "##...###",
        "...#..##",
    ]);
}

#[test]
fn embedded_graphics_can_draw_on_it() {
    let mut canvas = canvas_over(&rectangle(0, 0, 3, 3));
    let line = Line::new(Point::zero(), Point::new(9, 9));
    let Ok(()) = line
        .into_styled(PrimitiveStyle::with_stroke(Ink::Black, 1))
        .draw(&mut canvas);
    assert_eq!(picture(&canvas), ["#..", ".#.", "..#"]);
}

#[test]
fn a_frame_past_the_end_of_a_sheet_is_blank() {
    let sheet = Sheet::new(1, 1, &[0, 0x8000]);
    let mut canvas = canvas_over(&rectangle(0, 0, 3, 1));
    for frame in 0..3 {
        canvas.draw(sheet.frame(frame), Point::new(frame.into(), 0), Ink::Black);
    }
    assert_eq!(picture(&canvas), [".#."]);
}

fn areas() -> impl Strategy<Value = Rectangle> {
    (-20..50, -20..50, 1..50u32, 1..50u32)
        .prop_map(|(x, y, width, height)| rectangle(x, y, width, height))
}

proptest! {
    #[test]
    fn words_agree_with_drawing_pixel_by_pixel(
        patch in areas(),
        filled in areas(),
        placed in areas(),
        mut words in prop::collection::vec(any::<u16>(), 200),
        ink in prop::sample::select(&[Ink::Black, Ink::White, Ink::Invert][..]),
    ) {
        let mut canvas = canvas_over(&patch);
        canvas.fill(&filled, Ink::Invert);
        let Size { width, height } = placed.size;
        for (index, word) in (0..).zip(&mut words) {
            *word &= !(0xFFFF_u32 >> width.saturating_sub(index / height * 16).min(16)) as u16;
        }
        let header = canvas.bitmap()[..HEADER_WORDS - 1].to_vec();
        canvas.draw(Sprite::new(width as u8, height as u8, &words), placed.top_left, ink);

        prop_assert_eq!(&canvas.bitmap()[..HEADER_WORDS - 1], header);
        for point in patch.points() {
            let Point { x, y } = point - placed.top_left;
            let inked = placed.contains(point) && words[(x / 16 * height as i32 + y) as usize] << (x % 16) >= 0x8000;
            let expected = match ink {
                Ink::Black => filled.contains(point) || inked,
                Ink::White => filled.contains(point) && !inked,
                Ink::Invert => filled.contains(point) != inked,
            };
            prop_assert_eq!(canvas.is_black(point), expected);
        }
    }
}
