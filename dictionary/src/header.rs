//! Where each field lies in the first record, in bytes.

use crate::{MAX_LANGUAGE_LENGTH, MAX_LETTERS, MAX_WORD_LENGTH, aligned, code};

pub(crate) const SIGNATURE: [u8; 4] = crate::database::TYPE;
pub(crate) const VERSION: u16 = 2;
/// Version 1 differs only in having no rude words.
pub(crate) const OLDEST_VERSION: u16 = 1;

/// The signature and the version come first in every version.
pub(crate) const CHECKSUM_AT: usize = 6;
/// The checksum covers everything from here on.
pub(crate) const RECORD_COUNT_AT: usize = 10;
pub(crate) const LETTER_COUNT_AT: usize = 11;
pub(crate) const LANGUAGE_AT: usize = 12;
pub(crate) const TILES_AT: usize = LANGUAGE_AT + MAX_LANGUAGE_LENGTH;
pub(crate) const WORD_COUNTS_AT: usize = TILES_AT + 4 * MAX_LETTERS;
pub(crate) const FIRST_LETTERS_AT: usize = WORD_COUNTS_AT + 4 * MAX_WORD_LENGTH;
pub(crate) const SET_CODE_AT: usize = FIRST_LETTERS_AT + 4 * MAX_LETTERS;
pub(crate) const EDGE_CODE_AT: usize = SET_CODE_AT + code::SIZE;
pub(crate) const COMMON_EDGE_STARTS_AT: usize = EDGE_CODE_AT + code::SIZE;
/// The fields of fixed size end here. The common sets follow, then the common edges.
pub(crate) const SIZE: usize = COMMON_EDGE_STARTS_AT + 2 * MAX_LETTERS;

/// The 32-bit number at `offset`, or 0 if the record is too short.
pub(crate) fn number(record: &[u8], offset: usize) -> u32 {
    aligned::long(aligned::pairs(record), offset / 2)
}
