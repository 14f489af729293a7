//! Packs a word list into records.

mod common;
mod dawg;
mod encode;
mod huffman;
mod layout;
mod list;

use crate::checksum::Checksum;
use crate::{MAX_LANGUAGE_LENGTH, MAX_LETTERS, MAX_WORD_LENGTH, Tile, Usage, header, tile};
use dawg::Dawg;
use list::Entry;

/// Why a list cannot be packed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The alphabet is too large, or repeats a character.
    #[error("an alphabet has at most {MAX_LETTERS} letters, all different")]
    Alphabet,
    /// The tiles' counts do not make a bag.
    #[error(
        "the tiles must add up to {} consonants and {} vowels",
        tile::CONSONANTS,
        tile::VOWELS
    )]
    Bag,
    /// The language's code does not fit the header.
    #[error("a language's code is at most {MAX_LANGUAGE_LENGTH} printable ASCII characters")]
    Language,
    /// A word is empty or too long.
    #[error("a word has {0} letters, but must have 1 to {MAX_WORD_LENGTH}")]
    WordLength(usize),
    /// A word has a letter past the end of the alphabet.
    #[error("letter number {0} is not in the alphabet")]
    Letter(u8),
    /// The list is empty.
    #[error("there are no words")]
    NoWords,
    /// The packed words need more than [`MAX_RECORDS`](crate::MAX_RECORDS) records.
    #[error("the packed words take more than a dictionary's limit of 2 MB")]
    TooLarge,
    /// The header, which holds the last edge of each rude word, cannot take them all.
    #[error("too many words are marked as rude")]
    TooManyRude,
}

/// Packs words, each with its usage, into the records of a dictionary.
///
/// Order and repeats make no difference to the bytes. A word is rude if any copy of it is, and
/// otherwise familiar if any copy is.
pub fn build(
    tiles: &[Tile],
    language: &str,
    words: impl IntoIterator<Item = (impl AsRef<[u8]>, Usage)>,
) -> Result<Vec<Vec<u8>>, Error> {
    check_description(tiles, language)?;
    let entries = list::sorted(words, tiles.len())?;
    if entries.is_empty() {
        return Err(Error::NoWords);
    }
    let mut records = encode::records(&Dawg::new(&entries), describe(tiles, language, &entries))?;
    seal(&mut records);
    Ok(records)
}

/// The bytes that the same words take in the format of Crosswords, which has no familiar marks:
/// 3 for each edge of the minimal graph, or 4 past 131,071 edges.
pub fn crosswords_size(words: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<usize, Error> {
    let entries = list::sorted(
        words.into_iter().map(|word| (word, Usage::Plain)),
        MAX_LETTERS,
    )?;
    let edges = Dawg::new(&entries).edge_count();
    Ok(edges * if edges < 1 << 17 { 3 } else { 4 })
}

fn check_description(tiles: &[Tile], language: &str) -> Result<(), Error> {
    let repeats = |index: usize| {
        tiles[..index]
            .iter()
            .any(|tile| tile.character == tiles[index].character)
    };
    if tiles.len() > MAX_LETTERS || (0..tiles.len()).any(repeats) {
        Err(Error::Alphabet)
    } else if !tile::fill_a_bag(tiles) {
        Err(Error::Bag)
    } else if language.len() > MAX_LANGUAGE_LENGTH
        || !language.bytes().all(|byte| byte.is_ascii_graphic())
    {
        Err(Error::Language)
    } else {
        Ok(())
    }
}

/// The header, less what depends on the graph.
fn describe(tiles: &[Tile], language: &str, entries: &[Entry]) -> Vec<u8> {
    let mut counts = [0u32; MAX_WORD_LENGTH];
    for entry in entries {
        counts[entry.len() - 1] += 1;
    }
    let stored_tiles: Vec<_> = tiles
        .iter()
        .map(|tile| [tile.character, tile.value, tile.count, tile.vowel.into()])
        .collect();

    let mut record = vec![0; header::SIZE];
    put(&mut record, 0, &header::SIGNATURE);
    put(
        &mut record,
        header::SIGNATURE.len(),
        &header::VERSION.to_be_bytes(),
    );
    record[header::LETTER_COUNT_AT] = tiles.len() as u8;
    put(&mut record, header::LANGUAGE_AT, language.as_bytes());
    put(&mut record, header::TILES_AT, stored_tiles.as_flattened());
    put(
        &mut record,
        header::WORD_COUNTS_AT,
        counts.map(u32::to_be_bytes).as_flattened(),
    );
    record
}

/// Writes the record count and the checksum. Tests use it to make damage that passes the check.
pub fn seal(records: &mut Vec<Vec<u8>>) {
    records[0][header::RECORD_COUNT_AT] = records.len() as u8;
    let mut checksum = Checksum::starting_at(header::RECORD_COUNT_AT);
    let sum = loop {
        if let Some(sum) = checksum.advance(records) {
            break sum;
        }
    };
    put(&mut records[0], header::CHECKSUM_AT, &sum.to_be_bytes());
}

fn put(record: &mut [u8], offset: usize, bytes: &[u8]) {
    record[offset..][..bytes.len()].copy_from_slice(bytes);
}
