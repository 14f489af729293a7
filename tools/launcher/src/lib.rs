//! What a checkout needs beyond Rust itself: whether each thing is there, and the command that installs it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Writes a line to standard error. Unlike `eprintln!`, it goes on if that is closed or full.
#[macro_export]
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

/// The cross compiler, as Homebrew or Debian names it.
pub const GCC: &str = if cfg!(target_os = "macos") {
    "m68k-elf-gcc"
} else {
    "m68k-linux-gnu-gcc"
};

/// Names the ROMs to test on: one path, or several separated as in `PATH`.
pub const ROM_VARIABLE: &str = "PALM_ROM";

/// Something that may have to be installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prerequisite {
    /// The source of `core`, which is compiled for the device.
    RustSource,
    /// [`GCC`].
    CrossCompiler,
    /// What `play` loads to open its window.
    WindowLibraries,
    /// Perl's `Palm::PDB`, with which the tests read our files independently.
    DatabaseReader,
    /// Runs real ROMs.
    Mame,
}

impl Prerequisite {
    /// What the device files cannot be built without.
    pub const FOR_DEVICE: [Self; 2] = [Self::RustSource, Self::CrossCompiler];

    /// Its name in a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::RustSource => "rust-src",
            Self::CrossCompiler => "the m68k gcc",
            Self::WindowLibraries => "the window's libraries",
            Self::DatabaseReader => "Perl's Palm::PDB",
            Self::Mame => "MAME",
        }
    }

    /// Whether this machine has it.
    pub fn is_present(self) -> bool {
        match self {
            Self::RustSource => rust_source().is_some_and(|core| core.is_dir()),
            Self::CrossCompiler => find_program(GCC).is_some(),
            // Only Debian is checked: macOS needs no libraries, and other desktops have them.
            Self::WindowLibraries => {
                find_program("dpkg-query").is_none()
                    || self
                        .debian_packages()
                        .iter()
                        .all(|&name| is_installed(name))
            }
            Self::DatabaseReader => output_of("perl", &["-MPalm::PDB", "-e", ""]).is_some(),
            Self::Mame => find_program("mame").is_some(),
        }
    }

    /// The packages that hold it on Debian; none if it does not come from there.
    pub fn debian_packages(self) -> &'static [&'static str] {
        match self {
            Self::RustSource => &[],
            Self::CrossCompiler => &["gcc-m68k-linux-gnu"],
            Self::WindowLibraries => &["libx11-6", "libxcursor1"],
            Self::DatabaseReader => &["libpalm-pdb-perl"],
            Self::Mame => &["mame"],
        }
    }

    /// The command that installs it on Debian, as root if it is `apt-get`.
    pub fn debian_command(self) -> Vec<&'static str> {
        match self.debian_packages() {
            [] => self.macos_command(),
            packages => {
                let install = ["apt-get", "install", "--yes", "--no-install-recommends"];
                [&install, packages].concat()
            }
        }
    }

    /// The command that installs it on macOS; empty if there is nothing to install.
    pub fn macos_command(self) -> Vec<&'static str> {
        match self {
            Self::RustSource => vec!["rustup", "component", "add", "rust-src"],
            Self::CrossCompiler => vec!["brew", "install", "m68k-elf-gcc"],
            Self::WindowLibraries => vec![],
            Self::DatabaseReader => vec!["cpan", "-T", "Palm::PDB"],
            Self::Mame => vec!["brew", "install", "mame"],
        }
    }

    /// Says that it is missing, and how to install it by hand.
    pub fn advice(self) -> String {
        let mut advice = format!("this needs {}. To install:", self.name());
        for (system, command) in [
            ("Debian", self.debian_command()),
            ("macOS", self.macos_command()),
        ] {
            if let Some(&program) = command.first() {
                let sudo = if program == "apt-get" { "sudo " } else { "" };
                advice += &format!("\n  on {system}: {sudo}{}", command.join(" "));
            }
        }
        advice
    }
}

/// The ROMs that [`ROM_VARIABLE`] names.
pub fn test_roms() -> Vec<PathBuf> {
    env::split_paths(&env::var_os(ROM_VARIABLE).unwrap_or_default())
        .filter(|path| !path.as_os_str().is_empty())
        .collect()
}

/// Looks on `PATH`, and where Debian puts games, which root's `PATH` leaves out.
pub fn find_program(name: &str) -> Option<PathBuf> {
    which::which(name)
        .or_else(|_| which::which(Path::new("/usr/games").join(name)))
        .ok()
}

/// What a program prints, if it runs and succeeds.
pub fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    let output = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    output.status.success().then_some(text)
}

fn rust_source() -> Option<PathBuf> {
    let rustc = env::var("RUSTC").unwrap_or_else(|_| "rustc".into());
    let sysroot = output_of(&rustc, &["--print", "sysroot"])?;
    Some(Path::new(&sysroot).join("lib/rustlib/src/rust/library/core"))
}

fn is_installed(package: &str) -> bool {
    output_of("dpkg-query", &["-Wf", "${db:Status-Status}\n", package])
        .is_some_and(|states| states.lines().any(|state| state == "installed"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_gives_the_command_for_each_system() {
        assert_eq!(
            Prerequisite::CrossCompiler.advice(),
            "this needs the m68k gcc. To install:
  on Debian: sudo apt-get install --yes --no-install-recommends gcc-m68k-linux-gnu
  on macOS: brew install m68k-elf-gcc"
        );
        assert!(!Prerequisite::RustSource.advice().contains("sudo"));
        assert!(!Prerequisite::WindowLibraries.advice().contains("macOS"));
    }
}
