//! Text as the system likes it, ended by a zero byte.

use crate::Text;

/// A copy of `text`, cut if need be to leave room for the zero that ends it.
pub fn with_zero(text: &[u8]) -> Text {
    let mut ended = Text::of(&text[..text.len().min(Text::CAPACITY - 1)]);
    ended.push(0);
    ended
}

/// The text in a buffer that the system has filled.
pub fn until_zero(buffer: &[u8]) -> &[u8] {
    &buffer[..buffer.iter().take_while(|&&byte| byte != 0).count()]
}
