//! Sixteen letters, and which of them touch.

use dictionary::{Dictionary, MAX_LETTERS, Records};

/// How many squares a board has. They are numbered by rows from the top left.
pub const SQUARES: usize = 16;

/// A set of squares, as a bit each.
pub type Squares = u16;

/// The squares that touch any of `squares`, diagonals too.
pub fn neighbours(squares: Squares) -> Squares {
    let beside = (squares << 1 & 0xeeee) | (squares >> 1 & 0x7777);
    let row = squares | beside;
    beside | row << 4 | row >> 4
}

/// The letters of a round, as indexes into a dictionary's alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    letters: [u8; SQUARES],
    squares_of: [Squares; MAX_LETTERS],
    /// The letters Q and U if a Q square reads as both, or else no letter.
    q: u8,
    u: u8,
}

impl Board {
    /// A board on which every square is one letter. A letter that no alphabet has is in no word.
    pub fn new(letters: [u8; SQUARES]) -> Self {
        let mut squares_of = [0; MAX_LETTERS];
        for (square, &letter) in letters.iter().enumerate() {
            if let Some(squares) = squares_of.get_mut(usize::from(letter)) {
                *squares |= 1 << square;
            }
        }
        Self {
            letters,
            squares_of,
            q: u8::MAX,
            u: u8::MAX,
        }
    }

    /// Makes every Q square read QU, if the dictionary's alphabet has both letters.
    pub fn read_q_as_qu(&mut self, dictionary: &Dictionary<impl Records>) {
        if let (Some(q), Some(u)) = (dictionary.letter(b'Q'), dictionary.letter(b'U')) {
            self.q = q;
            self.u = u;
        }
    }

    /// The first or only letter of each square.
    pub fn letters(&self) -> &[u8; SQUARES] {
        &self.letters
    }

    /// The second letter of the squares that start with `letter`: the U of QU.
    pub fn second_letter(&self, letter: u8) -> Option<u8> {
        (letter == self.q).then_some(self.u)
    }

    /// The squares that start with `letter`.
    pub fn squares_of(&self, letter: u8) -> Squares {
        self.squares_of
            .get(usize::from(letter))
            .copied()
            .unwrap_or(0)
    }
}
