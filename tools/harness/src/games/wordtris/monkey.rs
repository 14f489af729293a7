//! How the monkey plays WordTris, and what it checks in a saved game.

use super::bot::{losing_move, plan, tap_for};
use crate::stored::{self, dictionary_in_play, encode, saved_game};
use crate::stylus::Stylus;
use anyhow::{Result, ensure};
use games::resources::wordtris::play::{GRID, TIME};
use games::shell::{Session, Stage};
use games::wordtris::PROFILE;
use games::wordtris::rules::{Move, Phase, Rules, SIZE};
use palm_emulator::Device;

use crate::games::word_dialogs::{choose_dictionary, mark_word};
use crate::monkey::{Clock, ClockDisplay, Game, GameState, Progress};

/// WordTris, for the monkey and the tests.
pub static GAME: Game = Game {
    profile: &PROFILE,
    state,
    progress,
    decodes_saved_game: stored::decodes_as::<(Session, Rules)>,
    clear_timing: stored::clear_serial_and_clock::<Rules>,
    board: GRID,
    clock: Some(Clock {
        display: ClockDisplay::Clock(TIME),
        seconds_left: stored::seconds_left::<Rules>,
        switch_on: None,
    }),
    play,
    moves_to_score: 8,
    play_to_lose,
    storing_actions: &[mark_word],
    scenarios: &[choose_dictionary],
    choose_table: None,
    start_shortcut: 's',
    keys: b"1234512345123456789ccsbynuh\n",
    level_noun: Some("level"),
};

fn state(palm: &mut dyn Device) -> Result<GameState> {
    let (session, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    if session.stage != Stage::Title {
        check(&rules, session.stage)?;
    }
    Ok(GameState {
        session,
        level: rules.now.level,
        score: rules.now.score,
        words_found: 0,
        position: encode(&mut rules.now)?,
    })
}

fn progress(palm: &mut dyn Device) -> Result<Progress> {
    let (session, Rules { now, practice, .. }) = saved_game(palm, &PROFILE)?;
    let is_timed = !practice && !matches!(now.phase, Phase::Bonus | Phase::Over(_));
    Ok(Progress {
        session,
        counted_score: (!practice).then_some(now.score),
        timed_part: is_timed.then(|| now.level.to_be_bytes().into()),
    })
}

fn check(
    Rules {
        now, tiles, log, ..
    }: &Rules,
    stage: Stage,
) -> Result<()> {
    for &letter in (0..SIZE).flat_map(|column| now.grid.column(column)) {
        ensure!(
            tiles.get(letter).is_some(),
            "a letter on the grid is no tile"
        );
    }
    for &letter in &now.bag {
        let in_bag = now.bag.iter().filter(|&&other| other == letter).count();
        let dealt = tiles.get(letter).map_or(0, |tile| tile.count);
        ensure!(
            in_bag <= usize::from(dealt),
            "the bag holds a letter that was not dealt"
        );
    }
    ensure!(
        now.claim
            .is_none_or(|square| now.grid.letter(square).is_some()),
        "an empty square can be claimed"
    );
    let can_move = now.moves > 0 && now.waiting().is_some() && now.grid.free_squares() > 0;
    ensure!(
        now.phase != Phase::Placing || can_move,
        "the game waits for a move, and there is none"
    );
    ensure!(
        stage == Stage::Playing || matches!(now.phase, Phase::Over(_)),
        "a game that is not over is being summed up"
    );
    let words = (0..).map_while(|index| log.get(index));
    let points: u32 = words.map(|word| u32::from(tiles.points(word))).sum();
    ensure!(now.score >= points, "the score is less than its words");
    Ok(())
}

fn play(palm: &mut dyn Device, letters: usize) -> Result<()> {
    let (_, mut rules) = saved_game::<Rules>(palm, &PROFILE)?;
    let Some(words) = dictionary_in_play::<Rules>(palm, &PROFILE)? else {
        return Ok(());
    };
    for chosen in plan(&rules, &words, letters) {
        make(palm, &rules, Some(chosen))?;
        rules.play(chosen, &words);
    }
    Ok(())
}

fn play_to_lose(palm: &mut dyn Device) -> Result<()> {
    let (_, rules) = saved_game(palm, &PROFILE)?;
    make(palm, &rules, losing_move(&rules))
}

fn make(palm: &mut dyn Device, rules: &Rules, chosen: Option<Move>) -> Result<()> {
    Ok(match chosen.and_then(|chosen| tap_for(rules, chosen)) {
        Some(point) => palm.touch(point),
        None => palm.glance(),
    }?)
}
