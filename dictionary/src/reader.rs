//! Opening a dictionary, and what its header tells.

use crate::checksum::Checksum;
use crate::{MAX_LETTERS, MAX_RECORDS, MAX_WORD_LENGTH, Records, Tile, header, tile};

/// Why a dictionary cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "std", derive(thiserror::Error))]
pub enum Error {
    /// The records are not as the builder wrote them.
    #[cfg_attr(feature = "std", error("the dictionary is damaged"))]
    Damaged,
    /// A later version of the format.
    #[cfg_attr(feature = "std", error("the dictionary was made by a newer version"))]
    Newer,
}

/// An open dictionary. Damaged records never make it panic or hang, but until
/// [`check`](Self::check) has passed they can make it give wrong words.
pub struct Dictionary<R> {
    pub(crate) records: R,
    tiles: heapless::Vec<Tile, MAX_LETTERS>,
    checksum: Checksum,
}

impl<R: Records> Dictionary<R> {
    /// Reads and checks the header, and nothing more.
    pub fn open(records: R) -> Result<Self, Error> {
        let first = records.get(0);
        let (signature, rest) = first.split_first_chunk().ok_or(Error::Damaged)?;
        let version = u16::from_be_bytes(*rest.first_chunk().ok_or(Error::Damaged)?);
        if *signature == header::SIGNATURE && version > header::VERSION {
            return Err(Error::Newer);
        }
        let fields: &[u8; header::SIZE] = first.first_chunk().ok_or(Error::Damaged)?;

        let (stored_tiles, _) = fields[header::TILES_AT..].as_chunks();
        let mut tiles = heapless::Vec::new();
        for &[character, value, count, vowel] in stored_tiles
            .iter()
            .take(fields[header::LETTER_COUNT_AT].into())
        {
            let tile = Tile {
                character,
                value,
                count,
                vowel: vowel != 0,
            };
            tiles.push(tile).map_err(|_| Error::Damaged)?;
        }

        let valid = *signature == header::SIGNATURE
            && version >= header::OLDEST_VERSION
            && usize::from(fields[header::RECORD_COUNT_AT]) == records.count()
            && records.count() <= MAX_RECORDS
            && tile::fill_a_bag(&tiles);
        if !valid {
            return Err(Error::Damaged);
        }
        Ok(Self {
            records,
            tiles,
            checksum: Checksum::starting_at(header::RECORD_COUNT_AT),
        })
    }

    /// Verifies one more slice of the records. Once finished, it returns the same result at once.
    pub fn check(&mut self) -> nb::Result<(), Error> {
        match self.checksum.advance(&self.records) {
            None => Err(nb::Error::WouldBlock),
            Some(sum) if sum == self.fingerprint() => Ok(()),
            Some(_) => Err(nb::Error::Other(Error::Damaged)),
        }
    }

    /// The alphabet, in letter order. The counts add up to 56 consonants and 42 vowels.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The letter for an upper-case Windows-1252 character, if the alphabet has it.
    pub fn letter(&self, character: u8) -> Option<u8> {
        let has_it = |tile: &Tile| tile.character == character;
        // Most alphabets start with A to Z, which spares the search.
        let guess = character.wrapping_sub(b'A');
        if self.tiles.get(usize::from(guess)).is_some_and(has_it) {
            return Some(guess);
        }
        self.tiles.iter().position(has_it).map(|index| index as u8)
    }

    /// The language's code in ASCII, such as `en`.
    pub fn language(&self) -> &[u8] {
        let field = self
            .records
            .get(0)
            .get(header::LANGUAGE_AT..header::TILES_AT)
            .unwrap_or_default();
        field.split(|&byte| byte == 0).next().unwrap_or_default()
    }

    /// A number that identifies the words, their marks, the tiles and the language.
    pub fn fingerprint(&self) -> u32 {
        header::number(self.records.get(0), header::CHECKSUM_AT)
    }

    /// How many words have exactly `length` letters.
    pub fn words_of_length(&self, length: usize) -> u32 {
        match length {
            1..=MAX_WORD_LENGTH => header::number(
                self.records.get(0),
                header::WORD_COUNTS_AT + 4 * (length - 1),
            ),
            _ => 0,
        }
    }

    /// The records that the dictionary was opened on.
    pub fn records(&self) -> &R {
        &self.records
    }
}
