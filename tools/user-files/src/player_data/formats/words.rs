//! `BOG_DICT.TXT`: an added word alone on its line, and a struck one as `WORD,struck`.
//!
//! The original's file was its whole dictionary. A list too long to be stored is taken for one, and
//! what it has more or less than our dictionary is added or struck.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use games::words::WordSet;
use games::words::edits::{LENGTHS, Mark, SLOT};

use crate::player_data::draft::Draft;
use crate::player_data::letters::letters;
use crate::player_data::marks::{Marks, pack};
use crate::player_data::sheet::{MAX_VALUES, Row, Rows};
use crate::player_data::{Settings, Store};

const STRUCK: &str = "struck";
/// A word is stored with its mark before it and a zero after it.
const OVERHEAD: usize = 2;
const MAX_WORDS: usize = WordSet::CAPACITY / (*LENGTHS.start() + OVERHEAD);

pub fn write(store: &Store) -> Rows {
    let edits: WordSet = store.get(SLOT);
    let spelled = |word: &[u8]| word.iter().copied().map(char::from).collect();
    let added = (edits.words().marked(Mark::Added)).map(|word| vec![spelled(word)]);
    let struck =
        (edits.words().marked(Mark::Struck)).map(|word| vec![spelled(word), STRUCK.into()]);
    added.chain(struck).collect()
}

pub fn read(rows: &[Row], draft: &mut Draft, settings: &Settings) -> Result<()> {
    let is_whole_dictionary = rows.len() > MAX_WORDS;
    let mut marks = Marks::new();
    let mut skipped = Vec::new();
    for row in rows {
        match row.parse(|| marked_word(row)) {
            Ok((word, mark)) => ensure!(
                marks
                    .insert(word, mark)
                    .is_none_or(|earlier| earlier == mark),
                "line {}: {} is both added and struck",
                row.line,
                row.cell(0)
            ),
            Err(_) if is_whole_dictionary => skipped.push(row.line),
            Err(error) => return Err(error),
        }
    }
    if let [first, ..] = skipped[..] {
        let count = skipped.len();
        ensure!(!marks.is_empty(), "no line has a word that can be played");
        (draft.notices).push(format!(
            "lines with no word that can be played: {count}, from line {first}"
        ));
    }

    let mut edits = pack(&marks);
    let mut against = String::new();
    if is_whole_dictionary && edits.is_none() {
        let file = (settings.dictionary)()?;
        ensure!(
            file.words().nth(MAX_VALUES).is_none(),
            "the dictionary {:?} has more words than this file may: over {MAX_VALUES}",
            file.name
        );
        let words = file.words().filter_map(|(word, _)| letters(&word).ok());
        marks = differences(
            marks,
            &words.filter(|word| LENGTHS.contains(&word.len())).collect(),
        );
        edits = pack(&marks);
        against = format!("as a whole dictionary beside {:?}, ", file.name);
    }
    let struck = marks.values().filter(|&&mark| mark == Mark::Struck).count();
    let summary = format!(
        "{against}it adds {} and strikes {struck}",
        marks.len() - struck
    );
    let Some(edits) = edits else {
        bail!(
            "{summary}, and a Palm has room for about {} such words. Make it a dictionary of its own \
             with `palmgames dict build`, and move it out of the folder",
            WordSet::CAPACITY / (6 + OVERHEAD)
        );
    };
    draft
        .notices
        .extend((!against.is_empty()).then_some(summary));
    draft.update(SLOT, |old: &mut WordSet| old.clone_from(&edits))
}

/// The device's own `+WORD` and `-WORD` are read too. We do not write them, as a spreadsheet would
/// take them for formulas.
fn marked_word(row: &Row) -> Result<(Vec<u8>, Mark)> {
    row.expect_at_most(2)?;
    let typed = row.cell(0);
    let note = row.cell(1);
    let mark = match (typed.chars().next(), &*note.to_lowercase()) {
        (Some('-'), "") | (_, STRUCK) => Mark::Struck,
        (_, "" | "added") => Mark::Added,
        _ => bail!("a word is followed by nothing or by \"{STRUCK}\", not by {note:?}"),
    };
    let word = letters(
        typed
            .strip_prefix(char::from(mark as u8))
            .unwrap_or(typed)
            .trim_start(),
    )?;
    let (least, most) = LENGTHS.into_inner();
    ensure!(
        LENGTHS.contains(&word.len()),
        "{typed:?} does not have {least} to {most} letters"
    );
    Ok((word, mark))
}

/// The marks that turn `dictionary` into the `listed` words.
fn differences(mut listed: Marks, dictionary: &BTreeSet<Vec<u8>>) -> Marks {
    for word in dictionary {
        if listed.remove(word) != Some(Mark::Added) {
            listed.insert(word.clone(), Mark::Struck);
        }
    }
    listed
}
