//! What `ui.toml` may say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Font;

pub fn read<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let parse = || anyhow::Ok(toml::from_str(&fs::read_to_string(file)?)?);
    parse().with_context(|| file.display().to_string())
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ui {
    pub form: BTreeMap<String, Form>,
    pub menu: BTreeMap<String, MenuBar>,
    pub alert: BTreeMap<String, Alert>,
    pub text: BTreeMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    pub title: Option<String>,
    pub dialog: Option<[u8; 4]>,
    pub square: bool,
    pub menu: Option<String>,
    pub default: Option<String>,
    /// Each is read as an [`Object`] later, so that an error can name it.
    pub objects: Vec<toml::Table>,
}

/// The keys that say what kind an object is.
pub const OBJECT_KINDS: [&str; 8] = [
    "area", "button", "checkbox", "field", "label", "list", "popup", "push",
];

/// An object, less the key that gives its kind and name.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Object {
    Area(Area),
    Button(Control),
    Checkbox(Control),
    Field(Field),
    Label(Label),
    List(List),
    Popup(Popup),
    Push(Control),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub at: [u8; 4],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Control {
    pub text: String,
    pub at: [u8; 4],
    #[serde(default)]
    pub font: Font,
    pub frame: Option<Frame>,
    #[serde(default)]
    pub group: u8,
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Frame {
    None = 0,
    Standard = 1,
    Bold = 2,
    Square = 3,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub at: [u8; 4],
    pub max: u8,
    #[serde(default)]
    pub digits: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    pub at: Vec<u8>,
    #[serde(default)]
    pub font: Font,
    pub align: Option<Align>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Centre,
    Right,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct List {
    pub at: [u8; 3],
    pub rows: u8,
    #[serde(default)]
    pub items: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Popup {
    pub at: [u8; 4],
    pub items: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MenuBar {
    pub menus: Vec<Menu>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Menu {
    pub title: String,
    /// Each is `"-"` or a [`Command`].
    pub items: Vec<toml::Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Command {
    pub item: String,
    pub text: String,
    pub key: Option<char>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alert {
    pub kind: AlertKind,
    pub title: String,
    pub message: String,
    pub buttons: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AlertKind {
    Information = 0,
    Confirmation = 1,
    Warning = 2,
    Error = 3,
}

pub fn sorted_entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| folder.display().to_string())
}
