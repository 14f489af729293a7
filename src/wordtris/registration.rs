//! Registration codes, shaped like ABCD99DEFG. The last four letters are a checksum of the rest.
//!
//! They catch mistyping and keep the demo honest. They are no secret: this file is public.

use crate::codec::{Codec, Stored};
use crate::random::Random;
use crate::shell::store::{FIRST_FREE_INDEX, Slot};

/// The record that holds [`Registered`].
pub const REGISTRATION: Slot = Slot {
    index: FIRST_FREE_INDEX,
    noun: "registration",
};
/// The length of a code.
pub const LENGTH: usize = 10;
const SERIAL_LENGTH: usize = 6;

/// Which build this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Nothing is locked.
    Full,
    /// Play ends after level 1 until a code is entered.
    Demo,
}

/// The code that `seed` gives.
pub fn issue(seed: u32) -> [u8; LENGTH] {
    let mut random = Random::new(seed);
    let mut code = [0; LENGTH];
    for (place, character) in code[..SERIAL_LENGTH].iter_mut().enumerate() {
        *character = if place < 4 {
            b'A' + random.below(26) as u8
        } else {
            b'0' + random.below(10) as u8
        };
    }
    sign(&mut code);
    code
}

/// Whether `typed` is a code, in any letter case and whatever spaces or dashes are in it.
pub fn is_valid(typed: &[u8]) -> bool {
    let mut code = [0; LENGTH];
    let characters = typed
        .iter()
        .filter(|character| !matches!(character, b' ' | b'-'));
    for (index, character) in characters.enumerate() {
        let Some(place) = code.get_mut(index) else {
            return false;
        };
        *place = character.to_ascii_uppercase();
    }
    let mut signed = code;
    sign(&mut signed);
    signed == code
}

fn sign(code: &mut [u8; LENGTH]) {
    let (serial, checksum) = code.split_at_mut(SERIAL_LENGTH);
    let mut random = Random::new(serial.iter().fold(0, |seed: u32, &character| {
        seed.rotate_left(5) ^ u32::from(character)
    }));
    checksum.fill_with(|| b'A' + random.below(26) as u8);
}

/// Whether a right code has been entered on this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registered(pub bool);

impl Stored for Registered {
    fn transfer(&mut self, codec: &mut Codec) {
        codec.flag(&mut self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn issued_codes_have_the_shape_and_are_valid_however_typed() {
        for seed in 0..200 {
            let code = issue(seed);
            let shape: Vec<_> = code.iter().map(u8::is_ascii_digit).collect();
            assert_eq!(
                shape,
                b"ABCD99DEFG".map(|character| character.is_ascii_digit())
            );
            let loose = [b" ", &code[..4], b"-", &code[4..]]
                .concat()
                .to_ascii_lowercase();
            assert!(is_valid(&code) && is_valid(&loose));
        }
    }

    #[test]
    fn one_wrong_missing_or_extra_character_is_caught() {
        let code = issue(7);
        for place in 0..LENGTH {
            for wrong in (b'0'..=b'9')
                .chain(b'A'..=b'Z')
                .filter(|&wrong| wrong != code[place])
            {
                let mut typed = code;
                typed[place] = wrong;
                assert!(!is_valid(&typed));
            }
        }
        assert!(!is_valid(&code[1..]) && !is_valid(&[&code[..], b"A"].concat()) && !is_valid(b""));
    }
}
