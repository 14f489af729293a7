//! Makes a Behexed theme from a folder or a zip of images. `docs/themes.md` describes both ends.

mod art;
mod picture;
mod preview;
mod record;
mod settings;
mod source;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use dictionary::database::own_creator;
use games::behexed::theme::{FILE_KIND, NAME_SUFFIX, Theme};
use games::resources::GAMES;
use games::resources::behexed::title;
use palm_resources::database::{Database, MAX_NAME_LENGTH};
use palm_resources::{Font, text_width};

use record::Parts;
use source::Source;

/// A theme, converted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    /// What the device calls it.
    pub name: String,
    /// What its maker should look at.
    pub warnings: Vec<String>,
    record: Vec<u16>,
}

/// Converts the theme at `path`. Its name is `name`, or else the one that its settings give, or
/// else that of its folder.
pub fn build(path: &Path, name: Option<&str>) -> Result<Built> {
    convert(path, name).with_context(|| path.display().to_string())
}

fn convert(path: &Path, name: Option<&str>) -> Result<Built> {
    let mut source = Source::open(path)?;
    let mut parts = Parts::new();
    let settings_name = settings::add(&mut source, &mut parts)?;
    let mut warnings = art::add_icons(&mut source, &mut parts)?;
    art::add_optional_images(&mut source, &mut parts)?;

    let wanted = name
        .or(settings_name.as_deref())
        .unwrap_or(&source.name)
        .trim();
    let name = device_name(wanted);
    ensure!(
        !name.is_empty(),
        "the theme needs a name: give one with --name"
    );
    if name != wanted {
        warnings.push(format!(
            "the device will call it {name:?}: choose another name with --name"
        ));
    }
    Ok(Built {
        name,
        warnings,
        record: parts.record(),
    })
}

/// A database's name is plain ASCII, and the intro screen has only so much room for it.
fn device_name(wanted: &str) -> String {
    let mut name = deunicode::deunicode(wanted).replace(char::is_control, "");
    name.truncate(MAX_NAME_LENGTH - NAME_SUFFIX.len());
    while text_width(Font::Standard, name.as_bytes()) as u32 > title::THEME_NAME.size.width {
        name.pop();
    }
    name.trim().to_owned()
}

impl Built {
    /// The theme as the device reads it.
    pub fn theme(&self) -> Theme<'_> {
        Theme::new(&self.record)
    }

    /// The `.pdb` file to install. It has a creator of its own, so the launcher deletes it alone.
    pub fn pdb(&self) -> Result<Vec<u8>> {
        self.pdb_with_creator(own_creator(self.database_name().as_bytes()))
    }

    fn database_name(&self) -> String {
        format!("{}{NAME_SUFFIX}", self.name)
    }

    fn pdb_with_creator(&self, creator: [u8; 4]) -> Result<Vec<u8>> {
        let record = self
            .record
            .iter()
            .flat_map(|word| word.to_be_bytes())
            .collect();
        let database = Database::with_records(
            &self.database_name(),
            FILE_KIND.kind.to_be_bytes(),
            creator,
            vec![record],
        );
        Ok(database.to_bytes()?)
    }

    /// A PNG image of games in it, enlarged.
    pub fn preview(&self) -> Result<Vec<u8>> {
        preview::preview(self.theme())
    }
}

/// The file name and bytes of each theme that comes with a shipped game. `resources` holds the games'
/// folders. These themes have their game's creator, and so are deleted with it.
pub fn default_themes(resources: &Path) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut files = Vec::new();
    for game in GAMES.iter().filter(|game| game.is_shipped) {
        for theme in game.themes {
            let built = build(&resources.join(game.folder).join(theme.folder), None)?;
            files.push((
                theme.file,
                built.pdb_with_creator(game.creator.to_be_bytes())?,
            ));
        }
    }
    Ok(files)
}
