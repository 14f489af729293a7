//! Writes the record that [`games::behexed::theme::Theme`] reads.

use games::behexed::theme::{Part, VERSION, checksum};

/// The words of each part of a theme; none for a part left to Classic.
pub struct Parts([Vec<u16>; Part::COUNT]);

impl Parts {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| Vec::new()))
    }

    pub fn set(&mut self, part: Part, words: Vec<u16>) {
        self.0[part.place()] = words;
    }

    /// The version, the checksum, where each part starts and the last one ends, and the parts.
    pub fn record(&self) -> Vec<u16> {
        let mut bounds = vec![2 + Part::COUNT as u16 + 1];
        for (place, words) in self.0.iter().enumerate() {
            bounds.push(bounds[place] + words.len() as u16);
        }
        let checked = [bounds, self.0.concat()].concat();
        [vec![VERSION, checksum(&checked)], checked].concat()
    }
}
