//! Bogest: find words in a grid of sixteen letters.

pub mod solver;
