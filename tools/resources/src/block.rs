//! The system's structures, which are mostly zeros with a few fields set.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

/// A big-endian structure, filled in by offset.
pub struct Block(pub Vec<u8>);

impl Block {
    pub fn zeroed(size: usize) -> Self {
        Self(vec![0; size])
    }

    pub fn byte(self, offset: usize, value: u8) -> Self {
        self.set(offset, &[value])
    }

    pub fn word(self, offset: usize, value: u16) -> Self {
        self.set(offset, &value.to_be_bytes())
    }

    /// A distance from the start of the resource, which the system turns into a pointer.
    pub fn pointer(self, offset: usize, target: usize) -> Self {
        self.set(offset, &(target as u32).to_be_bytes())
    }

    pub fn point(self, offset: usize, point: Point) -> Self {
        self.word(offset, point.x as u16)
            .word(offset + 2, point.y as u16)
    }

    pub fn rectangle(self, offset: usize, bounds: Rectangle) -> Self {
        self.point(offset, bounds.top_left)
            .point(offset + 4, Point::zero() + bounds.size)
    }

    pub fn then(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    pub fn then_string(self, text: &[u8]) -> Self {
        self.then(text).then(&[0])
    }

    /// The bytes, padded so that whatever follows is at an even address.
    pub fn padded(mut self) -> Vec<u8> {
        self.0.resize(self.0.len().next_multiple_of(2), 0);
        self.0
    }

    fn set(mut self, offset: usize, bytes: &[u8]) -> Self {
        self.0[offset..][..bytes.len()].copy_from_slice(bytes);
        self
    }
}

/// A resource that is one string.
pub fn string(text: &[u8]) -> Vec<u8> {
    Block::zeroed(0).then_string(text).padded()
}

/// A rectangle from x, y, width and height.
pub fn rectangle([x, y, width, height]: [impl Into<i32>; 4]) -> Rectangle {
    let size = Size::new(width.into() as u32, height.into() as u32);
    Rectangle::new(Point::new(x.into(), y.into()), size)
}
