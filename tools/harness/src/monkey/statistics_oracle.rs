//! Works out what the statistics should say. It shares no code with the games' own count.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

/// Tells one game from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    pub serial: u32,
    pub number: u32,
}

/// What the statistics say, or should say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub played: u32,
    pub total: u32,
    pub best: u32,
}

/// Each game's best score since the statistics were last empty.
#[derive(Default)]
pub struct StatisticsOracle {
    /// None until the statistics are first seen empty, since they may count games from before the run.
    scores: Option<BTreeMap<GameId, u32>>,
}

impl StatisticsOracle {
    /// Records the end of a game that counts. The same game may end more than once.
    pub fn finish(&mut self, game: GameId, score: u32) {
        if let Some(scores) = &mut self.scores {
            let best = scores.entry(game).or_default();
            *best = score.max(*best);
        }
    }

    /// Fails if the stored statistics differ. They may be empty if the player was asked to clear them.
    pub fn reconcile(&mut self, stored: Totals, was_asked_to_clear: bool) -> Result<()> {
        if stored == Totals::default() && (was_asked_to_clear || self.scores.is_none()) {
            self.scores = Some(BTreeMap::new());
        }
        let Some(scores) = &self.scores else {
            return Ok(());
        };
        let own = Totals {
            played: scores.len() as u32,
            total: scores.values().sum(),
            best: scores.values().copied().max().unwrap_or(0),
        };
        let describe =
            |Totals {
                 played,
                 total,
                 best,
             }| format!("{played} played, total {total}, best {best}");
        ensure!(
            stored == own,
            "the statistics say {}, and should say {}",
            describe(stored),
            describe(own)
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(endings: &[(u32, u32)]) -> StatisticsOracle {
        let mut oracle = StatisticsOracle::default();
        oracle.reconcile(Totals::default(), false).unwrap();
        for &(serial, score) in endings {
            oracle.finish(GameId { serial, number: 1 }, score);
        }
        oracle
    }

    fn totals(played: u32, total: u32, best: u32) -> Totals {
        Totals {
            played,
            total,
            best,
        }
    }

    #[test]
    fn a_game_that_ends_again_counts_once_with_its_best_score() {
        let mut oracle = after(&[(1, 0), (2, 20), (1, 70), (1, 30)]);
        oracle.reconcile(totals(2, 90, 70), false).unwrap();
        for (fault, stored) in [
            ("counted twice", totals(3, 90, 70)),
            ("not counted", totals(1, 70, 70)),
            ("first score kept", totals(2, 20, 70)),
            ("last score kept", totals(2, 50, 70)),
            ("best lost", totals(2, 90, 30)),
        ] {
            assert!(oracle.reconcile(stored, false).is_err(), "{fault}");
        }
    }

    #[test]
    fn only_clear_starts_it_again() {
        let mut oracle = after(&[(1, 70)]);
        let error = oracle.reconcile(Totals::default(), false).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the statistics say 0 played, total 0, best 0, and should say 1 played, total 70, best 70"
        );
        oracle.reconcile(totals(1, 70, 70), true).unwrap();
        oracle.reconcile(Totals::default(), true).unwrap();
        oracle.finish(
            GameId {
                serial: 1,
                number: 1,
            },
            30,
        );
        oracle.reconcile(totals(1, 30, 30), false).unwrap();
        assert!(oracle.reconcile(totals(1, 70, 70), false).is_err());
    }

    #[test]
    fn it_opens_once_inherited_statistics_are_cleared() {
        let mut oracle = StatisticsOracle::default();
        oracle.reconcile(totals(5, 50, 20), false).unwrap();
        oracle.reconcile(Totals::default(), true).unwrap();
        assert!(oracle.reconcile(totals(5, 50, 20), false).is_err());
    }
}
