//! Short sessions with each game, recorded once. Tests replay them with faults injected.

use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use games::resources::shell::scores;
use games::shell::Stage;
use harness::games::GAMES;
use harness::monkey::{Game, PlayerData, Recorder};
use harness::stylus::Stylus;
use palm_emulator::{Command, Device, Icon, Model, Screen, Showing};
use palm_resources::database::Database;

use super::{device_with, stores};

/// Between them, these make each kind of write.
pub struct Recordings {
    /// The first launch, and the start of a game.
    pub beginning: Recording,
    /// Moves, on a device that has a score and one of everything else.
    pub moves: Recording,
    /// Adding a word, a player or a kept game.
    pub storing: Recording,
    /// The end of that game, and the naming of its score.
    pub ending: Recording,
    /// The dialogs that every game has.
    pub browsing: Recording,
}

/// A launch, some input, and the way back to the launcher.
pub struct Recording {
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
pub struct Differences {
    /// The ids of the alerts that the recording did not have.
    pub alerts: Vec<u16>,
    /// The first command after which the screen was not the same.
    pub other_screen: Option<usize>,
    /// Whether its first form still differed from the recording after the last wait there.
    pub ends_on_other_screen: bool,
}

impl Recordings {
    pub fn of(game: &'static Game) -> &'static Self {
        static RECORDINGS: [OnceLock<Recordings>; GAMES.len()] = [const { OnceLock::new() }; _];
        let place = GAMES
            .iter()
            .take_while(|other| other.name() != game.name())
            .count();
        RECORDINGS[place].get_or_init(|| Self::record(game).context(game.name()).unwrap())
    }

    pub fn all(&self) -> [&Recording; 5] {
        [
            &self.beginning,
            &self.moves,
            &self.storing,
            &self.ending,
            &self.browsing,
        ]
    }

    /// Those that store something.
    pub fn that_write(&self) -> Vec<&Recording> {
        let mut writing = vec![&self.beginning, &self.moves, &self.ending];
        if !self.storing.game.storing_actions.is_empty() {
            writing.push(&self.storing);
        }
        writing
    }

    fn record(game: &'static Game) -> Result<Self> {
        let random = &mut Rng::with_seed(1);
        let mut store_extras = |palm: &mut dyn Device| {
            game.storing_actions
                .iter()
                .try_for_each(|action| action(palm, random))
        };
        let beginning = Recording::record("beginning", game, Vec::new(), |palm| game.start(palm))?;

        let mut palm = device_with(game, &beginning.after)?;
        game.open(&mut palm)?;
        store_extras(&mut palm)?;
        game.open(&mut palm)?;
        score(game, &mut palm)?;
        game.finish(&mut palm, "ada")?;
        game.open(&mut palm)?;
        game.start(&mut palm)?;
        score(game, &mut palm)?;
        palm.leave()?;

        let moves = Recording::record("moves", game, stores(&palm), |palm| (game.play)(palm, 2))?;
        let storing = Recording::record("storing of extras", game, stores(&palm), store_extras)?;
        let ending = Recording::record(
            "ending",
            game,
            stored_near_end(game, &moves.after)?,
            |palm| game.finish(palm, "bo"),
        )?;
        let browsing = Recording::record("browsing", game, ending.after.clone(), browse)?;
        Ok(Self {
            beginning,
            moves,
            storing,
            ending,
            browsing,
        })
    }
}

fn score(game: &Game, palm: &mut Model) -> Result<()> {
    (game.play)(palm, game.moves_to_score)?;
    ensure!((game.state)(palm)?.score > 0, "nothing was scored");
    Ok(())
}

/// What is stored two steps before the game in play ends.
fn stored_near_end(game: &Game, stored: &[Database]) -> Result<Vec<Database>> {
    let mut palm = device_with(game, stored)?;
    game.open(&mut palm)?;
    let mut history = Vec::new();
    while game.stage(&mut palm)? == Stage::Playing {
        ensure!(history.len() < 100, "the game does not end");
        history.push(stores(&palm));
        (game.play_to_lose)(&mut palm)?;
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

impl Recording {
    fn record(
        name: &'static str,
        game: &'static Game,
        before: Vec<Database>,
        input: impl FnOnce(&mut dyn Device) -> Result<()>,
    ) -> Result<Self> {
        let mut palm = device_with(game, &before)?;
        let mut recorder = Recorder::new(&mut palm);
        game.open(&mut recorder)?;
        input(&mut recorder)?;
        recorder.tap_icon(Icon::Home)?;

        let commands = recorder.script;
        let mut palm = device_with(game, &before)?;
        let observe = |command: Command| {
            command.run(&mut palm)?;
            Ok((command, palm.showing(), palm.screenshot()?))
        };
        let script = commands.into_iter().map(observe).collect::<Result<_>>()?;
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
    pub fn replay(&self, palm: &mut Model) -> Result<Differences> {
        let mut differences = Differences::default();
        for (index, (command, showing, screen)) in self.script.iter().enumerate() {
            command
                .run(palm)
                .with_context(|| format!("at `{command}` in the {}", self.name))?;
            while let alert @ Showing::Alert(id) = palm.showing()
                && alert != *showing
            {
                ensure!(
                    differences.alerts.len() < 50,
                    "alert {id} comes again and again"
                );
                differences.alerts.push(id);
                palm.press(*palm.controls().last().context("an alert has a button")?)?;
            }
            let differs = palm.screenshot()? != *screen;
            if differs {
                differences.other_screen.get_or_insert(index);
            }
            if matches!(command, Command::Wait(_)) && *showing == self.script[0].1 {
                differences.ends_on_other_screen = differs;
            }
            if palm.running().is_none() {
                break;
            }
        }
        palm.leave()?;
        Ok(differences)
    }
}

/// Launches a game, which must show no alert, and reads what it has stored.
pub fn reopen(game: &Game, palm: &mut Model) -> Result<PlayerData> {
    palm.launch(game.name())?;
    ensure!(
        matches!(palm.showing(), Showing::Form(_)),
        "the launch met {:?}",
        palm.text()
    );
    PlayerData::read(palm, game)
}

/// What a game reads from these stores.
pub fn player_data_in(game: &Game, stored: &[Database]) -> Result<PlayerData> {
    reopen(game, &mut device_with(game, stored)?)
}
