//! The rules: plain data, and no pixels, ticks or traps.

mod survey;
#[cfg(test)]
mod tests;

use dictionary::{Dictionary, Records};

pub use survey::{Survey, Tally};

use super::cubes::{self, CubeSet};
use super::options::{LEAST_WORDS, Options, Setting};
use super::solver::{Board, MIN_WORD_LENGTH, Path, SQUARES, Squares, neighbours, points};
use crate::codec::{Codec, Stored};
use crate::random::Random;
use crate::words::{WordSet, spell};
use palm::Text;

/// The most rounds in a game.
pub const MAX_ROUNDS: usize = 4;
/// How many boards are tried for a round before the richest has to do.
pub const MAX_SHAKES: u8 = 60;
/// The player's place in a pair of scores.
pub const PLAYER: usize = 0;
/// The computer's.
pub const COMPUTER: usize = 1;

/// The leading digit of a game number chooses from `LEAST_WORDS`. This digit chooses the first entry.
const LOWEST_RICHNESS_DIGIT: u8 = 5;
/// The place value of that digit.
const LEADING_PLACE: u32 = 100_000;

/// How far a round has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Boards are tried until one has words enough.
    #[default]
    Shaking,
    /// The player is finding words.
    Playing,
    /// Time is up, and the computer's words are being counted.
    Counting,
    /// Everyone's words are on show.
    Review,
}

/// What came of finishing a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It scored.
    Hit,
    /// It has scored already.
    Repeat,
    /// It is not a word.
    Miss,
    /// It has too few letters.
    TooShort,
    /// The player's list has no room for it.
    ListFull,
}

/// A game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The options that it began with.
    pub options: Options,
    /// Its cubes.
    pub cubes: CubeSet,
    number: u32,
    /// The round, from 0.
    pub round: u8,
    /// How far that has got.
    pub phase: Phase,
    /// The board by rows, in upper-case Windows-1252.
    pub letters: [u8; SQUARES],
    /// The squares of the word being built.
    pub path: Path,
    /// The player's words in this round.
    pub found: WordSet,
    /// For each round, the points of [`PLAYER`] and [`COMPUTER`].
    pub scores: [[u16; 2]; MAX_ROUNDS],
    /// The player's longest word in any round.
    pub best_word: Text,
    /// How many words the board holds.
    pub words: u16,
    /// How many of them the computer may play.
    known: u16,
    shakes: u8,
    /// The most words that a shake has given in this round, and which shake that was.
    richest: (u16, u8),
}

/// `number` with a first digit that asks for boards as rich as `options` do. Anyone who enters it
/// then gets the same boards, whatever they have set.
pub fn number_for(options: &Options, number: u32) -> u32 {
    u32::from(LOWEST_RICHNESS_DIGIT + options[Setting::LeastWords]) * LEADING_PLACE
        + number % LEADING_PLACE
}

/// The squares that a path uses.
pub fn squares(path: &[u8]) -> Squares {
    path.iter().fold(0, |used, square| used | 1 << square)
}

impl Rules {
    /// Begins a game, with the cubes that it has.
    pub fn deal(&mut self, options: &Options, number: u32) {
        self.options.clone_from(options);
        self.number = number;
        self.scores = Default::default();
        self.best_word.clear();
        self.begin_round(0);
    }

    /// Begins the next round, or returns false after the last.
    pub fn next_round(&mut self) -> bool {
        let more = self.round + 1 < self.options.rounds();
        if more {
            self.begin_round(self.round + 1);
        }
        more
    }

    /// The fewest words that a board of this game should hold.
    pub fn least_words(&self) -> u8 {
        let choice = ((self.number / LEADING_PLACE) as u8).wrapping_sub(LOWEST_RICHNESS_DIGIT);
        let usual = LEAST_WORDS[usize::from(Options::DEFAULT[Setting::LeastWords])];
        LEAST_WORDS
            .get(usize::from(choice))
            .copied()
            .unwrap_or(usual)
    }

    /// Takes in a survey of the board. While shaking, that keeps the board or brings another.
    pub fn take_tally(&mut self, tally: &Tally) {
        self.words = tally.words;
        self.known = tally.known;
        if self.phase != Phase::Shaking {
            self.this_round()[COMPUTER] = tally.computer_points;
        } else if tally.listed >= u16::from(self.least_words()) || self.has_given_up() {
            // A dictionary need not mark any word as familiar. The same board is then surveyed again.
            if self.known > 0 || core::mem::take(&mut self.options[Setting::Familiar]) == 0 {
                self.phase = Phase::Playing;
            }
        } else {
            if tally.listed > self.richest.0 {
                self.richest = (tally.listed, self.shakes);
            }
            self.shakes += 1;
            self.shake();
        }
    }

    /// Whether no shake of this round gave words enough.
    pub fn has_given_up(&self) -> bool {
        self.shakes == MAX_SHAKES
    }

    /// Adds a square to the word, or takes it back if it is the last. Returns whether it could.
    pub fn pick(&mut self, square: u8) -> bool {
        let last = self.path.last().copied();
        if last == Some(square) {
            return self.path.pop().is_some();
        }
        let near = last.map_or(Squares::MAX, |last| neighbours(1 << last));
        near & !squares(&self.path) & 1 << square != 0 && self.path.push(square).is_ok()
    }

