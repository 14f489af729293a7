//! A player's life with a game, recorded once as short acts that tests replay with things going wrong.

use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use games::resources::shell::scores;
use games::shell::Stage;
use harness::autoplayer::Stylus;
use harness::monkey::{GAMES, Game, Holdings, Recorder};
use palm_emulator::{Command, Device, Icon, Model, Screen, Showing};
use palm_resources::database::Database;

use super::{device_with, stores};

/// Between them, the acts make each kind of write.
pub struct Story {
    /// The first launch, and the start of a game.
    pub beginning: Act,
    /// Moves, on a device that has a score and one of everything else.
    pub moves: Act,
    /// Adding a word, a player or a kept game.
    pub chores: Act,
    /// The end of that game, and the naming of its score.
    pub ending: Act,
    /// The dialogs that every game has.
    pub browsing: Act,
}

/// A launch, some input, and the way back to the launcher.
pub struct Act {
    pub name: &'static str,
    pub game: &'static Game,
    /// What was stored before it, and after.
    pub before: Vec<Database>,
    pub after: Vec<Database>,
    /// Each command, and what was then in front and on the screen.
    pub script: Vec<(Command, Showing, Screen)>,
}

/// How a replay differed from the recording.
#[derive(Debug, Default)]
pub struct Surprises {
    /// The ids of the alerts that the recording did not have.
    pub alerts: Vec<u16>,
    /// The first command after which the screen was not the same.
    pub other_screen: Option<usize>,
    /// Whether the form that it began on was still not the same when last seen at rest.
    pub ends_on_other_screen: bool,
}

impl Story {
    pub fn of(game: &'static Game) -> &'static Self {
        static STORIES: [OnceLock<Story>; GAMES.len()] = [const { OnceLock::new() }; _];
        let place = GAMES
            .iter()
            .take_while(|other| other.name != game.name)
            .count();
        STORIES[place].get_or_init(|| Self::record(game).context(game.name).unwrap())
    }

    pub fn acts(&self) -> [&Act; 5] {
        [
            &self.beginning,
            &self.moves,
            &self.chores,
            &self.ending,
            &self.browsing,
        ]
    }

    fn record(game: &'static Game) -> Result<Self> {
        let random = &mut Rng::with_seed(1);
        let mut do_chores =
            |palm: &mut dyn Device| game.chores.iter().try_for_each(|chore| chore(palm, random));
        let beginning = Act::record("beginning", game, Vec::new(), |palm| game.start(palm))?;

        let mut palm = device_with(game, &beginning.after)?;
        game.open(&mut palm)?;
        do_chores(&mut palm)?;
        game.open(&mut palm)?;
        score(game, &mut palm)?;
        game.finish(&mut palm, "ada")?;
        game.open(&mut palm)?;
        game.start(&mut palm)?;
        score(game, &mut palm)?;
        palm.leave()?;

        let moves = Act::record("moves", game, stores(&palm), |palm| (game.play)(palm, 2))?;
        let chores = Act::record("chores", game, stores(&palm), do_chores)?;
        let ending = Act::record("ending", game, brink(game, &moves.after)?, |palm| {
            game.finish(palm, "bo")
        })?;
        let browsing = Act::record("browsing", game, ending.after.clone(), browse)?;
        Ok(Self {
            beginning,
            moves,
            chores,
            ending,
            browsing,
        })
    }
}

fn score(game: &Game, palm: &mut Model) -> Result<()> {
    (game.play)(palm, game.moves_to_score)?;
    ensure!((game.standing)(palm)?.score > 0, "nothing was scored");
    Ok(())
}

/// What is stored two steps before the game in play ends.
fn brink(game: &Game, stored: &[Database]) -> Result<Vec<Database>> {
    let mut palm = device_with(game, stored)?;
    game.open(&mut palm)?;
    let mut history = Vec::new();
    while game.stage(&mut palm)? == Stage::Playing {
        ensure!(history.len() < 100, "the game does not end");
        history.push(stores(&palm));
        (game.concede)(&mut palm)?;
    }
    Ok(history.swap_remove(history.len().saturating_sub(2)))
}

fn browse(palm: &mut dyn Device) -> Result<()> {
    const CANCEL: (i16, i16) = (65, 147);
    palm.command('h')?;
    palm.press(scores::CLEAR_BOUNDS)?;
    palm.tap(CANCEL.0, CANCEL.1)?;
    palm.press(scores::NEXT_BOUNDS)?;
    palm.write("\n")?;
    for shortcut in ['t', 'a'] {
        palm.command(shortcut)?;
        palm.write("\n")?;
    }
    Ok(())
}

impl Act {
    fn record(
        name: &'static str,
        game: &'static Game,
        before: Vec<Database>,
        act: impl FnOnce(&mut dyn Device) -> Result<()>,
    ) -> Result<Self> {
        let mut palm = device_with(game, &before)?;
        let mut recorder = Recorder::new(&mut palm);
        game.open(&mut recorder)?;
        act(&mut recorder)?;
        recorder.tap_icon(Icon::Home)?;

        let (commands, mut palm) = (recorder.script, device_with(game, &before)?);
        let watch = |command: Command| {
            command.run(&mut palm)?;
            Ok((command, palm.showing(), palm.screenshot()?))
        };
        let script = commands.into_iter().map(watch).collect::<Result<_>>()?;
        Ok(Self {
            name,
            game,
            before,
            after: stores(&palm),
            script,
        })
    }

    /// A device that is ready for it.
    pub fn device(&self) -> Result<Model> {
        device_with(self.game, &self.before)
    }

    /// Each move, with the waiting that follows it.
    pub fn moves(&self) -> impl Iterator<Item = impl Iterator<Item = &Command>> {
        let is_wait = |command: &Command| matches!(command, Command::Wait(_));
        (self
            .script
            .chunk_by(move |one, next| !is_wait(&one.0) || is_wait(&next.0)))
        .map(|steps| steps.iter().map(|(command, ..)| command))
    }

    /// Replays it, and answers each unexpected alert with its last button: OK, Keep or Cancel.
    pub fn replay(&self, palm: &mut Model) -> Result<Surprises> {
        let mut surprises = Surprises::default();
        for (index, (command, showing, screen)) in self.script.iter().enumerate() {
            command
                .run(palm)
                .with_context(|| format!("at `{command}` in the {}", self.name))?;
            while let alert @ Showing::Alert(id) = palm.showing()
                && alert != *showing
            {
                ensure!(
                    surprises.alerts.len() < 50,
                    "alert {id} comes again and again"
                );
                surprises.alerts.push(id);
                palm.press(*palm.controls().last().context("an alert has a button")?)?;
            }
            let differs = palm.screenshot()? != *screen;
            if differs {
                surprises.other_screen.get_or_insert(index);
            }
            if matches!(command, Command::Wait(_)) && *showing == self.script[0].1 {
                surprises.ends_on_other_screen = differs;
            }
            if palm.running().is_none() {
                break;
            }
        }
        palm.leave()?;
        Ok(surprises)
    }
}

/// Launches a game, which must have no complaint, and reads what it has stored.
pub fn reopen(game: &Game, palm: &mut Model) -> Result<Holdings> {
    palm.launch(game.name)?;
    ensure!(
        matches!(palm.showing(), Showing::Form(_)),
        "the launch met {:?}",
        palm.text()
    );
    Holdings::read(palm, game)
}

/// What a game makes of these stores.
pub fn holdings_in(game: &Game, stored: &[Database]) -> Result<Holdings> {
    reopen(game, &mut device_with(game, stored)?)
}
