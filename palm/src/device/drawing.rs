//! Drawing on the screen, in its own coordinates whichever form is on top.

use embedded_graphics::prelude::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;
use palm_abi::system::{Opaque, Rect};
use palm_abi::traps::*;

use super::forms;
use crate::Font;
use crate::canvas::Canvas;

/// While this lives, drawing goes to the whole screen rather than to a dialog.
struct WholeScreen {
    dialog: Option<Opaque>,
}

impl WholeScreen {
    fn enter() -> Self {
        // SAFETY: the display's window always exists.
        let dialog =
            forms::is_dialog_open().then(|| unsafe { WinSetDrawWindow(WinGetDisplayWindow()) });
        Self { dialog }
    }
}

impl Drop for WholeScreen {
    fn drop(&mut self) {
        if let Some(dialog) = self.dialog {
            // SAFETY: it was the draw window a moment ago.
            unsafe { WinSetDrawWindow(dialog) };
        }
    }
}

pub fn blit(canvas: &mut Canvas) {
    let _screen = WholeScreen::enter();
    let Point { x, y } = canvas.bounding_box().top_left;
    if !canvas.bounding_box().is_zero_sized() {
        // SAFETY: a canvas that covers anything has a header that matches its pixels.
        unsafe { WinDrawBitmap(canvas.bitmap().as_ptr(), x as i16, y as i16) }
    }
}

pub fn draw_text(text: &[u8], top_left: Point, font: Font) {
    let _screen = WholeScreen::enter();
    // SAFETY: the length is the text's own.
    unsafe {
        let usual = FntSetFont(font as u8);
        WinDrawChars(
            text.as_ptr(),
            text.len() as i16,
            top_left.x as i16,
            top_left.y as i16,
        );
        FntSetFont(usual);
    }
}

pub fn text_width(text: &[u8], font: Font) -> i32 {
    // SAFETY: the length is the text's own.
    unsafe {
        let usual = FntSetFont(font as u8);
        let width = FntCharsWidth(text.as_ptr(), text.len() as i16);
        FntSetFont(usual);
        width.into()
    }
}

pub fn erase(area: &Rectangle) {
    let _screen = WholeScreen::enter();
    // SAFETY: it reads the rectangle.
    unsafe { WinEraseRectangle(&narrow(area), 0) }
}

pub fn invert(area: &Rectangle) {
    let _screen = WholeScreen::enter();
    // SAFETY: it reads the rectangle.
    unsafe { WinInvertRectangle(&narrow(area), 0) }
}

fn narrow(Rectangle { top_left, size }: &Rectangle) -> Rect {
    Rect {
        x: top_left.x as i16,
        y: top_left.y as i16,
        width: size.width as i16,
        height: size.height as i16,
    }
}
