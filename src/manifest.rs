//! What a game's `app.toml` says. The build writes one for each game, and lists them all in
//! `resources::GAMES`.

/// A game, and the files that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manifest {
    /// Its folder in `resources/`, which also names its `.prc` and stands for it in commands.
    pub folder: &'static str,
    /// Its name on the device.
    pub name: &'static str,
    /// Its creator id.
    pub creator: u32,
    /// The name of the database that holds its saved game and its scores.
    pub store_name: &'static str,
    /// Whether players get it.
    pub is_shipped: bool,
    /// The stack that it asks for, in bytes.
    pub stack: u32,
    /// Its score tables, by the names that they have in exported files.
    pub tables: &'static [&'static str],
    /// How many scores each holds.
    pub table_length: u8,
    /// What exported statistics call its best feat, unless that is a word.
    pub feat: &'static str,
    /// The dictionary that it comes with, if it is a word game.
    pub dictionary: Option<Dictionary>,
    /// The themes that it comes with.
    pub themes: &'static [Theme],
}

/// A default dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dictionary {
    /// The name of its `.pdb`.
    pub file: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// The word lists in `dictionary/lists/` that it is made from.
    pub lists: &'static [&'static str],
}

/// A theme that comes with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The name of its `.pdb`.
    pub file: &'static str,
    /// Its pictures, within the game's folder.
    pub folder: &'static str,
}

impl Manifest {
    /// The names of its data files.
    pub fn data_files(&self) -> impl Iterator<Item = &'static str> + use<> {
        let dictionary = self.dictionary.map(|dictionary| dictionary.file);
        dictionary
            .into_iter()
            .chain(self.themes.iter().map(|theme| theme.file))
    }
}
