//! `app.toml`, the one place that says that an app exists and what it is made of.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::constants::Module;
use crate::{database, source};

pub const FILE_NAME: &str = "app.toml";

/// An app's `app.toml`. `docs/resources.md` describes the keys.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs)]
pub struct Manifest {
    /// The name of its folder.
    #[serde(skip)]
    pub folder: String,
    #[serde(deserialize_with = "database_name")]
    pub name: String,
    #[serde(deserialize_with = "creator")]
    pub creator: [u8; 4],
    #[serde(default = "yes")]
    pub shipped: bool,
    #[serde(default)]
    pub uses: Vec<String>,
    #[serde(default)]
    pub editions: Vec<String>,
    pub limits: Limits,
    scores: Option<Scores>,
    dictionary: Option<Dictionary>,
    #[serde(default)]
    themes: Vec<Theme>,
}

/// What an app may use, in bytes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// The stack that it asks for.
    pub stack: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    tables: Vec<String>,
    length: u8,
    feat: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Dictionary {
    file: String,
    name: String,
    lists: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Theme {
    file: String,
    folder: String,
}

/// The manifests in the folders of `resources_dir`, in the order of the folders' names.
pub fn manifests(resources_dir: &Path) -> Result<Vec<Manifest>> {
    let mut manifests: Vec<Manifest> = Vec::new();
    for folder in source::sorted_entries(resources_dir)? {
        if folder.join(FILE_NAME).exists() {
            let manifest = Manifest::read(&folder)?;
            for other in &manifests {
                ensure!(
                    other.creator != manifest.creator && other.name != manifest.name,
                    "{} needs another name and creator than {} has",
                    folder.join(FILE_NAME).display(),
                    other.folder
                );
            }
            manifests.push(manifest);
        }
    }
    Ok(manifests)
}

impl Manifest {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        Ok(Self {
            folder: folder
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            ..source::read(&folder.join(FILE_NAME))?
        })
    }

    /// Adds its name and creator and, if it keeps scores and so is a game, all the rest.
    pub(crate) fn add_constants(&self, module: &mut Module) -> Result<()> {
        let Self {
            folder,
            name,
            shipped,
            ..
        } = self;
        let creator = u32::from_be_bytes(self.creator);
        module.string("name", "The app's name.", name)?;
        module.constant(
            "creator",
            "The app's creator id.",
            "u32",
            &creator.to_string(),
        )?;
        let Some(Scores {
            tables,
            length,
            feat,
        }) = &self.scores
        else {
            return Ok(());
        };

        let store_name = format!("{name}-{}", self.creator.escape_ascii());
        database::check_name(&store_name)?;
        let stack = self.limits.stack;
        let feat = feat.as_deref().unwrap_or("Best feat");
        let dictionary = match &self.dictionary {
            Some(Dictionary { file, name, lists }) => format!(
                "Some(crate::manifest::Dictionary {{ file: {file:?}, name: {name:?}, lists: &{lists:?} }})"
            ),
            None => "None".into(),
        };
        let theme = |Theme { file, folder }: &Theme| {
            format!("crate::manifest::Theme {{ file: {file:?}, folder: {folder:?} }},")
        };
        let themes: String = self.themes.iter().map(theme).collect();
        let value = format!(
            "crate::manifest::Manifest {{ folder: {folder:?}, name: {name:?}, creator: {creator}, \
             store_name: {store_name:?}, is_shipped: {shipped}, stack: {stack}, tables: &{tables:?}, \
             table_length: {length}, feat: {feat:?}, dictionary: {dictionary}, themes: &[{themes}] }}"
        );
        module.constant(
            "manifest",
            "The game's `app.toml`.",
            "crate::manifest::Manifest",
            &value,
        )
    }

    pub(crate) fn is_game(&self) -> bool {
        self.scores.is_some()
    }
}

fn yes() -> bool {
    true
}

fn database_name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let name = String::deserialize(input)?;
    database::check_name(&name).map_err(Error::custom)?;
    Ok(name)
}

fn creator<'de, D: Deserializer<'de>>(input: D) -> Result<[u8; 4], D::Error> {
    (String::deserialize(input)?.as_bytes().try_into())
        .map_err(|_| Error::custom("a creator is four ASCII characters"))
}
