//! `BOGCUBES.TXT`: five sets of sixteen cubes, a cube a line.

use anyhow::{Result, ensure};
use dictionary::english::TILES;
use games::bogest::CUBES;
use games::bogest::cubes::{CubeSet, CubeSets, FACES, SETS};
use games::bogest::solver::SQUARES;

use crate::player_data::draft::Draft;
use crate::player_data::sheet::{Row, Rows, name};
use crate::player_data::{Store, faces};

const LINES: usize = SETS * SQUARES;

/// The set that follows the dictionary is written as it is for English.
pub fn write(store: &Store) -> Rows {
    let sets: CubeSets = store.get(CUBES);
    let faces: Vec<_> = (0..SETS).flat_map(|set| sets.get(set, &TILES)).collect();
    faces
        .chunks(FACES)
        .map(|cube| vec![name::write(cube)])
        .collect()
}

pub fn read(rows: &[Row], draft: &mut Draft) -> Result<()> {
    let mut typed = Vec::new();
    for row in rows.iter().take(LINES + 1) {
        let cube: String = (0..row.width())
            .flat_map(|column| row.cell(column).split_whitespace())
            .collect();
        typed.extend(row.parse(|| faces(&cube, FACES))?);
    }
    ensure!(
        rows.len() == LINES,
        "line {}: there are {} cubes, and should be {LINES}: {SETS} sets of {SQUARES}",
        rows.get(LINES).or(rows.last()).map_or(1, |row| row.line),
        rows.len()
    );

    let exported: CubeSets = draft.exported.get(CUBES);
    let supplied = CubeSets::default();
    let mut sets = supplied.clone();
    for (set, cubes) in typed
        .as_chunks::<{ size_of::<CubeSet>() }>()
        .0
        .iter()
        .enumerate()
    {
        // A set that is left as supplied stays so, and the last goes on following the dictionary.
        if *cubes != supplied.get(set, &TILES) || *cubes == exported.0[set] {
            sets.0[set] = *cubes;
        }
    }
    draft.update(CUBES, |old: &mut CubeSets| old.clone_from(&sets))
}
