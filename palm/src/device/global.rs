//! The shim's state is global, so that a panic can find what it has to put away.

use core::cell::Cell;
use core::ops::Deref;

/// A cell that can be a `static`.
pub struct Global<T>(Cell<T>);

// SAFETY: an app has one thread, and no interrupt handler runs its code.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(Cell::new(value))
    }
}

impl<T> Deref for Global<T> {
    type Target = Cell<T>;

    fn deref(&self) -> &Cell<T> {
        &self.0
    }
}
