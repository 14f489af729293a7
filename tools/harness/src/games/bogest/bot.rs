//! A Bogest player, and a model of a casual one.

use anyhow::{Context, Result};
use dictionary::{Dictionary, Records, Usage};
use embedded_graphics::prelude::Point;
use games::bogest::rules::Rules;
use games::bogest::screen::centre_of;
use games::bogest::solver::{Path, points};
use games::random::Random;
use games::resources::bogest::play;
use games::words::spell;
use palm_emulator::Device;

use crate::stylus::Stylus;

/// A word on the board.
#[derive(Clone, Debug)]
pub struct Word {
    /// Its letters.
    pub text: String,
    /// Its squares.
    pub path: Path,
    /// Whether most people know it.
    pub familiar: bool,
    /// Whether the computer plays it.
    pub is_computers: bool,
}

/// Settles the round's board as the device does, and lists its words.
pub fn words(rules: &mut Rules, dictionary: &Dictionary<impl Records>) -> Result<Vec<Word>> {
    let mut seen = Vec::new();
    rules.settle(dictionary, Default::default(), &mut |word, is_computers| {
        seen.push((word.to_vec(), is_computers))
    });
    let describe = |(word, is_computers): (Vec<u8>, bool)| {
        Ok(Word {
            text: word.iter().copied().map(char::from).collect(),
            path: rules
                .trace(dictionary, &word)
                .context("a word has no path")?,
            familiar: dictionary
                .find(&spell(dictionary, &word))
                .is_some_and(|word| word.usage() == Some(Usage::Familiar)),
            is_computers,
        })
    };
    seen.into_iter().map(describe).collect()
}

/// Taps a word's squares and then the frame.
pub fn tap_word(palm: &mut dyn Device, path: &[u8]) -> Result<()> {
    Ok(taps_for(path).try_for_each(|point| palm.touch(point))?)
}

/// The same, with no glance between taps.
pub fn tap_word_quickly(palm: &mut dyn Device, path: &[u8]) -> Result<()> {
    Ok(taps_for(path).try_for_each(|point| palm.tap(point.x as i16, point.y as i16))?)
}

fn taps_for(path: &[u8]) -> impl Iterator<Item = Point> {
    let frame = play::BOARD.top_left + Point::new(56, 3);
    path.iter().map(|&square| centre_of(square)).chain([frame])
}

/// Drags through a word's squares in straight lines, and lifts.
pub fn drag_word(palm: &mut dyn Device, path: &[u8]) -> Result<()> {
    const STEPS: i32 = 4;
    let start = centre_of(*path.first().context("a word has squares")?);
    palm.pen_down(start.x as i16, start.y as i16)?;
    for pair in path.windows(2) {
        let (from, to) = (centre_of(pair[0]), centre_of(pair[1]));
        for step in 1..=STEPS {
            let point = from + (to - from) * step / STEPS;
            palm.pen_move(point.x as i16, point.y as i16)?;
        }
    }
    palm.pen_up()?;
    Ok(palm.glance()?)
}

/// What a casual player scores in three minutes. The figures are assumed, not observed.
///
/// The player sees only familiar words: 30% of those with 3 letters, 15% with 4, 6% with 5 and 2%
/// of longer ones. Form varies from round to round, from 0.6 to 1.4 times that, and there is time
/// to enter 25 words.
pub fn casual_score(words: &[Word], random: &mut Random) -> u16 {
    let form = 60 + random.below(81);
    let mut seen: Vec<_> = (words.iter().filter(|word| word.familiar))
        .map(|word| word.text.chars().count() as u8)
        .filter(|&length| {
            random.below(10_000) < form * [30, 15, 6, 2][usize::from(length.min(6) - 3)]
        })
        .collect();
    random.shuffle(&mut seen);
    seen.iter()
        .take(25)
        .map(|&length| points(length.into()))
        .sum()
}
