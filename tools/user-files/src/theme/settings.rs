//! `theme.toml`: a theme's name, its preferred board and its sounds.

use anyhow::{Context, Result, bail, ensure};
use games::behexed::rules::SIDES;
use games::behexed::theme::{Part, Sound};
use games::shell::sound::MAX_NOTES;
use palm::TICKS_PER_SECOND;
use serde::Deserialize;

use crate::text::decode;
use crate::theme::record::Parts;
use crate::theme::source::Source;

/// In bytes. Parsing takes many times as much.
const MAX_FILE_SIZE: usize = 64_000;
const AUDIBLE_HERTZ: std::ops::RangeInclusive<u16> = 100..=8000;
const MILLISECONDS: std::ops::RangeInclusive<u16> = 10..=1000;

/// Hertz, or 0 for a rest, and milliseconds.
type Tune = Option<Vec<[u16; 2]>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    name: Option<String>,
    size: Option<u8>,
    sounds: Sounds,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sounds {
    select: Tune,
    refuse: Tune,
    explode: Tune,
    multi_swap: Tune,
    cascade: Tune,
    game_over: Tune,
}

/// Adds what the settings file holds, if there is one, and returns the name that it gives.
pub fn add(source: &mut Source, parts: &mut Parts) -> Result<Option<String>> {
    let Some(file) = source.read("theme", &["toml"])? else {
        return Ok(None);
    };
    parse(&file.bytes, parts).context(file.name)
}

fn parse(bytes: &[u8], parts: &mut Parts) -> Result<Option<String>> {
    ensure!(
        bytes.len() <= MAX_FILE_SIZE,
        "it is over the limit of {} KB",
        MAX_FILE_SIZE / 1000
    );
    let Ok(text) = decode(bytes, encoding_rs::UTF_8) else {
        bail!("it is not Unicode text: save it as UTF-8");
    };
    let Settings { name, size, sounds } = toml::from_str(&text)?;
    if let Some(size) = size {
        let (least, most) = SIDES.into_inner();
        ensure!(
            SIDES.contains(&size),
            "size is {size}, and must be {least} to {most}"
        );
        parts.set(Part::Side, vec![size.into()]);
    }
    for (key, sound, notes) in [
        ("select", Sound::Select, sounds.select),
        ("refuse", Sound::Refuse, sounds.refuse),
        ("explode", Sound::Explode, sounds.explode),
        ("multi_swap", Sound::MultiSwap, sounds.multi_swap),
        ("cascade", Sound::Cascade, sounds.cascade),
        ("game_over", Sound::GameOver, sounds.game_over),
    ] {
        if let Some(notes) = notes {
            parts.set(
                Part::Tune(sound),
                tune(&notes).with_context(|| format!("sounds.{key}"))?,
            );
        }
    }
    Ok(name)
}

fn tune(notes: &[[u16; 2]]) -> Result<Vec<u16>> {
    ensure!(
        notes.len() <= MAX_NOTES,
        "it has more than {MAX_NOTES} notes"
    );
    // An empty part would mean Classic's tune, so silence is one rest.
    let notes = if notes.is_empty() {
        &[[0, *MILLISECONDS.start()]]
    } else {
        notes
    };
    let mut words = Vec::new();
    for &[hertz, milliseconds] in notes {
        ensure!(
            (hertz == 0 || AUDIBLE_HERTZ.contains(&hertz)) && MILLISECONDS.contains(&milliseconds),
            "in [{hertz}, {milliseconds}], the hertz must be 0 or {} to {}, and the milliseconds {} to {}",
            AUDIBLE_HERTZ.start(),
            AUDIBLE_HERTZ.end(),
            MILLISECONDS.start(),
            MILLISECONDS.end(),
        );
        words.extend([hertz, milliseconds / (1000 / TICKS_PER_SECOND)]);
    }
    Ok(words)
}
