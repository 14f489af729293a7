//! The added and struck words, as a map.

use std::collections::BTreeMap;

use games::words::WordSet;
use games::words::edits::Mark;

pub type Marks = BTreeMap<Vec<u8>, Mark>;

pub fn unpack(edits: &WordSet) -> Marks {
    let marked = |mark| {
        edits
            .words()
            .marked(mark)
            .map(move |word| (word.into(), mark))
    };
    marked(Mark::Added).chain(marked(Mark::Struck)).collect()
}

/// None if a Palm has no room for them.
pub fn pack(marks: &Marks) -> Option<WordSet> {
    let mut edits = WordSet::default();
    marks
        .iter()
        .try_for_each(|(word, &mark)| edits.mark(word, mark))
        .ok()?;
    Some(edits)
}
