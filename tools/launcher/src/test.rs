//! `cargo palm test`: runs the tests, including ignored ones whose outside files are present.

use std::env;
use std::ffi::OsString;
use std::process::{ExitCode, Stdio};

use launcher::{Prerequisite, ROM_VARIABLE, note, test_roms};

use crate::{cargo, install};

/// Ignored tests that need files from outside the checkout.
struct Optional {
    /// It holds the files' paths.
    variable: &'static str,
    /// It is in the name of each test.
    mark: &'static str,
    what: &'static str,
}

static OPTIONAL: [Optional; 2] = [
    Optional {
        variable: ROM_VARIABLE,
        mark: "real_rom",
        what: "a ROM file",
    },
    Optional {
        variable: "ENABLE2K",
        mark: "enable2k",
        what: "that word list",
    },
];
/// With one of these, the user has said what to do about ignored tests.
const EXPLICIT: [&str; 3] = ["--ignored", "--include-ignored", "--list"];

pub fn run(arguments: &[OsString]) -> Result<ExitCode, String> {
    install::ensure(Prerequisite::DatabaseReader)?;
    if !test_roms().is_empty() {
        install::ensure(Prerequisite::Mame)?;
    }
    let mut test = cargo(["test", "--workspace"]);
    let mut marks = Vec::new();
    let mut notices = Vec::new();
    for &Optional {
        variable,
        mark,
        what,
    } in &OPTIONAL
    {
        let Some(paths) = env::var_os(variable).filter(|paths| !paths.is_empty()) else {
            notices.push(format!(
                "To run the `{mark}` tests, set {variable} to the path of {what}."
            ));
            continue;
        };
        // Each crate's tests run in that crate's folder.
        let paths = env::join_paths(env::split_paths(&paths).flat_map(std::path::absolute));
        test.env(
            variable,
            paths.map_err(|error| format!("{variable}: {error}"))?,
        );
        marks.push(mark);
    }

    let mut arguments = arguments.to_vec();
    let has = |arguments: &[OsString], flag: &str| arguments.iter().any(|given| given == flag);
    if !marks.is_empty() && !EXPLICIT.iter().any(|flag| has(&arguments, flag)) {
        if !has(&arguments, "--") {
            arguments.push("--".into());
        }
        let listing = cargo(["test", "--workspace"])
            .args(&arguments)
            .args(["--ignored", "--list"])
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| format!("cannot run cargo: {error}"))?;
        if !listing.status.success() {
            return Ok(ExitCode::FAILURE);
        }
        let listing = String::from_utf8_lossy(&listing.stdout);
        arguments.extend(include_marked(&listing, &marks).map(OsString::from));
    }
    let outcome = crate::run(test.args(arguments))?;
    notices.iter().for_each(|notice| note!("{notice}"));
    Ok(outcome)
}

/// The arguments that also run the ignored tests in `listing` whose names contain a mark. A name
/// filter would not work, since the harness runs every test that matches any filter.
fn include_marked<'a>(listing: &'a str, marks: &[&str]) -> impl Iterator<Item = &'a str> {
    let unmarked = (listing.lines())
        .filter_map(|line| line.strip_suffix(": test"))
        .filter(|name| !marks.iter().any(|mark| name.contains(mark)));
    ["--include-ignored"]
        .into_iter()
        .chain(unmarked.flat_map(|name| ["--skip", name]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ignored_tests_with_no_mark_stay_out() {
        let listing = "calls::on_real_roms: test\nsamples::make: test\n\n2 tests, 0 benchmarks\nenable2k: test\n";
        assert_eq!(
            Vec::from_iter(include_marked(listing, &["real_rom"])),
            [
                "--include-ignored",
                "--skip",
                "samples::make",
                "--skip",
                "enable2k"
            ]
        );
    }
}
