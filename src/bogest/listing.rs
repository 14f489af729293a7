//! The list of words beside the board. It keeps one page, however many words pass through it.

use palm::Text;

use super::solver::points;
use crate::words::Sorted;

/// Words on a page.
pub const ROWS: u16 = 9;

/// Whose words are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Player,
    Computer,
    /// Those that both missed.
    Missed,
}

pub static LISTS: [List; 3] = [List::Player, List::Computer, List::Missed];

#[derive(Default)]
pub struct Listing {
    pub list: List,
    /// The place of the chosen word in the whole list.
    pub cursor: u16,
    /// How many words the list has and what they score, as of the last whole pass.
    pub total: (u16, u16),
    /// The same, for the pass under way.
    so_far: (u16, u16),
    /// The cursor's page.
    pub rows: [Text; ROWS as usize],
    /// Counts the changes to the page, so that the screen need not compare its words.
    pub revision: u16,
    /// For each row, the revision at which it last changed.
    pub changed_at: [u16; ROWS as usize],
}

impl Listing {
    /// The cursor's row.
    pub fn row(&self) -> u16 {
        self.cursor % ROWS
    }

    /// The place of the page's first word.
    pub fn first(&self) -> u16 {
        self.cursor - self.row()
    }

    /// The word at the cursor, or nothing while that is not known.
    pub fn chosen(&self) -> &[u8] {
        if self.cursor < self.so_far.0 {
            &self.rows[usize::from(self.row())]
        } else {
            &[]
        }
    }

    /// Moves the cursor, within the list. Returns whether that turned the page.
    pub fn go(&mut self, place: u16) -> bool {
        let first = self.first();
        let old_row = self.row();
        self.cursor = place.min(self.total.0.saturating_sub(1));
        if self.row() != old_row {
            self.mark_changed(old_row);
            self.mark_changed(self.row());
        }
        first != self.first()
    }

    /// Starts a pass over the list.
    pub fn begin(&mut self) {
        self.so_far = (0, 0);
    }

    /// Takes the next word of the pass.
    pub fn take(&mut self, word: &[u8]) {
        self.set(self.so_far.0, word);
        self.so_far = (self.so_far.0 + 1, self.so_far.1 + points(word.len()));
    }

    /// Ends the pass.
    pub fn end(&mut self) {
        self.total = self.so_far;
        for place in self.total.0..self.first() + ROWS {
            self.set(place, b"");
        }
    }

    /// Makes a whole pass over words that are at hand.
    pub fn fill(&mut self, words: Sorted) {
        self.begin();
        words.for_each(|word| self.take(word));
        self.end();
    }

    fn set(&mut self, place: u16, word: &[u8]) {
        let row = place.wrapping_sub(self.first());
        if let Some(text) = self
            .rows
            .get_mut(usize::from(row))
            .filter(|text| ***text != *word)
        {
            text.clear().add(word);
            self.mark_changed(row);
        }
    }

    fn mark_changed(&mut self, row: u16) {
        self.revision = self.revision.wrapping_add(1);
        self.changed_at[usize::from(row)] = self.revision;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_cursors_page_and_notes_what_changed() {
        let words = Sorted(b"AAA\0BBB\0CCC\0DDD\0EEE\0FFF\0GGG\0HHH\0III\0JJJ\0KKKK\0");
        let mut listing = Listing::default();
        listing.fill(words);
        assert_eq!((listing.total, listing.chosen()), ((11, 12), &b"AAA"[..]));

        let before = listing.revision;
        assert!(!listing.go(2));
        listing.fill(words);
        let changed = (0..9).filter(|&row| listing.changed_at[row] > before);
        assert!(changed.eq([0, 2]));

        assert!(listing.go(99));
        listing.fill(words);
        assert_eq!(listing.chosen(), b"KKKK");
        assert!(listing.rows[2..].iter().all(|row| row.is_empty()));
    }
}
