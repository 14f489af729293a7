//! Whole games of WordTris, and claims on the fullest grids.

use std::cmp::Reverse;

use super::bot::{losing_move, plan as plan_moves, tap_for};
use crate::built;
use crate::stored::{replace_rules, saved_game};
use crate::stylus::Stylus;
use anyhow::{Context, Result, ensure};
use dictionary::Dictionary;
use games::random::Random;
use games::resources::shell::number;
use games::resources::wordtris::{automatic, bonus, offer, play, remove, title};
use games::wordtris::PROFILE;
use games::wordtris::rules::{Effect, Grid, Move, Phase, Rules, SIZE, Square};

use crate::bench::budget::{self, Unit};
use crate::bench::{App, Benchmark, LAUNCH, Plan, Probe, WAITING};
use crate::games::word_dialogs::change_dictionary;

type Words = Dictionary<Vec<Vec<u8>>>;

/// A level has 98 letters, so these go into the second.
const LETTERS_PER_LAUNCH: usize = 35;
const LAUNCHES: usize = 3;
const HARD_GRIDS: usize = 20;
/// Long enough for a letter to land and the game to be saved, in milliseconds.
const LANDING_TIME: u32 = 400;

/// WordTris's benchmark.
pub static BENCHMARK: Benchmark = Benchmark {
    app: App {
        manifest: PROFILE.manifest,
        title: title::FORM,
        prompts: &[offer::FORM, automatic::FORM, remove::FORM, bonus::FORM],
    },
    play,
};

fn play(probe: &mut Probe, plan: &Plan) -> Result<()> {
    let words = built::dictionary(PROFILE.manifest)?;
    for &number in &plan.numbers {
        let mut rules = start(probe, number, &words)?;
        for _ in 0..LAUNCHES {
            for chosen in plan_moves(&rules, &words, LETTERS_PER_LAUNCH) {
                make(probe, &mut rules, chosen, &words)?;
            }
            if rules.now.phase == Phase::Placing {
                probe.wait_seconds(WAITING, budget::WAITING, 5)?;
                probe.relaunch(LAUNCH, budget::LAUNCH, Some(play::GRID))?;
            }
        }
        lose(probe, &mut rules, &words)?;
    }
    probe.visit_dialogs(&[('w', "the dictionaries"), ('k', "Added and Struck")])?;
    claim_on_hard_grids(probe, plan.seed, &words)?;
    practise(probe, &words)?;

    if let Some(list) = plan.words {
        change_dictionary(probe, list)?;
        probe.enter_number(plan.numbers[0])?;
        probe.time(&format!("a new game, {}", list.name), |palm| {
            Ok(palm.press(number::PLAY_BOUNDS)?)
        })?;
        probe.relaunch(
            &format!("{LAUNCH}, {}", list.name),
            Unit::Cycles,
            Some(play::GRID),
        )?;
    }
    Ok(())
}

fn start(probe: &mut Probe, number: u32, words: &Words) -> Result<Rules> {
    probe.enter_number(number)?;
    probe.time("a new game", |palm| Ok(palm.press(number::PLAY_BOUNDS)?))?;
    let mut rules = Rules::default();
    rules.deal(words.tiles(), number);
    Ok(rules)
}

fn lose(probe: &mut Probe, rules: &mut Rules, words: &Words) -> Result<()> {
    while let Some(chosen) = losing_move(rules) {
        make(probe, rules, chosen, words)?;
    }
    let (_, saved): (_, Rules) = saved_game(&mut probe.palm, &PROFILE)?;
    ensure!(saved.now == rules.now, "the device played another game");
    probe.dismiss_dialogs()
}

fn make(probe: &mut Probe, rules: &mut Rules, chosen: Move, words: &Words) -> Result<()> {
    let at = tap_for(rules, chosen).context("that move is not a tap")?;
    let effect = rules.play(chosen, words);
    let name = match (effect, rules.now.phase) {
        (Effect::Placed(_) | Effect::Lifted(_), Phase::Placing) if !rules.practice => {
            let name = if let Effect::Placed(_) = effect {
                "dropping a letter"
            } else {
                "pushing a letter up"
            };
            let [down, rest] = probe.tap(
                &format!("{name}, until drawn"),
                budget::TAP,
                at,
                LANDING_TIME,
            )?;
            let whole = format!("{name}, with its frames and its save");
            probe.note(
                &whole,
                Unit::Cycles,
                down.cycles + rest.cycles,
                &[&down, &rest],
            );
            return Ok(());
        }
        (_, Phase::Over(_)) => "the last move, and the summary",
        (_, Phase::Bonus) => "a level's last move, and its bonus",
        (Effect::NextLevel, _) => "a new level",
        (_, Phase::Offering(_)) => "Claim, to the offer",
        (_, Phase::ClaimingItself(_)) => "a move, and the claim made for it",
        (Effect::Claimed(_), _) => "Accept, with its frames and its save",
        _ => "a move in practice, with its frames and its save",
    };
    probe.time(name, |palm| Ok(palm.touch(at)?))
}

