//! The rules, by example and by property.

mod moves;
mod picture;
mod properties;
mod shapes;
