//! Listing a whole dictionary on the host.

use crate::{Dictionary, MAX_WORD_LENGTH, Records, Usage};

/// A word of a dictionary.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Indexes into the alphabet.
    pub letters: Vec<u8>,
    /// Who uses it.
    pub usage: Usage,
}

impl<R: Records> Dictionary<R> {
    /// Every word, in the order of the alphabet.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        // The walk visits no more prefixes than the words have letters, so a damaged loop ends.
        let lengths = 1..=MAX_WORD_LENGTH;
        let most = lengths
            .map(|length| length as u64 * u64::from(self.words_of_length(length)))
            .sum();
        let mut letters = Vec::new();
        let mut pending = vec![self.children(self.root())];
        let mut since_word = 0;
        let prefixes = (0..most).map_while(move |_: u64| {
            let (letter, prefix) = loop {
                match pending.last_mut()?.next() {
                    Some(child) => break child,
                    None => pending.pop(),
                };
            };
            // The counts may be damaged too, but in a valid graph every prefix leads to a word.
            since_word = if prefix.is_word() { 0 } else { since_word + 1 };
            if since_word > MAX_WORD_LENGTH {
                return None;
            }
            letters.truncate(pending.len() - 1);
            letters.push(letter);
            if letters.len() < MAX_WORD_LENGTH {
                pending.push(self.children(prefix));
            }
            Some(prefix.usage().map(|usage| Word {
                letters: letters.clone(),
                usage,
            }))
        });
        prefixes.flatten()
    }
}
