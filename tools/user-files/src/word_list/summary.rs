//! What became of a list's entries.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

const MAX_EXAMPLE_LENGTH: usize = 40;

/// Why an entry is not in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the descriptions say it")]
pub enum Reason {
    Heading,
    Phrase,
    Digit,
    Sign,
    OtherAlphabet,
    Name,
    TooShort,
    TooLong,
    Repeat,
    Excluded,
}

impl Reason {
    fn description(self) -> &'static str {
        match self {
            Self::Heading => "headings and totals",
            Self::Phrase => "of several words",
            Self::Digit => "with a digit",
            Self::Sign => "with a hyphen, apostrophe or other sign",
            Self::OtherAlphabet => "with a letter outside the alphabet of --language",
            Self::Name => "capitalised (--skip-names)",
            Self::TooShort => "too short (--min-length)",
            Self::TooLong => "too long (--max-length)",
            Self::Repeat => "repeated",
            Self::Excluded => "excluded (--exclude)",
        }
    }
}

/// The entries that were skipped: for each reason, how many and the first.
#[derive(Clone, Debug, Default)]
pub struct Summary(BTreeMap<Reason, (usize, String)>);

impl Summary {
    pub(crate) fn skip(&mut self, reason: Reason, example: impl Display) {
        let shortened = || (0, format!("{:.MAX_EXAMPLE_LENGTH$}", example.to_string()));
        self.0.entry(reason).or_insert_with(shortened).0 += 1;
    }

    /// How many entries were skipped for one reason.
    pub fn count(&self, reason: Reason) -> usize {
        self.0.get(&reason).map_or(0, |skipped| skipped.0)
    }

    /// How many entries were skipped.
    pub fn total(&self) -> usize {
        self.0.values().map(|skipped| skipped.0).sum()
    }
}

impl Display for Summary {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        write!(output, "Skipped: {}", self.total())?;
        for (reason, (count, example)) in &self.0 {
            write!(
                output,
                "\n{count:>9} {}, such as {example:?}",
                reason.description()
            )?;
        }
        Ok(())
    }
}
