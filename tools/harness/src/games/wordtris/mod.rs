//! WordTris's bot, monkey and benchmark.

mod bench;
pub mod bot;
mod monkey;
mod rom;

pub use bench::BENCHMARK;
pub use monkey::GAME;
pub use rom::compare_with_rom;
