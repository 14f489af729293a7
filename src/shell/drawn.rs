//! How every game remembers what it has drawn.

/// What one part of the screen shows. The default is that it has yet to be drawn.
///
/// ```
/// let mut score = games::shell::Drawn::default();
/// assert!(score.changes_to(10));
/// assert!(!score.changes_to(10));
/// score.invalidate();
/// assert!(score.changes_to(10));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Drawn<T>(Option<T>);

impl<T> Default for Drawn<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Drawn<T> {
    /// What it shows.
    pub fn get(&self) -> Option<&T> {
        self.0.as_ref()
    }

    /// Notes that it is about to show `now`, and returns what it showed.
    pub fn replace(&mut self, now: T) -> Option<T> {
        self.0.replace(now)
    }

    /// Notes that it is about to show `now`, and returns whether it has to be drawn for that.
    pub fn changes_to(&mut self, now: T) -> bool
    where
        T: PartialEq,
    {
        let differs = self.0.as_ref() != Some(&now);
        if differs {
            self.0 = Some(now);
        }
        differs
    }

    /// Notes that it has been painted over.
    pub fn invalidate(&mut self) {
        self.0 = None;
    }
}
