//! Which words the default lists hold.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use dictionary::english;

pub type Words = BTreeSet<&'static str>;

macro_rules! list {
    ($name:literal) => {
        LazyLock::new(|| {
            words(include_str!(concat!(
                "../../../../dictionary/lists/",
                $name
            )))
        })
    };
}

pub static SHORT: LazyLock<Words> = list!("short.txt");
static LONG: LazyLock<Words> = list!("long.txt");
pub static ALL: LazyLock<Words> = LazyLock::new(|| &*SHORT | &*LONG);
pub static FAMILIAR: LazyLock<Words> = list!("familiar.txt");
pub static RUDE: LazyLock<Words> = list!("edits/rude.txt");
static ADDED: LazyLock<Words> = list!("edits/added.txt");
static EVERYDAY: LazyLock<Words> = list!("edits/everyday.txt");
static EXCLUDED: LazyLock<Words> = list!("edits/excluded.txt");

fn words(text: &'static str) -> Words {
    (text.lines().filter(|line| !line.starts_with('#')))
        .flat_map(str::split_whitespace)
        .collect()
}

#[track_caller]
fn assert_none(strays: Words) {
    assert!(strays.is_empty(), "{strays:?}");
}

/// What `word` may be a regular inflection of.
fn bases(word: &str) -> Vec<String> {
    let endings = [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ied", "y"),
        ("ed", ""),
        ("ed", "e"),
        ("ing", ""),
        ("ing", "e"),
    ];
    let mut bases = Vec::new();
    for (ending, restored) in endings {
        if let Some(stem) = word.strip_suffix(ending) {
            bases.push(format!("{stem}{restored}"));
            if matches!(stem.as_bytes(), [.., one, other] if one == other) && ending != "s" {
                bases.push(stem[..stem.len() - 1].to_owned());
            }
        }
    }
    bases
}

fn has_base_in(list: &Words, word: &str) -> bool {
    bases(word).iter().any(|base| list.contains(base.as_str()))
}

#[test]
fn the_lists_agree_with_the_edits() {
    assert_none(&*ALL & &*EXCLUDED);
    for list in [&ADDED, &RUDE, &FAMILIAR] {
        assert_none(&**list - &*ALL);
    }
    assert_none(&*EVERYDAY - &*FAMILIAR);
    assert_none(&*FAMILIAR & &*RUDE);
}

#[test]
fn everyday_words_are_familiar() {
    let everyday = words(
        "app apps tech maths wifi emoji selfie selfies blog blogging online website \
         colour color centre center amongst whisky whiskey realise realize tyre",
    );
    assert_none(&everyday - &*FAMILIAR);
}

#[test]
fn each_country_has_its_spellings() {
    let spellings = words("gaol jail kerb curb yoghurt yogourt toque arvo programme manoeuvre");
    assert_none(&spellings - &*ALL);
}

#[test]
fn non_words_names_obscenities_and_slurs_are_refused() {
    let refused = words(
        "sle gju fys ydrad olde james york kcal slut sluts slutty bullshit \
         gipsy gipsies gypsy hun huns squawfish",
    );
    assert_none(&refused & &*ALL);
}

#[test]
fn no_word_is_built_on_an_obscenity_or_a_slur() {
    let roots = ["fuck", "cunt", "whore", "slut", "gipsy", "gypsy", "asshole"];
    let built_on_one = |word: &&str| roots.iter().any(|root| word.contains(root));
    assert_none(ALL.iter().copied().filter(built_on_one).collect());
}

#[test]
fn a_word_with_a_clean_sense_too_is_accepted_as_rude() {
    assert_none(&words("ass asses cock bitch tit tits dyke chink faggot") - &*RUDE);
}

#[test]
fn an_inflection_goes_with_its_base() {
    let lookalikes = words("assess hoss mess situs tress vires woops");
    let clean = &*ALL - &*RUDE;
    let strays = ALL.iter().copied().filter(|word| {
        let lost_its_base = has_base_in(&EXCLUDED, word) && !has_base_in(&ALL, word);
        let lost_its_mark =
            clean.contains(word) && has_base_in(&RUDE, word) && !has_base_in(&clean, word);
        lost_its_base || lost_its_mark
    });
    assert_none(&strays.collect() - &lookalikes);
}

#[test]
fn a_short_plural_has_its_singular() {
    // These are not regular plurals, or have no singular of three letters or more.
    let exceptions = words(
        "adios aedes aidos alias alms anlas apres arras askos atlas aulos avens avgas balas \
         banns bias bigos camas corps cycas degas eidos elops epos eros eses ethos exes eyas \
         frons glans goes gonys hols hurds jones jorts judas kaas krans kumys kvas lens litas \
         lotos lues naos nerts noes nomos oops oxes oyes patas pons psoas sans saros sekos \
         speos telos texas timps trans trews turps upas woops yikes yonks zooks \
         arles aures elves feces fomes lenes nares nates oases oaves sedes vires voces",
    );
    let strays = SHORT.iter().copied().filter(|word| {
        matches!(word.as_bytes(), [_, _, .., last, b's'] if !b"isu".contains(last))
            && !has_base_in(&ALL, word)
    });
    assert_none(&strays.collect() - &exceptions);
}

#[test]
#[ignore = "needs ENABLE2K set to the path of that word list"]
fn enable2k_lacks_only_its_obscenities_and_slurs() {
    let edits = include_str!("../../../../dictionary/lists/edits/excluded.txt");
    let offensive: Words = (edits.split("\n\n"))
        .filter(|part| part.starts_with("# Slurs") || part.starts_with("# Obscenities"))
        .flat_map(words)
        .collect();
    let mut lacking = english::enable2k_words();
    lacking.retain(|word| (3..=17).contains(&word.len()));
    lacking.retain(|word| !ALL.contains(word.as_str()) && !offensive.contains(word.as_str()));
    assert!(lacking.is_empty(), "{lacking:?}");
}
