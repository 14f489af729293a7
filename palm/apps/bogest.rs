//! Bogest.

#![no_std]

palm::entry_point!(games::bogest::run);
