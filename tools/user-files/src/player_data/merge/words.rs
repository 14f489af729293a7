//! The added and struck words, one by one.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use games::words::WordSet;
use games::words::edits::Mark;

use super::{Merge, Versions};
use crate::player_data::marks::{self, Marks};
use crate::player_data::sheet::name;

pub fn merge(merge: &mut Merge, sets: Versions<&WordSet>) -> Result<WordSet> {
    let sets = sets.map(marks::unpack);
    let words: BTreeSet<_> = sets.edited.keys().chain(sets.current.keys()).collect();
    let mut merged = Marks::new();
    for word in words {
        let marks = Versions {
            exported: sets.exported.get(word),
            edited: sets.edited.get(word),
            current: sets.current.get(word),
        };
        let subject = format!("the word {}", name::quoted(word));
        let mark = merge.value(&subject, marks, |mark| {
            match mark {
                Some(Mark::Added) => "it added",
                Some(Mark::Struck) => "it struck",
                None => "nothing",
            }
            .into()
        });
        merged.extend(mark.map(|&mark| (word.clone(), mark)));
    }
    marks::pack(&merged).with_context(|| {
        format!(
            "the added and struck words of both sides come to more than the {} bytes that a Palm \
             keeps. Remove some",
            WordSet::CAPACITY
        )
    })
}
