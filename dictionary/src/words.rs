//! Listing a whole dictionary on the host.

use crate::{Dictionary, MAX_WORD_LENGTH, Records};

/// A word of a dictionary.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Indexes into the alphabet.
    pub letters: Vec<u8>,
    /// Whether most people know it.
    pub familiar: bool,
}

impl<R: Records> Dictionary<R> {
    /// Every word, in the order of the alphabet.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        let mut pending = vec![(Vec::new(), self.root())];
        std::iter::from_fn(move || {
            loop {
                let (letters, prefix) = pending.pop()?;
                if letters.len() < MAX_WORD_LENGTH {
                    let siblings = pending.len();
                    let children = self
                        .children(prefix)
                        .filter(|child| usize::from(child.0) < self.tiles().len());
                    pending.extend(
                        children.map(|(letter, child)| ([&letters[..], &[letter]].concat(), child)),
                    );
                    pending[siblings..].sort_by(|a, b| b.0.cmp(&a.0));
                }
                if prefix.is_word() {
                    return Some(Word {
                        letters,
                        familiar: prefix.is_familiar(),
                    });
                }
            }
        })
    }
}
