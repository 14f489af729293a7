//! The app's own drawing.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use palm_resources::text_width;

use super::Model;
use super::menus::MENU_WINDOW;
use crate::fault::{Checked, FaultKind, require};
use crate::prices;
use crate::ui::display::{Ink, SQUARE};
use crate::ui::{SCREEN, font, rectangle, rectangle_from};

/// Like every window's handle, it lies outside memory.
pub const DISPLAY_WINDOW: u32 = 0x7000_0000;
const BITMAP_HEADER_SIZE: u32 = 16;

impl Model {
    /// The bounds of a window that the app may draw in.
    pub(super) fn window(&self, handle: u32) -> Checked<Rectangle> {
        match self.ui.forms.get(&handle) {
            Some(form) => Ok(form.bounds),
            None if handle == DISPLAY_WINDOW => Ok(SCREEN),
            None => Err(FaultKind::BadHandle("window of the app's")),
        }
    }

    fn draw_window(&self) -> Checked<Rectangle> {
        self.window(self.ui.events.draw_window)
    }

    pub(super) fn set_draw_window(&mut self, handle: u32) -> Checked<u32> {
        // Either may be what an earlier call returned.
        if ![0, MENU_WINDOW].contains(&handle) {
            self.window(handle)?;
        }
        Ok(std::mem::replace(&mut self.ui.events.draw_window, handle))
    }

    pub(super) fn draw_bitmap(&mut self, bitmap: u32, x: i16, y: i16) -> Checked {
        let [width, height, row_bytes, flags, format, next, ..] = self.memory.words::<8>(bitmap)?;
        let plain = flags == 0 && next == 0 && matches!(format.to_be_bytes(), [0 | 1, 0] | [1, 1]);
        require(plain, "only a plain 1-bit bitmap is modelled")?;
        require(width > 0 && height > 0, "the bitmap is empty")?;
        let row_bytes = usize::from(row_bytes);
        let window = self.draw_window()?;
        require(
            row_bytes % 2 == 0 && 8 * row_bytes >= width.into(),
            "the bitmap's rows are the wrong size",
        )?;
        let pixels =
            (self.memory).read(bitmap + BITMAP_HEADER_SIZE, row_bytes * usize::from(height))?;
        let is_black =
            |at: Point| pixels[at.y as usize * row_bytes + at.x as usize / 8] << (at.x % 8) >= 0x80;
        let area = rectangle(x.into(), y.into(), width.into(), height.into());
        self.display.within(window).blit(area, is_black);
        Ok(())
    }

    pub(super) fn erase_rectangle(&mut self, area: u32, corner: u32) -> Checked {
        self.fill_rectangle(area, corner, Ink::White)
    }

    pub(super) fn invert_rectangle(&mut self, area: u32, corner: u32) -> Checked {
        self.fill_rectangle(area, corner, Ink::Invert)
    }

    fn fill_rectangle(&mut self, area: u32, corner: u32, ink: Ink) -> Checked {
        require(corner == 0, "round corners are not modelled")?;
        let area = rectangle_from(self.memory.words(area)?);
        let window = self.draw_window()?;
        self.display.within(window).fill(area, SQUARE, ink);
        Ok(())
    }

    fn characters(&self, text: u32, length: usize) -> Checked<Vec<u8>> {
        match length {
            0 => Ok(Vec::new()),
            _ => Ok(self.memory.read(text, length)?.to_vec()),
        }
    }

    pub(super) fn draw_characters(&mut self, text: u32, length: usize, x: i16, y: i16) -> Checked {
        let text = self.characters(text, length)?;
        let window = self.draw_window()?;
        (self.display.within(window)).text(&text, self.ui.font, x.into(), y.into(), Ink::Black);
        Ok(())
    }

    pub(super) fn measure_characters(&mut self, text: u32, length: usize) -> Checked<u32> {
        self.charge(prices::CHARACTER_MEASURED * length as u32);
        Ok(text_width(self.ui.font, &self.characters(text, length)?) as u32)
    }

    pub(super) fn set_font(&mut self, id: u8) -> Checked<u32> {
        let font = font::from_id(id).ok_or(FaultKind::BadArgument("that font is not modelled"))?;
        Ok(std::mem::replace(&mut self.ui.font, font) as u32)
    }
}
