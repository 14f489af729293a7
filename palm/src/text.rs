//! Short lines of Windows-1252 text, built without `core::fmt`, which is too large for the device.

use core::ops::Deref;

use heapless::Vec;

/// A line of text. What does not fit is dropped.
///
/// ```
/// let mut line = palm::Text::new();
/// line.add(b"Level ").number(12).add(b", ").minutes(65);
/// assert_eq!(&*line, b"Level 12, 1:05");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<u8, { Text::CAPACITY }, u8>);

impl Text {
    /// More than a screen's width of most text.
    pub const CAPACITY: usize = 47;

    /// An empty line.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// A line that starts with `text`.
    pub fn of(text: &[u8]) -> Self {
        let mut line = Self::new();
        line.add(text);
        line
    }

    /// Adds one character.
    pub fn push(&mut self, character: u8) -> &mut Self {
        self.0.push(character).ok();
        self
    }

    /// Adds text.
    pub fn add(&mut self, text: &[u8]) -> &mut Self {
        for &character in text {
            self.push(character);
        }
        self
    }

    /// Adds a number.
    pub fn number(&mut self, number: u32) -> &mut Self {
        let mut tens = 0;
        if number >= 10 {
            tens = number / 10;
            self.number(tens);
        }
        self.push(b'0' + (number as u8).wrapping_sub((tens as u8).wrapping_mul(10)))
    }

    /// Adds a count and its noun, with an s unless there is just one.
    pub fn count(&mut self, count: u32, noun: &[u8]) -> &mut Self {
        self.number(count).push(b' ').add(noun);
        if count != 1 {
            self.push(b's');
        }
        self
    }

    /// Adds a time as minutes and seconds.
    pub fn minutes(&mut self, seconds: u16) -> &mut Self {
        self.number(u32::from(seconds / 60)).push(b':');
        if seconds % 60 < 10 {
            self.push(b'0');
        }
        self.number(u32::from(seconds % 60))
    }

    /// Makes it empty, to be used again.
    pub fn clear(&mut self) -> &mut Self {
        self.0.clear();
        self
    }
}

impl Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn numbers_read_as_the_standard_library_writes_them(number: u32, shift in 0..32) {
            let number = number >> shift;
            assert_eq!(**Text::new().number(number), *number.to_string().as_bytes());
        }
    }

    #[test]
    fn only_one_is_singular() {
        let counted = |count| Text::new().count(count, b"word").to_vec();
        assert_eq!(
            [0, 1, 2].map(counted),
            [&b"0 words"[..], b"1 word", b"2 words"]
        );
    }

    #[test]
    fn what_does_not_fit_is_dropped() {
        assert_eq!(*Text::of(&[b'x'; 100]), [b'x'; Text::CAPACITY]);
    }
}
