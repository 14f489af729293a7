//! The kinds of Rust that the games are made of.

use core::fmt::Write;
use core::hint::black_box;

use crate::Trial;

const SIDE: usize = 7;
type Grid = [[u8; SIDE]; SIDE];

/// Recursion and two-dimensional indexing.
pub fn grid(trial: &mut Trial) {
    let mut grid: Grid =
        core::array::from_fn(|_| core::array::from_fn(|_| 1 + trial.below(3) as u8));
    for cell in 0..(SIDE * SIDE) as u8 {
        let (row, column) = (usize::from(cell) / SIDE, usize::from(cell) % SIDE);
        let colour = grid[row][column];
        if colour != 0 {
            trial.record(clear_region(&mut grid, row, column, colour));
        }
    }
}

fn clear_region(grid: &mut Grid, row: usize, column: usize, colour: u8) -> u16 {
    match grid.get_mut(row).and_then(|cells| cells.get_mut(column)) {
        Some(cell) if *cell == colour => *cell = 0,
        _ => return 0,
    }
    let step = |&(down, right): &(i8, i8)| {
        clear_region(
            grid,
            row.wrapping_add_signed(down.into()),
            column.wrapping_add_signed(right.into()),
            colour,
        )
    };
    1 + [(0, 1), (1, 0), (0, -1), (-1, 0)]
        .iter()
        .map(step)
        .sum::<u16>()
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Event {
    Pen { x: i16, y: i16 },
    Key([u8; 3]),
    Tick(u32),
    Quit,
}

trait Listener {
    fn hear(&mut self, event: Event) -> Option<u32>;
}

struct Clock(u32);

impl Listener for Clock {
    fn hear(&mut self, event: Event) -> Option<u32> {
        let Event::Tick(ticks) = event else {
            return None;
        };
        self.0 = self.0.saturating_add(ticks / 100);
        Some(self.0 % 60)
    }
}

struct Board(Event);

impl Listener for Board {
    fn hear(&mut self, event: Event) -> Option<u32> {
        let is_later = event > core::mem::replace(&mut self.0, event);
        match event {
            Event::Pen { x, y } => {
                u32::try_from(i32::from(x / 22) * i32::from(y.rem_euclid(9))).ok()
            }
            Event::Key(bytes) => {
                Some(u32::from(u16::from_le_bytes([bytes[1], bytes[2]])).trailing_zeros())
            }
            _ => Some(is_later.into()),
        }
    }
}

/// Enums with payloads, moved by value through trait objects.
pub fn records(trial: &mut Trial) {
    let mut clock = Clock(0);
    let mut board = Board(Event::Quit);
    let mut listeners: [&mut dyn Listener; 2] = black_box([&mut clock, &mut board]);
    for _ in 0..60 {
        let bits = trial.random();
        let [kind, bytes @ ..] = bits.to_be_bytes();
        let event = match kind % 4 {
            0 => Event::Pen {
                x: bits as i16,
                y: (bits >> 8) as i16,
            },
            1 => Event::Key(bytes),
            2 => Event::Tick(bits),
            _ => Event::Quit,
        };
        for listener in &mut listeners {
            trial.record(listener.hear(event).unwrap_or(7));
        }
    }
}

/// `core::fmt` and `str`, which the games avoid but which are rich in unusual IR.
pub fn text(trial: &mut Trial) {
    let mut line = heapless::String::<60>::new();
    let name = ["Zoë", "Al", "Émile"][usize::from(trial.below(3))];
    let long = u64::from(trial.random()) * u64::from(trial.random());
    trial.record(
        write!(
            line,
            "{name:>6} {} {long} {:x}",
            trial.digest as i16 - 5,
            trial.state
        )
        .is_ok(),
    );
    trial.record_bytes(line.as_bytes());
    line.chars()
        .rev()
        .for_each(|character| trial.record(character));
}
