//! What the emitter must know about a function as a whole.

pub mod bit_fields;
pub mod frame;
pub mod range;
