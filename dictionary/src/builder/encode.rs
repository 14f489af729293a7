//! Puts the graph into records: its tables in the header, and its stream in pages.

use super::common::Common;
use super::dawg::{Dawg, Edge};
use super::layout::{Layout, in_reach};
use super::{Error, put};
use crate::code::{MARGIN, PAGE};
use crate::{MAX_RECORDS, Prefix, header};

/// The most bytes in the stream.
const ROOM: usize = (MAX_RECORDS - 1) * PAGE;
const _: () = assert!(8 * ROOM < 1 << 30, "a prefix has 30 bits for a position");

/// Completes the header in `first`, and gives all the records.
pub(super) fn records(dawg: &Dawg, mut first: Vec<u8>) -> Result<Vec<Vec<u8>>, Error> {
    let common = Common::new(dawg)?;
    let layout = Layout::new(dawg, &common);
    if layout.bytes.len() > ROOM {
        return Err(Error::TooLarge);
    }
    let mut rude = (common.edges.iter().flatten()).filter(|edge| edge.ends_rude_word());
    if !rude.all(|edge| in_reach(layout.positions[edge.target as usize])) {
        return Err(Error::TooManyRude);
    }

    let prefix = |edge: &Edge| {
        Prefix::new(edge.marks, layout.positions[edge.target as usize])
            .0
            .to_be_bytes()
    };
    for edge in dawg.root() {
        put(
            &mut first,
            header::FIRST_LETTERS_AT + 4 * usize::from(edge.letter),
            &prefix(edge),
        );
    }
    put(&mut first, header::SET_CODE_AT, &layout.set_code.table());
    put(&mut first, header::EDGE_CODE_AT, &layout.edge_code.table());
    first.extend(common.sets.iter().flat_map(|letters| letters.to_be_bytes()));
    for (letter, edges) in common.edges.iter().enumerate() {
        let start = (first.len() - header::SIZE) as u16;
        put(
            &mut first,
            header::COMMON_EDGE_STARTS_AT + 2 * letter,
            &start.to_be_bytes(),
        );
        for edge in edges {
            first.extend(&prefix(edge)[1..]);
        }
    }
    first.resize(first.len().next_multiple_of(2), 0);

    // The reader loads four bytes at a time, so a record also has two from the page above.
    let padded = [&[0; MARGIN], &layout.bytes[..], &[0; 2]].concat();
    let pages = (0..layout.bytes.len())
        .step_by(PAGE)
        .map(|start| padded[start..padded.len().min(start + MARGIN + PAGE + 2)].to_vec());
    Ok(std::iter::once(first).chain(pages).collect())
}
