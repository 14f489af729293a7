//! Choosing the number of a new game.

use palm::Platform;

use super::context::Context;
use super::dialog::{Answer, Dialog};
use super::session::{Origin, Session, daily_number};
use crate::random::Random;
use crate::resources::shell::{alert, number};

/// A game that is about to start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The seed of its deal, from 1 to 999,999.
    pub number: u32,
    /// Where that came from.
    pub origin: Origin,
    /// What the game asked for with [`Request::Start`](super::Request::Start), or else 0.
    pub variant: u8,
    serial: u32,
}

impl Deal {
    /// Makes it the session's game.
    pub(super) fn begin(&self, session: &mut Session) {
        session.origin = self.origin;
        session.number = self.number;
        session.serial = self.serial;
    }
}

/// The next game, unless the player is asked for its number and gives none.
pub fn choose<P: Platform>(context: &mut Context<P>, origin: Origin, variant: u8) -> Option<Deal> {
    let os = context.os;
    let serial = os.seconds() ^ os.ticks().rotate_left(16) ^ context.session.serial.rotate_left(7);
    let number = match origin {
        Origin::Fresh => fresh_number(serial),
        Origin::Daily => daily_number(os.today()),
        Origin::Replay => ask_for_number(context)?,
    };
    Some(Deal {
        number,
        origin,
        variant,
        serial,
    })
}

fn ask_for_number<P: Platform>(context: &mut Context<P>) -> Option<u32> {
    let os = context.os;
    let mut dialog = Dialog::open(context, number::FORM);
    dialog.edit(number::NUMBER, b"");
    while dialog.wait(number::PLAY, || {}) == Answer::Ok {
        match parse_number(&os.field_text(number::NUMBER)) {
            Some(number) => return Some(number),
            None => _ = os.alert(alert::BAD_NUMBER, b""),
        }
    }
    None
}

fn fresh_number(seed: u32) -> u32 {
    let mut random = Random::new(seed);
    (u32::from(random.below(1000)) * 1000 + u32::from(random.below(1000))).max(1)
}

fn parse_number(digits: &[u8]) -> Option<u32> {
    let add_digit = |number: u32, digit: &u8| {
        digit
            .is_ascii_digit()
            .then(|| number * 10 + u32::from(digit - b'0'))
    };
    digits
        .iter()
        .take(6)
        .try_fold(0, add_digit)
        .filter(|&number| number > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_number_is_digits_and_not_zero() {
        let parsed = [&b"000042"[..], b"999999", b"", b"0", b"1.5"].map(parse_number);
        assert_eq!(parsed, [Some(42), Some(999_999), None, None, None]);
    }
}
