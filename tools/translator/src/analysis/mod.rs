//! What the emitter must know about a function as a whole.

pub mod dissected;
pub mod frame;
pub mod range;
