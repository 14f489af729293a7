//! Template's bot, monkey and benchmark.

mod bench;
pub mod bot;
mod monkey;

pub use bench::BENCHMARK;
pub use monkey::GAME;