    /// Drags the word on to a square, or back to the one before. Returns whether it could.
    pub fn slide(&mut self, square: u8) -> bool {
        match self.path[..] {
            [.., before, last] if before == square => self.pick(last),
            [.., last] if last == square => false,
            _ => self.pick(square),
        }
    }

    /// Adds a letter to the word, by whatever path spells it all. Returns whether there is one.
    pub fn write(&mut self, dictionary: &Dictionary<impl Records>, letter: u8) -> bool {
        let mut word = self.word();
        if letter == b'U' && self.path.last().is_some_and(|&last| self.is_qu(last)) {
            return true;
        }
        self.add_face(&mut word, letter);
        self.trace(dictionary, &word)
            .map(|path| self.path = path)
            .is_some()
    }

    /// Finishes the word, which the dictionary has if `is_word`.
    pub fn finish(&mut self, is_word: bool) -> Verdict {
        let word = self.word();
        self.path.clear();
        if word.len() < MIN_WORD_LENGTH {
            return Verdict::TooShort;
        } else if !is_word {
            return Verdict::Miss;
        }
        match self.found.insert(&word) {
            Ok(true) => {}
            Ok(false) => return Verdict::Repeat,
            Err(_) => return Verdict::ListFull,
        }
        self.this_round()[PLAYER] += points(word.len());
        if word.len() > self.best_word.len() {
            self.best_word = word;
        }
        Verdict::Hit
    }

    /// Ends the player's time. An unfinished word is lost.
    pub fn stop(&mut self) {
        self.path.clear();
        self.phase = Phase::Counting;
    }

    /// The word being built.
    pub fn word(&self) -> Text {
        let mut word = Text::new();
        for &square in &self.path {
            self.add_face(&mut word, self.letters[usize::from(square) % SQUARES]);
        }
        word
    }

    /// A path that spells `word`.
    pub fn trace(&self, dictionary: &Dictionary<impl Records>, word: &[u8]) -> Option<Path> {
        self.board(dictionary).path_of(&spell(dictionary, word))
    }

    /// The points of [`PLAYER`] or [`COMPUTER`] in the whole game.
    pub fn total(&self, side: usize) -> u16 {
        self.scores
            .iter()
            .map(|round| round[side])
            .fold(0, u16::saturating_add)
    }

    fn board(&self, dictionary: &Dictionary<impl Records>) -> Board {
        let letters = spell(dictionary, &self.letters);
        let mut board = Board::new(letters.first_chunk().copied().unwrap_or_default());
        if self.options.is_on(Setting::Qu) {
            board.read_q_as_qu(dictionary);
        }
        board
    }

    fn is_qu(&self, square: u8) -> bool {
        self.options.is_on(Setting::Qu) && self.letters[usize::from(square) % SQUARES] == b'Q'
    }

    fn add_face(&self, word: &mut Text, face: u8) {
        word.push(face);
        if face == b'Q' && self.options.is_on(Setting::Qu) {
            word.push(b'U');
        }
    }

    fn this_round(&mut self) -> &mut [u16; 2] {
        &mut self.scores[usize::from(self.round) % MAX_ROUNDS]
    }

    fn begin_round(&mut self, round: u8) {
        self.round = round;
        self.phase = Phase::Shaking;
        self.shakes = 0;
        self.richest = (0, 0);
        self.path.clear();
        self.found.clear();
        self.shake();
    }

    fn shake(&mut self) {
        let shake = if self.has_given_up() {
            self.richest.1
        } else {
            self.shakes
        };
        let seed = self.number << 8 | u32::from(self.round << 6 | shake);
        self.letters = cubes::shake(&self.cubes, &mut Random::new(seed));
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            options: Options::DEFAULT,
            cubes: [0; size_of::<CubeSet>()],
            number: 0,
            round: 0,
            phase: Phase::Shaking,
            letters: [0; SQUARES],
            path: Path::new(),
            found: WordSet::default(),
            scores: Default::default(),
            best_word: Text::new(),
            words: 0,
            known: 0,
            shakes: 0,
            richest: (0, 0),
        }
    }
}

impl Stored for Rules {
    fn transfer(&mut self, codec: &mut Codec) {
        self.options.transfer(codec);
        codec.bytes(&mut self.cubes);
        codec.long(&mut self.number);
        codec.up_to(&mut self.round, MAX_ROUNDS as u8 - 1);
        codec.one_of(
            &mut self.phase,
            &[
                Phase::Shaking,
                Phase::Playing,
                Phase::Counting,
                Phase::Review,
            ],
        );
        codec.bytes(&mut self.letters);
        for square in codec.length(&mut self.path) {
            codec.up_to(square, SQUARES as u8 - 1);
        }
        self.found.transfer(codec);
        for score in self.scores.as_flattened_mut() {
            codec.word(score);
        }
        codec.text(&mut self.best_word);
        codec.word(&mut self.words);
        codec.word(&mut self.known);
        codec.up_to(&mut self.shakes, MAX_SHAKES);
        codec.word(&mut self.richest.0);
        codec.up_to(&mut self.richest.1, MAX_SHAKES);
    }
}
