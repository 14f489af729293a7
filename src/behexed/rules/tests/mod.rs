//! The rules, by example and by property.

mod moves;

mod properties;
mod shapes;
