//! What `bench --profile` prints.

use std::fmt::Write;

use anyhow::Result;
use device_build::{Builder, Edition};
use games::manifest::Manifest;

use super::figure::{Figures, table};

/// The profile of each of a game's figures, and then its size map.
pub fn describe(game: &Manifest, figures: &Figures) -> Result<String> {
    let image = Builder::new()?.app(game.folder, Edition::Full)?.image;
    let mut text = String::new();
    for figure in figures.in_order() {
        let (mean, worst) = (figure.format(figure.mean()), figure.format(figure.worst()));
        writeln!(text, "## {}: mean {mean}, worst {worst}\n", figure.name)?;
        let rows = figure.profile.rows(&image);
        if !rows.is_empty() {
            writeln!(
                text,
                "{}\n",
                table(&["In the whole action", "Cycles", "Share"], rows)
            )?;
        }
    }
    write!(text, "## Bytes\n\n{}", device_build::size_map(&image))?;
    Ok(text)
}
