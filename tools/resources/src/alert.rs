//! Alerts, as `Talt` resources. The system lays them out, so the limits here are its own.

use anyhow::{Result, ensure};

use crate::block::Block;
use crate::layout::alert;
use crate::source::Alert;
use crate::text::{self, Font, text_width};

const INNER_WIDTH: i32 = 150;
/// What the icon leaves for the message.
const MESSAGE_WIDTH: i32 = 118;
const MAX_MESSAGE_LINES: usize = 10;
const MIN_BUTTON_WIDTH: i32 = 36;
const BUTTON_PADDING: i32 = 8;
const BUTTON_GAP: i32 = 6;

pub fn compile(alert: &Alert) -> Result<Vec<u8>> {
    let count = alert.buttons.len();
    ensure!(count > 0, "it has no buttons");
    let default = count - 1;

    let message = text::expand(&alert.message)?;
    let lines = text::wrap_whole_words(&message, Font::Bold, MESSAGE_WIDTH)?.len();
    ensure!(
        lines <= MAX_MESSAGE_LINES,
        "the message takes {lines} lines, and there is room for {MAX_MESSAGE_LINES}"
    );
    let mut block = Block::zeroed(alert::SIZE)
        .word(alert::KIND, alert.kind as u16)
        .word(alert::BUTTON_COUNT, count as u16)
        .word(alert::DEFAULT_BUTTON, default as u16)
        .then_string(&text::fit(&alert.title, Font::Bold, INNER_WIDTH)?)
        .then_string(&message);

    let mut row = -BUTTON_GAP;
    for button in &alert.buttons {
        let text = text::fit(button, Font::Standard, INNER_WIDTH)?;
        let width = text_width(Font::Standard, &text) + BUTTON_PADDING;
        row += width.max(MIN_BUTTON_WIDTH) + BUTTON_GAP;
        block = block.then_string(&text);
    }
    ensure!(
        row <= INNER_WIDTH,
        "the buttons are {row} pixels wide, and there is room for {INNER_WIDTH}"
    );
    Ok(block.0)
}
