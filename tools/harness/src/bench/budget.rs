//! What each figure has to be, and what we would like it to be.

const KB: f64 = 1024.0;

/// What a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Cycles,
    WakeUps,
    /// Times the peer's figure.
    Ratio,
    Bytes,
    /// Of the host's time, which depends on the host and so never fails a run.
    Seconds,
}

/// The limits of a figure's worst sample.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Budget {
    /// Where its rows come in the table.
    pub place: u8,
    pub unit: Unit,
    pub peer: Option<f64>,
    pub must: f64,
    pub goal: f64,
}

const fn budget(place: u8, unit: Unit, peer: Option<f64>, must: f64, goal: f64) -> Budget {
    Budget {
        place,
        unit,
        peer,
        must,
        goal,
    }
}

pub const TAP: Budget = budget(0, Unit::Cycles, Some(150e3), 120e3, 75e3);
pub const LAUNCH: Budget = budget(1, Unit::Cycles, Some(5e6), 1.2e6, 600e3);
pub const WAITING: Budget = budget(2, Unit::Cycles, Some(235e3), 60e3, 30e3);
pub const WAKE_UPS: Budget = budget(3, Unit::WakeUps, None, 0.0, 0.0);
pub const OFFERS: Budget = budget(4, Unit::Cycles, None, 160e3, 50e3);
pub const SOLVER: Budget = budget(5, Unit::Ratio, Some(1.0), 1.0, 0.5);
pub const STRETCH: Budget = budget(6, Unit::Cycles, None, 800e3, 400e3);
pub const FRAME: Budget = budget(7, Unit::Cycles, None, 400e3, 200e3);
pub const BEST_SWAP: Budget = budget(8, Unit::Cycles, None, 400e3, 150e3);
pub const DICTIONARY: Budget = budget(9, Unit::Ratio, Some(1.0), 0.65, 0.5);
pub const CODE: Budget = budget(10, Unit::Bytes, None, 56.0 * KB, 32.0 * KB);
pub const APP: Budget = budget(10, Unit::Bytes, Some(18_224.0), 128.0 * KB, 80.0 * KB);
pub const MEMORY: Budget = budget(11, Unit::Bytes, None, 20.0 * KB, 12.0 * KB);
pub const BUILD: Budget = budget(12, Unit::Seconds, None, 1.0, 0.25);
pub const TENFOLD_BUILD: Budget = budget(13, Unit::Seconds, None, 12.0, 3.0);
