//! The words through one square, and the order in which a claim offers them.

use heapless::Vec;

use super::grid::{Grid, SIZE, Square, Squares};
use super::tiles::Tiles;
use crate::codec::{Codec, Stored};
use crate::shell::lexicon::Words;

/// The letters of a word on the grid.
pub type Word = Vec<u8, { SIZE as usize }, u8>;

/// Each run of a line that is long enough for a word, as start and length, after the empty run.
const RUNS: [(u8, u8); 7] = [(0, 0), (0, 3), (1, 3), (2, 3), (0, 4), (1, 4), (0, 5)];
/// The move points that each of those earns.
const MOVES_EARNED: [u8; RUNS.len()] = [0, 2, 2, 2, 6, 6, 10];

/// The two ways in which a word is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

/// Both of them.
pub const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

impl Direction {
    /// The square at `place` along the line through `square`.
    fn along(self, square: Square, place: u8) -> Square {
        match self {
            Self::Across => Square {
                column: place,
                ..square
            },
            Self::Down => Square {
                row: SIZE - 1 - place,
                ..square
            },
        }
    }
}

/// A word across, a word down, or one of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    through: Square,
    /// An index into [`RUNS`] for each direction.
    runs: [u8; 2],
    /// What it scores.
    pub points: u16,
}

impl Offer {
    /// The move points that it earns.
    pub fn moves(&self) -> u8 {
        self.runs
            .iter()
            .map(|&run| MOVES_EARNED[usize::from(run)])
            .sum()
    }

    /// Its word in one direction, which may be empty.
    #[inline(never)]
    pub fn word(&self, direction: Direction, grid: &Grid) -> Word {
        let mut word = Word::new();
        for letter in self.run(direction).filter_map(|square| grid.letter(square)) {
            word.push(letter).ok();
        }
        word
    }

    /// Adds the squares of its words to a set.
    #[inline(never)]
    pub fn mark(&self, squares: &mut Squares) {
        for direction in DIRECTIONS {
            self.run(direction)
                .for_each(|square| squares.insert(square));
        }
    }

    fn run(&self, direction: Direction) -> impl Iterator<Item = Square> {
        let (start, length) = RUNS[usize::from(self.runs[direction as usize])];
        (start..start + length).map(move |place| direction.along(self.through, place))
    }

    /// Offers come in falling order of this, in which no two are equal.
    #[inline(never)]
    pub fn rank(&self) -> u32 {
        u32::from(self.points) << 16
            | u32::from(u16::from_be_bytes([
                self.moves(),
                self.runs[0] << 4 | self.runs[1],
            ]))
    }
}

/// All the words through one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finds {
    through: Square,
    /// For each direction, the runs that are words and their points, after the empty run.
    words: [Vec<(u8, u16), { RUNS.len() }, u8>; 2],
}

impl Finds {
    /// Looks up each run of letters that passes through a square.
    #[inline(never)]
    pub fn search(grid: &Grid, through: Square, tiles: &Tiles, words: &impl Words) -> Self {
        let mut finds = Self {
            through,
            words: [Vec::new(), Vec::new()],
        };
        for (direction, found) in DIRECTIONS.into_iter().zip(&mut finds.words) {
            let (mut line, mut own_place) = ([0; SIZE as usize], 0);
            for (place, letter) in (0..).zip(&mut line) {
                let square = direction.along(through, place);
                *letter = grid.letter(square).unwrap_or(0);
                if square == through {
                    own_place = place;
                }
            }
            found.push((0, 0)).ok();
            for (run, &(start, length)) in (0..).zip(&RUNS) {
                let word = &line[usize::from(start)..usize::from(start + length)];
                if own_place.wrapping_sub(start) < length
                    && word.iter().all(|&letter| letter != 0)
                    && words.contains(word)
                {
                    found.push((run, tiles.points(word))).ok();
                }
            }
        }
        finds
    }

    /// The best offer, or the best of those that come after `declined`.
    #[inline(never)]
    pub fn best_after(&self, declined: Option<&Offer>) -> Option<Offer> {
        let ceiling = declined.map_or(u32::MAX, Offer::rank);
        // The offer of no words at all has rank 0.
        let (mut best, mut best_rank) = (None, 0);
        for &(across, across_points) in &self.words[0] {
            for &(down, down_points) in &self.words[1] {
                let offer = Offer {
                    through: self.through,
                    runs: [across, down],
                    points: across_points + down_points,
                };
                let rank = offer.rank();
                if best_rank < rank && rank < ceiling {
                    (best, best_rank) = (Some(offer), rank);
                }
            }
        }
        best
    }
}

impl Stored for Offer {
    fn transfer(&mut self, codec: &mut Codec) {
        self.through.transfer(codec);
        for run in &mut self.runs {
            codec.up_to(run, RUNS.len() as u8 - 1);
        }
        codec.word(&mut self.points);
    }
}
