//! Bogest's own records: players, options and cubes.

use anyhow::{Result, ensure};
use dictionary::english::TILES;
use games::bogest::cubes::{CubeSets, FACES, SETS};
use games::bogest::options::Options;
use games::bogest::players::{MAX_PLAYERS, Player, Players};
use games::bogest::solver::SQUARES;

use super::{Merge, Versions};
use crate::player_data::formats::options;
use crate::player_data::sheet::name;

pub fn merge_players(merge: &mut Merge, lists: Versions<&Players>) -> Result<Players> {
    let renamed = renamed_players(lists);
    let name_when_exported = |player: &Player| {
        let pair = renamed.iter().find(|(_, new)| new.name == player.name);
        pair.map_or(player, |(old, _)| old).name.clone()
    };
    let players = merge.rows(
        lists.map(|players| &players.0[..]),
        name_when_exported,
        |player| format!("the player {}", name::quoted(&player.name)),
        |Player { name, best }| format!("{} with {} and {}", name::quoted(name), best[0], best[1]),
        |merge, subject, player| Player {
            name: merge
                .value(subject, player.map(|player| &player.name), |text| {
                    name::quoted(text)
                })
                .clone(),
            best: [(0, "1 round"), (1, "4 rounds")].map(|(index, rounds)| {
                let scores = player.map(|player| player.best[index]);
                merge.value(subject, scores, |best| format!("{best} in {rounds}"))
            }),
        },
    );
    ensure!(
        players.len() <= MAX_PLAYERS,
        "with the players of both sides there are {}, and room for only {MAX_PLAYERS}. Remove some",
        players.len()
    );
    Ok(Players(players.into_iter().collect()))
}

/// Players as they were exported and as they are now called. A name is taken to be corrected if it has
/// gone from the text, and a new one has the same scores.
fn renamed_players(lists: Versions<&Players>) -> Vec<(&Player, &Player)> {
    let has = |players: &Players, player: &Player| {
        players.0.iter().any(|other| other.name == player.name)
    };
    let mut new: Vec<_> = lists.edited.0.iter().collect();
    new.retain(|player| !has(lists.exported, player));
    let mut pairs = Vec::new();
    for old in lists
        .exported
        .0
        .iter()
        .filter(|player| !has(lists.edited, player))
    {
        // If both names have been played under since, they are two people.
        let is_same = |player: &&Player| {
            player.best == old.best && !(has(lists.current, old) && has(lists.current, player))
        };
        if let Some(place) = new.iter().position(is_same) {
            pairs.push((old, new.remove(place)));
        }
    }
    pairs
}

pub fn merge_options(merge: &mut Merge, all: Versions<&Options>) -> Result<Options> {
    let mut merged = all.current.clone();
    for &(label, setting) in options::LINES.as_flattened() {
        let Some(setting) = setting else { continue };
        merged[setting] = merge.value(
            &format!("the option \"{label}\""),
            all.map(|options| options[setting]),
            |&value| options::spellings(setting).swap_remove(value.into()),
        );
    }
    Ok(merged)
}

pub fn merge_cubes(merge: &mut Merge, all: Versions<&CubeSets>) -> Result<CubeSets> {
    let mut merged = all.current.clone();
    for set in 0..SETS {
        // A set that is stored as supplied has to stay so, to go on following the dictionary.
        let stored = all.map(|sets| sets.0[set]);
        if stored.edited == stored.exported {
            continue;
        }
        if stored.current == stored.exported {
            merged.0[set] = stored.edited;
            continue;
        }
        let faces = all.map(|sets| sets.get(set, &TILES));
        let mut cubes = Vec::new();
        for cube in 0..SQUARES {
            cubes.extend(merge.value(
                &format!("cube {} of set {}", cube + 1, set + 1),
                faces.map(|faces| faces[cube * FACES..][..FACES].to_vec()),
                |faces| name::write(faces),
            ));
        }
        if cubes != faces.current {
            merged.0[set].copy_from_slice(&cubes);
        }
    }
    Ok(merged)
}
