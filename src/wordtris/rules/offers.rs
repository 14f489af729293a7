//! The words through one square, and the order in which a claim offers them.

use heapless::Vec;

use super::grid::{Grid, SIZE, Square, Squares};
use super::tiles::Tiles;
use crate::codec::{Codec, Stored};
use crate::words::Words;

/// The letters of a word on the grid.
pub type Word = Vec<u8, { SIZE as usize }, u8>;

/// Each run of a line that is long enough for a word, as start and length, after the empty run.
static RUNS: [(u8, u8); 7] = [(0, 0), (0, 3), (0, 4), (0, 5), (1, 3), (1, 4), (2, 3)];
/// The move points that a word of each length earns.
static MOVES_EARNED: [u8; SIZE as usize + 1] = [0, 0, 0, 2, 6, 10];
const SHORTEST_WORD: usize = 3;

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
    /// The letters along the line through `square`, from `start` until `end` or an empty square.
    fn read(self, grid: &Grid, square: Square, start: u8, end: u8) -> Word {
        let mut word = Word::new();
        for letter in (start..end).map_while(|place| grid.letter(self.along(square, place))) {
            word.push(letter).ok();
        }
        word
    }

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
            .map(|&run| MOVES_EARNED[usize::from(RUNS[usize::from(run)].1)])
            .sum()
    }

    /// Its word in one direction, which may be empty.
    pub fn word(&self, direction: Direction, grid: &Grid) -> Word {
        let (start, end) = self.run(direction);
        direction.read(grid, self.through, start, end)
    }

    /// Adds the squares of its words to a set.
    pub fn mark(&self, squares: &mut Squares) {
        for direction in DIRECTIONS {
            let (start, end) = self.run(direction);
            (start..end).for_each(|place| squares.insert(direction.along(self.through, place)));
        }
    }

    /// Where its word starts along the line, and where it has ended.
    fn run(&self, direction: Direction) -> (u8, u8) {
        let (start, length) = RUNS[usize::from(self.runs[direction as usize])];
        (start, start + length)
    }

    /// Offers come in falling order of this, in which no two are equal.
    pub fn rank(&self) -> u32 {
        u32::from(self.points) << 16
            | u32::from(u16::from_be_bytes([
                self.moves(),
                self.runs[0] << 4 | self.runs[1],
            ]))
    }
}

/// The rank of each word of a line as an offer by itself, after that of no word. The rank of an
/// offer of two words is the sum of theirs.
type Found = Vec<u32, { RUNS.len() }, u8>;

/// All the words through one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finds {
    through: Square,
    /// For each direction.
    words: [Found; 2],
}

impl Finds {
    /// Looks up each run of letters that passes through a square.
    pub fn search(grid: &Grid, through: Square, tiles: &Tiles, words: &impl Words) -> Self {
        let mut finds = Self {
            through,
            words: [Vec::new(), Vec::new()],
        };
        let [across, down] = &mut finds.words;
        search_line(Direction::Across, grid, through, tiles, words, across);
        search_line(Direction::Down, grid, through, tiles, words, down);
        finds
    }

    /// Whether there is a word at all.
    pub fn has_any(&self) -> bool {
        self.words.iter().any(|found| found.len() > 1)
    }

    /// The best offer, or the best of those that come after `declined`.
    pub fn best_after(&self, declined: Option<&Offer>) -> Option<Offer> {
        let ceiling = declined.map_or(u32::MAX, Offer::rank);
        // The offer of no words at all has rank 0.
        let mut best = 0;
        for across in &self.words[0] {
            for rank in self.words[1].iter().map(|down| across + down) {
                if best < rank && rank < ceiling {
                    best = rank;
                }
            }
        }
        (best > 0).then_some(Offer {
            through: self.through,
            runs: [best as u8 >> 4, best as u8 & 15],
            points: (best >> 16) as u16,
        })
    }
}

fn search_line(
    direction: Direction,
    grid: &Grid,
    through: Square,
    tiles: &Tiles,
    words: &impl Words,
    found: &mut Found,
) {
    let own_place = match direction {
        Direction::Across => through.column,
        Direction::Down => SIZE - 1 - through.row,
    };
    found.push(0).ok();
    let mut letters = Word::new();
    let mut lengths = 0;
    for (run, &(start, length)) in (1..).zip(&RUNS[1..]) {
        if start > own_place {
            break;
        }
        // The runs with one start are listed together, shortest first, and looked up together.
        if usize::from(length) == SHORTEST_WORD {
            letters = direction.read(grid, through, start, SIZE);
            let reaches = letters.len() >= SHORTEST_WORD && start + letters.len() as u8 > own_place;
            lengths = if reaches {
                words.beginnings(&letters)
            } else {
                0
            };
        }
        if lengths >> length & 1 != 0 && start + length > own_place {
            let mut alone = Offer {
                points: tiles.points(&letters[..usize::from(length)]),
                ..Offer::default()
            };
            alone.runs[direction as usize] = run;
            found.push(alone.rank()).ok();
        }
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
