//! The last two lines of `BOGSCORE.TXT`. How the original spelled them is lost, so a value that
//! cannot be read is skipped with a notice.

use anyhow::Result;
use games::bogest::OPTIONS;
use games::bogest::options::{Options, SECONDS, Setting};

use crate::player_data::Store;
use crate::player_data::draft::Draft;
use crate::player_data::sheet::{Row, Rows, number};

pub const PER_LINE: usize = 6;

/// What each value is called, and its setting. Options are always saved, so that switch has none.
pub const LINES: [[(&str, Option<Setting>); PER_LINE]; 2] = [
    [
        ("rounds", Some(Setting::FourRounds)),
        ("add words", Some(Setting::AddWords)),
        ("beep", Some(Setting::Beep)),
        ("save options", None),
        ("Q or QU", Some(Setting::Qu)),
        ("the player's seconds", Some(Setting::Seconds)),
    ],
    [
        ("3 letters", Some(Setting::ThreeLetters)),
        ("4 letters", Some(Setting::FourLetters)),
        ("5 letters", Some(Setting::FiveLetters)),
        ("6 letters", Some(Setting::SixLetters)),
        ("the computer's seconds", Some(Setting::ComputerSeconds)),
        ("disappearing", Some(Setting::Disappearing)),
    ],
];

const SWITCH: [&str; 2] = ["no", "yes"];
const OTHER_SWITCHES: [[&str; 2]; 5] = [
    ["n", "y"],
    ["off", "on"],
    ["false", "true"],
    ["f", "t"],
    ["0", "1"],
];

pub fn write(store: &Store) -> Rows {
    let options: Options = store.get(OPTIONS);
    let value = |&(_, setting): &(_, Option<Setting>)| match setting {
        Some(setting) => spellings(setting).swap_remove(options[setting].into()),
        None => SWITCH[1].into(),
    };
    LINES
        .iter()
        .map(|line| line.iter().map(value).collect())
        .collect()
}

pub fn read(rows: &[Row], draft: &mut Draft) -> Result<()> {
    let mut values = Vec::new();
    for (row, line) in rows.iter().zip(LINES) {
        if rows.len() != LINES.len() || row.width() > PER_LINE {
            let notice = format!(
                "line {} is skipped: options are two lines of {PER_LINE} values",
                row.line
            );
            draft.notices.push(notice);
            continue;
        }
        for (column, (name, setting)) in line.into_iter().enumerate() {
            let Some(setting) = setting else { continue };
            let cell = row.cell(column);
            match value_of(cell, setting) {
                Some(value) => values.push((setting, value as u8)),
                None => draft.notices.push(format!(
                    "line {}: {cell:?} is skipped, as the option \"{name}\" is one of {}",
                    row.line,
                    spellings(setting).join(", ")
                )),
            }
        }
    }
    draft.update(OPTIONS, |options: &mut Options| {
        values
            .iter()
            .for_each(|&(setting, value)| options[setting] = value);
    })
}

/// How each value of a setting is written, in order.
pub fn spellings(setting: Setting) -> Vec<String> {
    match setting {
        Setting::FourRounds => ["1", "4"].map(String::from).into(),
        Setting::Qu => ["Q", "QU"].map(String::from).into(),
        Setting::Seconds | Setting::ComputerSeconds => {
            SECONDS.map(|seconds| seconds.to_string()).into()
        }
        _ => SWITCH.map(String::from).into(),
    }
}

fn value_of(cell: &str, setting: Setting) -> Option<usize> {
    let cell = number::read::<u32>(cell).map_or(cell.into(), |number| number.to_string());
    let is_cell = |spelling: &str| spelling.eq_ignore_ascii_case(&cell);
    let ours = spellings(setting);
    ours.iter()
        .position(|spelling| is_cell(spelling))
        .or_else(|| {
            let mut others = OTHER_SWITCHES.into_iter().filter(|_| ours == SWITCH);
            others.find_map(|pair| pair.into_iter().position(is_cell))
        })
}
