//! One slice of a solver's walk through the dictionary.

use core::hint::black_box;
use core::ops::ControlFlow::{self, Break, Continue};

use dictionary::{Graph, MAX_LETTERS, Prefix, Records, Usage};

use super::{Found, MIN_WORD_LENGTH, Solver, Squares, Visitor, neighbours};

/// Prefixes visited and squares traced between two chances to look at the pen.
const STEPS_PER_SLICE: i16 = 72;

/// Where a prefix can lie on the board.
#[derive(Clone, Copy)]
struct Paths {
    length: u8,
    /// Where its last letter can lie, and where the next can.
    ends: Squares,
    near: Squares,
    /// The squares that every path uses before its last letter.
    used: Squares,
    /// The squares that any path uses before its last letter, or all once one may be used twice.
    touched: Squares,
}

impl Paths {
    const EMPTY: Self = Self {
        length: 0,
        ends: 0,
        near: Squares::MAX,
        used: 0,
        touched: 0,
    };

    /// The paths that go on to one of `ends`.
    #[inline(always)]
    fn extended(&self, ends: Squares) -> Self {
        let around = neighbours(ends);
        let before = self.ends & around;
        // Hidden from the compiler, which would test for one square by counting them in a loop.
        let others = before & black_box(before.wrapping_sub(1));
        let used = if others == 0 {
            self.used | before
        } else {
            self.used
        };
        let touched = if self.touched & ends == 0 {
            self.touched | before
        } else {
            Squares::MAX
        };
        Self {
            length: self.length + 1,
            ends,
            near: around & !used,
            used,
            touched,
        }
    }
}

pub(super) struct Walk<'a, 'v, R> {
    solver: &'a mut Solver,
    graph: Graph<'a, R>,
    visitor: &'a mut Visitor<'v>,
    steps_left: i16,
}

impl<'a, 'v, R: Records> Walk<'a, 'v, R> {
    /// Walks on from the solver's place. On a break, the solver has its new place.
    pub(super) fn slice(
        solver: &'a mut Solver,
        graph: Graph<'a, R>,
        visitor: &'a mut Visitor<'v>,
    ) -> ControlFlow<()> {
        let mut walk = Self {
            solver,
            graph,
            visitor,
            steps_left: STEPS_PER_SLICE,
        };
        walk.settle_doubt()?;
        for letter in walk.solver.word().first().copied().unwrap_or(0)..MAX_LETTERS as u8 {
            if walk.solver.board.squares_of(letter) != 0
                && let Some(prefix) = walk.graph.first(letter)
            {
                walk.visit(prefix, letter, &Paths::EMPTY)?;
            }
        }
        Continue(())
    }

    /// Visits `prefix`, which is `letter` after the prefix that has the paths `before`.
    fn visit(&mut self, prefix: Prefix, letter: u8, before: &Paths) -> ControlFlow<()> {
        let ends = before.near & self.solver.board.squares_of(letter);
        let second = self.solver.board.second_letter(letter);
        let (paths, mut wanted) = if let Some(second) = second {
            // The square is taken with its U, which therefore has to lie on it.
            (
                Paths {
                    length: before.length + 1,
                    near: ends,
                    ..*before
                },
                1 << (second % 32),
            )
        } else {
            let paths = before.extended(if ends == 0 { before.near } else { ends });
            (paths, self.solver.letters_on(paths.near))
        };

        let Some(stored) = self.solver.letters.get_mut(usize::from(before.length)) else {
            return Continue(());
        };
        if self.solver.place > before.length && *stored == letter {
            // An earlier slice has been here.
            if let Some(&next) = self.solver.word().get(usize::from(paths.length)) {
                wanted &= u32::MAX.checked_shl(next.into()).unwrap_or(0);
            }
        } else {
            *stored = letter;
            if let Some(usage) = prefix.usage()
                && second.is_none()
            {
                self.report(usage, &paths)?;
            }
            self.steps_left -= 1;
            if self.steps_left < 0 {
                self.solver.place = paths.length;
                return Break(());
            }
            self.solver.place = 0;
        }

        if let Some(mut branches) = self.graph.branches(prefix, wanted) {
            while let Some((letter, prefix)) = branches.next(&self.graph) {
                self.visit(prefix, letter, &paths)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn report(&mut self, usage: Usage, paths: &Paths) -> ControlFlow<()> {
        if usize::from(paths.length) < MIN_WORD_LENGTH {
            return Continue(());
        }
        let found = Found {
            length: paths.length,
            usage,
        };
        self.solver.place = paths.length;
        if paths.touched != Squares::MAX {
            return (self.visitor)(found, self.solver.word());
        }
        self.solver.doubt(found);
        self.settle_doubt()
    }

    /// Traces the word in doubt, if there is one, and reports it if it has a path.
    fn settle_doubt(&mut self) -> ControlFlow<()> {
        let Some(found) = self.solver.in_doubt else {
            return Continue(());
        };
        let has_path = loop {
            match self.solver.trace.advance() {
                Ok(has_path) => break has_path,
                Err(_) if self.steps_left < 0 => return Break(()),
                Err(_) => self.steps_left -= 1,
            }
        };
        self.solver.in_doubt = None;
        if has_path {
            (self.visitor)(found, self.solver.word())
        } else {
            Continue(())
        }
    }
}
