//! Tests of the model, on small apps made of machine code.

mod faults;
mod interface;
mod program;
mod scripts;
mod system;
