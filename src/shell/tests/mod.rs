//! The shell on a fake device.

mod counter;
mod endings;
mod event_loop;
mod store;
