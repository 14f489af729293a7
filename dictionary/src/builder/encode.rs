//! Writes the graph as bytes.

use super::dawg::Dawg;
use super::{Error, put};
use crate::graph::{EDGES_PER_RECORD, FAMILIAR, LAST, WORD};
use crate::{MAX_RECORDS, header};

pub(super) fn append(dawg: &Dawg, records: &mut Vec<Vec<u8>>) -> Result<(), Error> {
    let mut bytes = vec![0; 4];
    let mut addresses = vec![0];
    for node in &dawg.nodes[1..] {
        addresses.push(bytes.len() as u32 / 4);
        for (index, edge) in node.iter().enumerate() {
            let flags = (u32::from(edge.word) * WORD)
                | (u32::from(edge.familiar) * FAMILIAR)
                | (u32::from(index + 1 == node.len()) * LAST);
            bytes.extend(
                (addresses[edge.target as usize] << 8 | flags | u32::from(edge.letter))
                    .to_be_bytes(),
            );
        }
    }
    put(
        &mut records[0],
        header::ROOT_AT,
        &addresses[addresses.len() - 1].to_be_bytes(),
    );
    records.extend(bytes.chunks(4 * EDGES_PER_RECORD as usize).map(Vec::from));
    if records.len() > MAX_RECORDS {
        Err(Error::TooLarge)
    } else {
        Ok(())
    }
}
