//! The player's options, and the levels that are presets of the computer's.

use core::ops::{Index, IndexMut};

use dictionary::Usage;

use crate::codec::{Codec, Stored};

/// The times that a round can last, in seconds.
pub const SECONDS: [u16; 10] = [15, 30, 45, 60, 90, 120, 180, 240, 300, 600];
/// The least numbers of words that a board can be asked to hold.
pub const LEAST_WORDS: [u8; 5] = [1, 25, 50, 100, 150];

/// One option. Those not described are 0 for off and 1 for on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Setting {
    FourRounds,
    /// An index into [`SECONDS`].
    Seconds,
    /// A cube set counted from 1, or 0 to go by the dictionary's language.
    Cubes,
    /// An index into [`LEAST_WORDS`].
    LeastWords,
    Qu,
    Beep,
    AddWords,
    Disappearing,
    /// I, J, K and L move the focus, and Graffiti does not spell.
    Ijkl,
    /// An index into [`SECONDS`].
    ComputerSeconds,
    ThreeLetters,
    FourLetters,
    FiveLetters,
    SixLetters,
    /// The computer keeps to familiar words.
    Familiar,
}

const SETTINGS: usize = Setting::Familiar as usize + 1;
const COMPUTER: usize = Setting::ComputerSeconds as usize;
static HIGHEST: [u8; SETTINGS] = [1, 9, 5, 4, 1, 1, 1, 1, 1, 9, 1, 1, 1, 1, 1];
/// The computer's settings at each level, from Beginner to Unbeatable.
static LEVELS: [[u8; SETTINGS - COMPUTER]; Options::LEVELS as usize] = [
    [1, 1, 0, 0, 0, 1],
    [2, 1, 1, 0, 0, 1],
    [3, 1, 1, 1, 0, 1],
    [6, 1, 1, 1, 1, 0],
    [9, 1, 1, 1, 1, 0],
];

/// A value for each [`Setting`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options([u8; SETTINGS]);

impl Options {
    /// How many levels have names.
    pub const LEVELS: u8 = 5;
    /// One round of three minutes against the second level.
    pub const DEFAULT: Self = Self([0, 6, 0, 2, 1, 1, 0, 0, 0, 2, 1, 1, 0, 0, 1]);

    /// Whether a switch is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self[setting] != 0
    }

    /// The time that [`Setting::Seconds`] or [`Setting::ComputerSeconds`] stands for.
    pub fn seconds(&self, setting: Setting) -> u16 {
        SECONDS[usize::from(self[setting])]
    }

    /// How many rounds make a game.
    pub fn rounds(&self) -> u8 {
        if self.is_on(Setting::FourRounds) {
            4
        } else {
            1
        }
    }

    /// Whether the computer may play such a word.
    pub fn computer_knows(&self, length: usize, usage: Usage) -> bool {
        let switches = &self.0[Setting::ThreeLetters as usize..=Setting::SixLetters as usize];
        switches.get(length.wrapping_sub(3)) == Some(&1)
            && match usage {
                Usage::Rude => false,
                Usage::Plain => !self.is_on(Setting::Familiar),
                Usage::Familiar => true,
            }
    }

    /// The level that the computer's settings amount to, or [`Options::LEVELS`] if none.
    pub fn level(&self) -> u8 {
        LEVELS
            .iter()
            .take_while(|level| level[..] != self.0[COMPUTER..])
            .count() as u8
    }

    /// Gives the computer the settings of a level, if there is such a level.
    pub fn set_level(&mut self, level: u8) {
        if let Some(level) = LEVELS.get(usize::from(level)) {
            self.0[COMPUTER..].copy_from_slice(level);
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Index<Setting> for Options {
    type Output = u8;

    fn index(&self, setting: Setting) -> &u8 {
        &self.0[setting as usize]
    }
}

impl IndexMut<Setting> for Options {
    fn index_mut(&mut self, setting: Setting) -> &mut u8 {
        &mut self.0[setting as usize]
    }
}

impl Stored for Options {
    fn transfer(&mut self, codec: &mut Codec) {
        for (value, &highest) in self.0.iter_mut().zip(&HIGHEST) {
            codec.up_to(value, highest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_those_of_the_rules() {
        let options = Options::default();
        assert_eq!(
            (
                options.rounds(),
                options.seconds(Setting::Seconds),
                options.level()
            ),
            (1, 180, 1)
        );
        let switches = [
            Setting::Qu,
            Setting::Beep,
            Setting::AddWords,
            Setting::Disappearing,
            Setting::Ijkl,
        ];
        assert_eq!(
            switches.map(|switch| options.is_on(switch)),
            [true, true, false, false, false]
        );
    }

    #[test]
    fn a_level_is_known_by_its_settings() {
        let mut options = Options::default();
        for level in 0..Options::LEVELS {
            options.set_level(level);
            assert_eq!(options.level(), level);
        }
        options[Setting::FourLetters] = 0;
        assert_eq!(options.level(), Options::LEVELS);
        let known = [2, 3, 4, 5, 6, 7].map(|length| options.computer_knows(length, Usage::Plain));
        assert_eq!(known, [false, true, false, true, true, false]);
    }
}
