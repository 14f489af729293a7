//! Behexed.

#![no_std]

palm::entry_point!(games::behexed::run);
