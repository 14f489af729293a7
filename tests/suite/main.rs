//! End-to-end tests. They are one program, so that the apps are built and linked to once.

mod behexed;
mod bogest;
mod calls;
mod data;
mod files;
mod robustness;
mod support;
mod wordtris;
