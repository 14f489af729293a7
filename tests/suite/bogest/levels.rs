//! How hard the levels are, and how rich the boards.

use anyhow::Result;
use games::bogest::cubes::{CubeSets, SETS};
use games::bogest::options::{LEAST_WORDS, Options, Setting};
use games::bogest::rules::{COMPUTER, Phase, Rules, number_for};
use games::bogest::{OPTIONS, PROFILE};
use games::random::Random;
use harness::built;
use harness::games::bogest::bot::{casual_score, words};
use harness::stored::read_record;
use harness::stylus::Stylus;

use super::Lockstep;
use crate::support::{assert_says, tap_text};

fn dealt(set: usize, options: &Options, number: u32) -> Rules {
    let mut rules = Rules::default();
    rules.cubes = CubeSets::default().get(set, &dictionary::english::TILES);
    rules.deal(options, number_for(options, number));
    rules
}

#[test]
fn a_casual_player_beats_the_default_level_about_half_the_time() -> Result<()> {
    const GAMES: u32 = 400;
    let dictionary = built::dictionary(PROFILE.manifest)?;
    let mut random = Random::new(1);
    let mut wins = [0; Options::LEVELS as usize];
    let mut points = [0; Options::LEVELS as usize + 1];
    for number in 0..GAMES {
        let mut options = Options::DEFAULT;
        let score = casual_score(
            &words(&mut dealt(0, &options, number), &dictionary)?,
            &mut random,
        );
        points[wins.len()] += u32::from(score);
        for (level, wins) in (0..).zip(&mut wins) {
            options.set_level(level);
            let mut rules = dealt(0, &options, number);
            rules.settle(&dictionary, Default::default(), &mut |_, _| {});
            *wins += u32::from(score > rules.total(COMPUTER));
            points[usize::from(level)] += u32::from(rules.total(COMPUTER));
        }
    }
    let percent = wins.map(|wins| wins * 100 / GAMES);
    println!(
        "wins by level, %: {percent:?}; mean points by level, then the player's: {:?}",
        points.map(|sum| sum / GAMES)
    );
    assert!(
        (42..=58).contains(&percent[usize::from(Options::DEFAULT.level())]),
        "{percent:?}"
    );
    assert!(
        percent.is_sorted_by(|easier, harder| easier >= harder)
            && percent[0] > 75
            && percent[4] == 0
    );
    Ok(())
}

#[test]
fn at_unbeatable_the_palm_leaves_the_default_dictionarys_rude_words() -> Result<()> {
    let dictionary = built::dictionary(PROFILE.manifest)?;
    let mut options = Options::DEFAULT;
    options.set_level(Options::LEVELS - 1);
    let mut rules = dealt(0, &options, 1);
    rules.letters = *b"TITSXXXXXXXXCOCK";
    rules.phase = Phase::Playing;
    // The first pass tells the Palm how many words there are to choose from.
    rules.settle(&dictionary, Default::default(), &mut |_, _| {});
    let mut words = Vec::new();
    rules.settle(&dictionary, Default::default(), &mut |word, is_palms| {
        words.push(format!("{} {is_palms}", word.escape_ascii()));
    });
    assert_eq!(
        words,
        [
            "COCK false",
            "COX true",
            "ITS true",
            "TIT false",
            "TITS false"
        ]
    );
    Ok(())
}

#[test]
fn every_set_of_cubes_gives_boards_as_rich_as_asked() -> Result<()> {
    const BOARDS: u16 = 40;
    let dictionary = built::dictionary(PROFILE.manifest)?;
    for set in 0..SETS {
        for (choice, least) in (0..).zip(LEAST_WORDS) {
            let mut options = Options::DEFAULT;
            let mut total = 0;
            options[Setting::LeastWords] = choice;
            for number in 0..BOARDS {
                let mut rules = dealt(set, &options, number.into());
                rules.settle(&dictionary, Default::default(), &mut |_, _| {});
                // The poorest cubes seldom make the richest boards.
                let excused = rules.has_given_up() && (set, least) == (3, 150);
                assert!(
                    rules.words >= u16::from(least) || excused,
                    "set {set}: {} of {least}",
                    rules.words
                );
                total += rules.words;
            }
            println!(
                "set {}, at least {least}: a mean of {} words",
                set + 1,
                total / BOARDS
            );
        }
    }
    Ok(())
}

#[test]
fn a_level_sets_the_computers_options_and_they_are_kept() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.command('l')?;
    ["Casual", "Expert"]
        .iter()
        .try_for_each(|text| tap_text(&mut lockstep.palm, text))?;
    assert_says(&lockstep.palm, "3:00");
    tap_text(&mut lockstep.palm, "4")?;
    assert_says(&lockstep.palm, "Custom");
    tap_text(&mut lockstep.palm, "OK")?;
    lockstep.palm.command('l')?;
    ["Custom", "Beginner", "Cancel"]
        .iter()
        .try_for_each(|text| tap_text(&mut lockstep.palm, text))?;

    let mut expected = Options::DEFAULT;
    expected.set_level(3);
    expected[Setting::FourLetters] = 0;
    assert_eq!(
        read_record::<Options>(&mut lockstep.palm, &PROFILE, OPTIONS)?,
        expected
    );
    lockstep.come_back()?;
    lockstep.start_number(5)?;
    assert_eq!(lockstep.saved()?.1.options, expected);
    Ok(())
}
