//! `palmgames dict`

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use dictionary::MAX_WORD_LENGTH;
use indicatif::{ProgressBar, ProgressFinish};
use launcher::note;
use user_files::word_list::{
    Built, Column, DictionaryFile, Encoding, Language, Options, Role, WordList,
};

use crate::output;

const STANDARD_INPUT: &str = "-";

/// Make a dictionary for WordTris and Bogest, or look inside one
#[derive(clap::Args)]
pub struct Dict {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Build(Box<Build>),
    /// Print a dictionary's words, one a line
    Words {
        /// The dictionary's .pdb
        file: PathBuf,
        /// Only those marked as familiar
        #[arg(long)]
        familiar: bool,
    },
    /// Describe a dictionary
    Info {
        /// The dictionary's .pdb
        file: PathBuf,
    },
}

/// Make a dictionary from word lists
#[derive(clap::Args)]
struct Build {
    /// Text, CSV or Hunspell files to merge; with none, or -, standard input
    #[arg(value_name = "LIST", default_value = STANDARD_INPUT, hide_default_value = true)]
    lists: Vec<PathBuf>,
    /// The .pdb to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What the device lists it as [default: the output file's name]
    #[arg(long)]
    name: Option<String>,
    /// Its alphabet and spelling rules: de, en, es, fr, it or nl
    #[arg(long, default_value = "en", value_parser = Language::find)]
    language: Language,
    /// Leave out the words of this list
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Mark the words of this list as familiar, for Bogest's easy levels
    #[arg(long, value_name = "FILE")]
    familiar: Vec<PathBuf>,
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_MIN_LENGTH, value_parser = length())]
    min_length: u8,
    /// The most letters in a word
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_MAX_LENGTH, value_parser = length())]
    max_length: u8,
    /// Leave out entries that start with a capital
    #[arg(long)]
    skip_names: bool,
    /// The encoding of files without a byte-order mark, such as windows-1252
    #[arg(long, default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
    /// The column of a table that holds the words, from 1, or all
    #[arg(long, value_name = "N")]
    column: Option<Column>,
}

fn length() -> clap::builder::RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=MAX_WORD_LENGTH as i64)
}

pub fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("try utf-8, windows-1252, iso-8859-15, macintosh or utf-16le")
}

impl Dict {
    pub fn run(self) -> Result<()> {
        match self.action {
            Action::Build(build) => build.run(),
            Action::Words { file, familiar } => {
                let file = read(&file, |input| DictionaryFile::read(input))?;
                let wanted = file.words().filter(|&(_, marked)| marked || !familiar);
                output::print_lines(wanted.map(|(word, _)| word))
            }
            Action::Info { file } => {
                let file = read(&file, |input| DictionaryFile::read(input))?;
                let familiar = file.words().filter(|&(_, familiar)| familiar).count();
                output::print_lines([format!("{file}\nFamiliar words: {familiar}")])
            }
        }
    }
}

impl Build {
    fn run(self) -> Result<()> {
        self.check()?;
        let name = match &self.name {
            Some(name) => name.clone(),
            None => user_files::word_list::name_for_file(&self.output, &self.language)?,
        };
        let built = self.build(&name)?;
        let description = DictionaryFile::read(&built.file[..])?;
        output::write_file(&self.output, &built.file)?;
        note!(
            "Wrote {}\n{description}\n{}",
            self.output.display(),
            built.summary
        );
        for warning in built.warnings {
            note!("warning: {warning}");
        }
        Ok(())
    }

    fn inputs(&self) -> impl Iterator<Item = (Role, &PathBuf)> {
        [
            (Role::Words, &self.lists),
            (Role::Excluded, &self.exclude),
            (Role::Familiar, &self.familiar),
        ]
        .into_iter()
        .flat_map(|(role, paths)| paths.iter().map(move |path| (role, path)))
    }

    fn check(&self) -> Result<()> {
        ensure!(
            self.min_length <= self.max_length,
            "--min-length is above --max-length"
        );
        if let Some(name) = &self.name {
            user_files::word_list::check_custom_name(name).context("choose another --name")?;
        }
        let piped = self
            .inputs()
            .filter(|(_, path)| *path == STANDARD_INPUT)
            .count();
        ensure!(piped <= 1, "standard input can be read only once");
        ensure!(
            piped == 0 || !io::stdin().is_terminal(),
            "name a word list, or pipe one in"
        );
        let output = self.output.canonicalize().ok();
        ensure!(
            output.is_none()
                || self
                    .inputs()
                    .all(|(_, path)| path.canonicalize().ok() != output),
            "{} is one of the lists, and would be overwritten",
            self.output.display()
        );
        Ok(())
    }

    fn build(&self, name: &str) -> Result<Built> {
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        let mut list = WordList::new(Options {
            language: self.language.clone(),
            lengths: self.min_length.into()..=self.max_length.into(),
            skip_names: self.skip_names,
            encoding: self.encoding,
            column: self.column,
        });
        for (role, path) in self.inputs() {
            progress.set_message(format!("Reading {}", describe(path)));
            read(path, |input| list.read(role, input))?;
        }
        progress.set_message("Packing the words");
        list.build(name).with_context(|| {
            let lists: Vec<_> = self.lists.iter().map(|path| describe(path)).collect();
            lists.join(", ")
        })
    }
}

/// The dictionary in a file, or else the one that comes with Bogest.
pub fn open_or_default(path: Option<&Path>) -> Result<DictionaryFile> {
    if let Some(path) = path {
        return read(path, |input| DictionaryFile::read(input));
    }
    let default = games::resources::bogest::MANIFEST.dictionary;
    let (_, bytes) = device_files::data()?
        .into_iter()
        .find(|(name, _)| default.is_some_and(|default| default.file == name))
        .context("this program was built without Bogest's dictionary")?;
    DictionaryFile::read(&bytes[..])
}

/// Runs `reader` on a file or standard input, and names that in any error.
fn read<T>(path: &Path, reader: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
    let result = if path == STANDARD_INPUT {
        reader(&mut io::stdin().lock())
    } else {
        File::open(path)
            .map_err(Into::into)
            .and_then(|mut file| reader(&mut file))
    };
    result.with_context(|| describe(path))
}

fn describe(path: &Path) -> String {
    if path == STANDARD_INPUT {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}
