//! Pictures, packed so that a canvas can copy them a word at a time.

/// A 1-bit picture. Its words are strips 16 pixels wide, from the left, each from top to bottom.
/// Any bits to the right of its width are clear.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub(super) words: &'a [u16],
    width: u8,
    height: u8,
}

impl<'a> Sprite<'a> {
    /// Wraps packed words.
    pub const fn new(width: u8, height: u8, words: &'a [u16]) -> Self {
        Self {
            words,
            width,
            height,
        }
    }

    /// Its words, which are its rows if it is one strip wide.
    pub const fn words(&self) -> &'a [u16] {
        self.words
    }

    /// Its width in pixels.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Its height in pixels.
    pub const fn height(&self) -> u8 {
        self.height
    }
}

/// Sprites of one size, one after another.
#[derive(Clone, Copy, Debug)]
pub struct Sheet<'a>(Sprite<'a>);

impl<'a> Sheet<'a> {
    /// Wraps packed words. The size is that of one frame.
    pub const fn new(width: u8, height: u8, words: &'a [u16]) -> Self {
        Self(Sprite::new(width, height, words))
    }

    /// The width of a frame in pixels.
    pub const fn width(&self) -> u8 {
        self.0.width
    }

    /// One frame, which is blank if there is no such frame.
    // Inlined, because most sheets are constants, whose size then costs no multiplication.
    #[inline]
    pub fn frame(&self, index: u8) -> Sprite<'a> {
        let Sprite {
            words,
            width,
            height,
        } = self.0;
        let size = u16::from(width.div_ceil(16)) * u16::from(height);
        let start = usize::from(size.wrapping_mul(index.into()));
        let words = words
            .get(start..start + usize::from(size))
            .unwrap_or_default();
        Sprite {
            words,
            width,
            height,
        }
    }
}
