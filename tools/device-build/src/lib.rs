//! Builds an app for the device: Rust to LLVM IR, IR to C, C through gcc, checks, and a `.prc`.
//! `docs/building.md` describes each step.

mod check;
mod compactor;
mod gcc;
mod image;
mod instructions;
mod machine;
mod package;
mod rustc;
mod system_calls;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use launcher::Prerequisite;

pub use compactor::compact;
pub use image::{Image, Place, Symbol};
pub use machine::{Machine, Outcome};
pub use package::package;

/// Which build of an app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The whole game.
    Full,
    /// With the `demo` feature, if the app has a demo.
    Demo,
}

/// A built app.
pub struct App {
    /// The file to install.
    pub prc: Vec<u8>,
    /// Its code and symbols, for a size map or a profile.
    pub image: Image,
}

/// Builds apps from a source tree.
pub struct Builder {
    root: PathBuf,
    work: PathBuf,
}

impl Builder {
    /// A builder of this checkout, working in `target/device`, unless a tool is missing.
    pub fn new() -> Result<Self> {
        Self::with_folders(root(), &root().join("target/device"))
    }

    /// The same for the sources in `root`, with its intermediate files in `work`.
    pub fn with_folders(root: &Path, work: &Path) -> Result<Self> {
        for prerequisite in Prerequisite::FOR_DEVICE {
            ensure!(prerequisite.is_present(), prerequisite.advice());
        }
        Ok(Self {
            root: root.to_owned(),
            work: std::path::absolute(work)?,
        })
    }

    /// Builds the game whose folder in `resources/` has this name.
    pub fn app(&self, name: &str, edition: Edition) -> Result<App> {
        let resources_dir = self.root.join("resources");
        let has_demo = palm_resources::manifests(&resources_dir)?
            .iter()
            .any(|app| app.folder == name && app.editions.iter().any(|edition| edition == "demo"));
        let mut label = name.to_owned();
        let mut settings = vec![format!("app={name:?}")];
        if edition == Edition::Demo && has_demo {
            label += "-demo";
            settings.push(r#"edition="demo""#.into());
        }
        self.build(&label, "games", &settings, &resources_dir.join(name))
    }

    /// Builds an app from a package of the workspace and the folder that has its `app.toml`.
    pub fn build(
        &self,
        label: &str,
        package_name: &str,
        settings: &[String],
        folder: &Path,
    ) -> Result<App> {
        let build = || -> Result<App> {
            let c = translator::translate(&self.llvm_ir(label, package_name, settings)?)?;
            let image = self.link(label, &c)?;
            let (Some(resources_dir), Some(name)) = (folder.parent(), folder.file_name()) else {
                bail!("{} is no app's folder", folder.display());
            };
            let prc = package(
                &image,
                palm_resources::compile(resources_dir, &name.to_string_lossy())?,
            )?;
            Ok(App { prc, image })
        };
        build().with_context(|| format!("cannot build {label}"))
    }

    /// Compiles a package of the workspace as a whole program, with these `--cfg` settings.
    /// `label` names the folder for its files.
    pub fn llvm_ir(&self, label: &str, package: &str, settings: &[String]) -> Result<String> {
        let (target_dir, _lock) = self.folder("cargo")?;
        let ir = rustc::compile(&self.root, package, settings, &target_dir)?;
        let (folder, _lock) = self.folder(label)?;
        fs::write(folder.join("app.ll"), &ir)?;
        Ok(ir)
    }

    /// Compiles C that defines `palm_main`, links it, and checks that a Palm III can run the result.
    pub fn link(&self, label: &str, c: &str) -> Result<Image> {
        let (folder, _lock) = self.folder(label)?;
        let image = gcc::build(&self.root.join("palm"), &folder, c)?;
        fs::write(folder.join("sizes.txt"), size_map(&image))?;
        check::check(&image)?;
        Ok(image)
    }

    /// Tests build side by side, so a folder comes with a lock.
    fn folder(&self, label: &str) -> Result<(PathBuf, File)> {
        let folder = self.work.join(label);
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join("lock")))
            .with_context(|| format!("cannot write to {}", folder.display()))?;
        lock.lock()?;
        Ok((folder, lock))
    }
}

/// The top of the source tree.
pub fn root() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(2).expect("this crate is in tools/")
}

fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

/// A line for each function, constant and global, largest first.
pub fn size_map(image: &Image) -> String {
    let mut symbols: Vec<_> = image.symbols.iter().collect();
    symbols.sort_by_key(|symbol| Reverse(symbol.size));
    let line = |symbol: &Symbol| {
        let part = match symbol.place {
            Place::Code(offset) if offset < image.instructions_end => "code",
            Place::Code(_) => "constant",
            Place::Globals(_) => "global",
        };
        format!("{:6} {part:8} {}\n", symbol.size, symbol.name)
    };
    symbols.into_iter().map(line).collect()
}
