//! Makes the lists in `dictionary/lists/` from ENABLE2K, SCOWL and our own edits.
//! That folder's README has the command.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use deunicode::deunicode;
use user_files::word_list::Options;

type Words = BTreeSet<String>;

const LISTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../dictionary/lists");
/// The longest word of WordTris.
const LONGEST_SHORT_WORD: usize = 5;

/// SCOWL's categories for the usual spellings of each country.
const SPELLINGS: [&str; 6] = [
    "english",
    "american",
    "british",
    "british_z",
    "canadian",
    "australian",
];
/// Its categories for their variants, less `variant_3`, which holds those that are seldom seen.
const VARIANTS: [&str; 8] = [
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
    "canadian_variant_1",
    "canadian_variant_2",
    "australian_variant_1",
    "australian_variant_2",
];
/// SCOWL files a word under the size of the smallest dictionary that would have it.
const FAMILIAR_SIZES: [u8; 3] = [10, 20, 35];
/// The next size, 80, is full of obsolete spellings, so its words come in only as edits.
const LESS_FAMILIAR_SIZES: [u8; 5] = [40, 50, 55, 60, 70];

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [enable2k, scowl] = &arguments[..] else {
        bail!("give the path of ENABLE2K, then the folder of SCOWL's lists");
    };
    let lists = Path::new(LISTS);
    let edits = |name| read(&lists.join("edits").join(name));

    let mut familiar = read_scowl(scowl, &SPELLINGS, &FAMILIAR_SIZES)?;
    familiar.extend(edits("everyday.txt")?);

    let mut accepted = familiar.clone();
    accepted.extend(read(enable2k)?);
    accepted.extend(read_scowl(scowl, &SPELLINGS, &LESS_FAMILIAR_SIZES)?);
    accepted.extend(read_scowl(scowl, &VARIANTS, &FAMILIAR_SIZES)?);
    accepted.extend(read_scowl(scowl, &VARIANTS, &LESS_FAMILIAR_SIZES)?);
    accepted.extend(edits("added.txt")?);

    let accepted = &accepted - &edits("excluded.txt")?;
    let familiar = &(&familiar & &accepted) - &edits("rude.txt")?;
    let (short, long) = (accepted.into_iter()).partition(|word| word.len() <= LONGEST_SHORT_WORD);
    write(&lists.join("short.txt"), &short)?;
    write(&lists.join("long.txt"), &long)?;
    write(&lists.join("familiar.txt"), &familiar)
}

/// SCOWL keeps names, abbreviations and contractions in other files than these.
fn read_scowl(folder: &Path, categories: &[&str], sizes: &[u8]) -> Result<Words> {
    let mut words = Words::new();
    for category in categories {
        for size in sizes {
            words.extend(read(&folder.join(format!("{category}-words.{size}")))?);
        }
    }
    Ok(words)
}

/// The playable words of a file, without accents. An entry with a capital or a sign is not one.
fn read(path: &Path) -> Result<Words> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    let lengths =
        usize::from(Options::DEFAULT_MIN_LENGTH)..=usize::from(Options::DEFAULT_MAX_LENGTH);
    Ok((text.lines().filter(|line| !line.starts_with('#')))
        .flat_map(str::split_whitespace)
        .map(deunicode)
        .filter(|word| lengths.contains(&word.len()))
        .filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
        .collect())
}

fn write(path: &Path, words: &Words) -> Result<()> {
    let text: String = words.iter().flat_map(|word| [word, "\n"]).collect();
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{} words in {}", words.len(), path.display());
    Ok(())
}
