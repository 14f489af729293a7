//! Prints the C for the LLVM IR on standard input.

use std::io::{read_to_string, stdin};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    print!("{}", translator::translate(&read_to_string(stdin())?)?);
    Ok(())
}
