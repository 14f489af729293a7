//! How the monkey plays Behexed, and what it checks in a saved game.

use super::bot::{next_swap, tap_for};
use crate::stored::{self, encode, saved_game};
use crate::stylus::Stylus;
use anyhow::{Result, ensure};
use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use games::behexed::PROFILE;
use games::behexed::rules::{Phase, Rules, Sequences};
use games::behexed::screen::layout::SCREEN;
use games::resources::behexed::{options, title};
use games::shell::store::{FIRST_FREE_INDEX, SAVED_GAME, Slot};
use games::shell::{Session, Stage};
use palm_emulator::Device;
use user_files::player_data::Store;

use crate::monkey::{Clock, ClockDisplay, Game, GameState, Progress};

/// Behexed, for the monkey and the tests.
pub static GAME: Game = Game {
    profile: &PROFILE,
    state,
    progress,
    decodes_saved_game: stored::decodes_as::<(Session, Rules)>,
    clear_timing,
    board: SCREEN,
    clock: Some(Clock {
        display: ClockDisplay::TimedScore(SCORE_DIGITS),
        seconds_left,
        switch_on: Some(switch_timer),
    }),
    play,
    moves_to_score: 3,
    play_to_lose,
    storing_actions: &[keep_game],
    scenarios: &[save_and_resume, |palm, _| switch_timer(palm)],
    choose_table: Some(choose_size),
    start_shortcut: 'p',
    keys: b"nsssh",
    level_noun: None,
};

const SCORE_DIGITS: Rectangle = Rectangle::new(Point::new(114, 146), Size::new(42, 10));
/// The longest cascade is over in this many glances, unless the game is paused.
const MAX_GLANCES: usize = 40;

fn state(palm: &mut dyn Device) -> Result<GameState> {
    let (session, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    check(&rules, session.stage)?;
    // Finish any fall on the host, since it needs no more input.
    rules.settle(false);
    Ok(GameState {
        session,
        level: 1,
        score: rules.score(),
        words_found: 0,
        position: encode(&mut rules)?,
    })
}

fn progress(palm: &mut dyn Device) -> Result<Progress> {
    let (session, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    let counted_score = (!rules.is_endless()).then_some(rules.score());
    // The timer changes only the score, and every move changes something else.
    rules.deduct(rules.score());
    Ok(Progress {
        session,
        counted_score,
        timed_part: Some(encode(&mut rules)?).filter(|_| rules.phase() == Phase::AtRest),
    })
}

/// The timer takes a point every two seconds.
fn seconds_left(store: &Store) -> Result<u32> {
    let (_, rules): (Session, Rules) = stored::start_of(store, SAVED_GAME)?;
    Ok(2 * rules.score())
}

/// The timer is off unless it is switched on, so only the serials vary.
fn clear_timing(store: &mut Store) -> Result<()> {
    let kept_game = Slot {
        index: FIRST_FREE_INDEX,
        ..SAVED_GAME
    };
    stored::clear_serial(store, SAVED_GAME)?;
    stored::clear_serial(store, kept_game)
}

fn check(rules: &Rules, stage: Stage) -> Result<()> {
    let is_exploding = Sequences::on(rules.board()).points > 0;
    match rules.phase() {
        Phase::AtRest => {
            ensure!(!is_exploding, "a sequence is left on a board at rest");
            ensure!(
                next_swap(rules).is_some(),
                "the game waits for a swap, and there is none"
            );
        }
        Phase::OpenFall | Phase::ClosedFall => ensure!(is_exploding, "icons fall for no sequence"),
        Phase::Stuck => ensure!(rules.is_endless(), "a game that should end is reshuffled"),
        Phase::Over => {}
    }
    ensure!(
        matches!(stage, Stage::Title | Stage::Playing) || rules.phase() == Phase::Over,
        "a game that is not over is being summed up"
    );
    Ok(())
}

fn settled(palm: &mut dyn Device) -> Result<Rules> {
    let mut glances = 0;
    loop {
        palm.glance()?;
        let (_, rules) = saved_game::<Rules>(palm, &PROFILE)?;
        if matches!(rules.phase(), Phase::AtRest | Phase::Over) || glances == MAX_GLANCES {
            return Ok(rules);
        }
        glances += 1;
    }
}

fn play(palm: &mut dyn Device, moves: usize) -> Result<()> {
    let mut rules = settled(palm)?;
    let mut turned = false;
    for _ in 0..moves {
        let Some(swap) = next_swap(&rules).filter(|_| rules.phase() == Phase::AtRest) else {
            break;
        };
        let mut expected = rules.clone();
        expected.swap(swap.from, swap.to);
        expected.settle(false);
        palm.touch(tap_for(&rules, turned, swap.from))?;
        palm.touch(tap_for(&rules, turned, swap.to))?;
        // Wait for the fall: the game saves only after it.
        palm.wait(1000 + 400 * u32::from(rules.board().side()))?;
        rules = settled(palm)?;
        // If the swap failed, the board may be turned on its side.
        turned ^= rules.board() != expected.board();
    }
    Ok(())
}

/// A hint, and the same again to end the game.
fn play_to_lose(palm: &mut dyn Device) -> Result<()> {
    Ok(palm.write("h")?)
}

fn keep_game(palm: &mut dyn Device, _: &mut Rng) -> Result<()> {
    Ok(palm.write("s")?)
}

/// Keeps a game, and ends it several times with other games between.
fn save_and_resume(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    GAME.start(palm)?;
    keep_game(palm, random)?;
    for _ in 0..random.u32(2..6) {
        play(palm, random.usize(..4))?;
        if random.u32(..4) == 0 {
            keep_game(palm, random)?;
        }
        GAME.return_to_title(palm, random)?;
        palm.command(if random.u32(..3) == 0 {
            GAME.start_shortcut
        } else {
            'r'
        })?;
    }
    Ok(())
}

fn switch_timer(palm: &mut dyn Device) -> Result<()> {
    Ok(palm.press(title::TIMER_BOUNDS)?)
}

fn choose_size(palm: &mut dyn Device, random: &mut Rng) -> Result<()> {
    use options::*;
    palm.command('o')?;
    palm.press([SIX_BOUNDS, SEVEN_BOUNDS, EIGHT_BOUNDS, NINE_BOUNDS][random.usize(..4)])?;
    Ok(palm.press(OK_BOUNDS)?)
}