/// The game looks for offers when it is first shown, so they cost the difference between resuming
/// it with a claim open and with none.
fn claim_on_hard_grids(probe: &mut Probe, seed: u32, words: &Words) -> Result<()> {
    let middle = Square {
        column: SIZE / 2,
        row: SIZE / 2,
    };
    let mut rules = start(probe, 1, words)?;
    for grid in hard_grids(seed, words) {
        rules.now.grid = grid;
        let mut resume_with = |claim| -> Result<_> {
            rules.now.claim = claim;
            probe.leave()?;
            replace_rules(&mut probe.palm, &PROFILE, &rules)?;
            probe.launch()?;
            let resume = probe.pen_down(play::GRID.center())?;
            probe.pen_up(0)?;
            Ok(resume)
        };
        let (open, closed) = (resume_with(Some(middle))?, resume_with(None)?);
        let cycles = open.cycles - closed.cycles;
        probe.note(
            "all offers for a claim, hardest grids",
            budget::OFFERS,
            cycles,
            &[&open],
        );
    }

    // The longest save, with the most letters to draw.
    let word = rules.now.grid.column(SIZE / 2).to_vec();
    for column in 1..SIZE {
        while let Some(square) = rules.now.grid.landing(column) {
            rules.now.grid.insert(square, b'V');
        }
    }
    (0..u8::MAX).for_each(|_| rules.log.add(&word, &rules.tiles));
    rules.now.words_made = u8::MAX.into();
    rules.now.level = 12;
    rules.now.score = 12_345;
    probe.leave()?;
    replace_rules(&mut probe.palm, &PROFILE, &rules)?;
    probe.launch()?;
    probe.relaunch(
        &format!("{LAUNCH}, after 255 words"),
        budget::LAUNCH,
        Some(play::GRID),
    )?;
    lose(probe, &mut rules, words)
}

/// Crosses of the five-letter words that hold the most words, with letters under them.
fn hard_grids(seed: u32, words: &Words) -> Vec<Grid> {
    let fives = words
        .words()
        .map(|word| word.letters)
        .filter(|word| word.len() == usize::from(SIZE));
    let mut fives: Vec<_> = fives.collect();
    let held = |word: &[u8]| -> u32 {
        (0..3)
            .map(|start| (words.word_lengths(&word[start..]) >> 3).count_ones())
            .sum()
    };
    fives.sort_by_key(|word| Reverse(held(word)));
    fives.truncate(10 * HARD_GRIDS);

    let mut random = Random::new(seed);
    let mut pick = || &fives[usize::from(random.below(fives.len() as u16))];
    let crosses =
        std::iter::repeat_with(|| (pick(), pick())).filter(|(across, down)| across[2] == down[2]);
    let fill = |(across, down): (&Vec<u8>, &Vec<u8>)| {
        let mut grid = Grid::default();
        for (column, &letter) in (0..).zip(across) {
            let letters = if column == SIZE / 2 {
                &down[..]
            } else {
                &[letter; 3]
            };
            for &letter in letters {
                grid.insert(
                    Square { column, row: 0 },
                    words.tiles()[usize::from(letter)].character,
                );
            }
        }
        grid
    };
    crosses.take(HARD_GRIDS).map(fill).collect()
}

fn practise(probe: &mut Probe, words: &Words) -> Result<()> {
    probe.trace(|palm| Ok(palm.press(title::PRACTICE_BOUNDS)?))?;
    let (_, mut rules): (_, Rules) = saved_game(&mut probe.palm, &PROFILE)?;
    for chosen in plan_moves(&rules, words, LETTERS_PER_LAUNCH) {
        if rules.now.phase == Phase::Placing {
            probe.time("Hint", |palm| Ok(palm.press(play::HINT_BOUNDS)?))?;
        }
        make(probe, &mut rules, chosen, words)?;
    }
    for (chosen, name) in [(Move::Undo, "Undo"), (Move::Skip, "Skip")] {
        let at = tap_for(&rules, chosen).context("that move is not a tap")?;
        rules.play(chosen, words);
        probe.time(name, |palm| Ok(palm.touch(at)?))?;
    }
    lose(probe, &mut rules, words)
}
