//! Whether play goes on, waits for a tap, or is covered by something of the system's.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Active,
    /// The board is hidden and the clock stopped until the next tap.
    Paused,
    /// Covered, and active again afterwards.
    Covered,
    /// Covered, and paused before that.
    CoveredWhilePaused,
    /// Covered, and paused because of that.
    PausedByCover,
}

impl Mode {
    pub fn is_paused(self) -> bool {
        !matches!(self, Self::Active | Self::Covered)
    }

    pub fn is_covered(self) -> bool {
        !matches!(self, Self::Active | Self::Paused)
    }

    /// The mode under a cover. A running clock has to be paused.
    pub fn covered(self, has_clock: bool) -> Self {
        match self {
            _ if self.is_paused() => Self::CoveredWhilePaused,
            _ if has_clock => Self::PausedByCover,
            _ => Self::Covered,
        }
    }

    /// The mode once any cover has gone.
    pub fn uncovered(self) -> Self {
        if self.is_paused() {
            Self::Paused
        } else {
            Self::Active
        }
    }

    /// The mode if the cover never came after all.
    pub fn before_cover(self) -> Self {
        match self {
            Self::PausedByCover => Self::Active,
            _ => self.uncovered(),
        }
    }
}
