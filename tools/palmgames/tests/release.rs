//! `palmgames` as a stranger gets it, with no checkout and no compiler.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use device_files::Edition;
use palm_emulator::Screen;
use zip::ZipArchive;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// Cargo names its copies of a repository after this.
const REPOSITORY: &str = "palmgames-under-test";

#[test]
#[ignore = "builds everything again from nothing; .ci/run includes it"]
fn installed_or_unpacked_it_works_with_the_checkout_gone() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let installed = install_from_git(folder)?;
    use_it(&installed, &folder.join("installed user")).context("installed")?;

    run(&installed, folder, "release -o archives")?;
    fs::remove_file(installed)?;
    let platform = format!("{}-{}", std::env::consts::OS, std::env::consts::ARCH);
    let [games, program] = [
        format!("palm-games-{VERSION}"),
        format!("palmgames-{VERSION}-{platform}"),
    ];
    for name in [&games, &program] {
        let archive = File::open(folder.join(format!("archives/{name}.zip")))?;
        ZipArchive::new(archive)?.extract(folder)?;
        ensure!(folder.join(name).join("README.txt").is_file());
    }
    has_our_files(&folder.join(games)).context("in the players' archive")?;
    let unpacked = folder.join(program).join("palmgames");
    use_it(&unpacked, &folder.join("archive user")).context("unpacked")
}

/// Installs the working tree by way of a repository, and deletes all but the program.
fn install_from_git(folder: &Path) -> Result<PathBuf> {
    let repository = folder.join(REPOSITORY);
    let build = folder.join("build");
    copy_sources(Path::new(ROOT), &repository)?;
    let commit =
        "-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -m test";
    for arguments in ["init", "add .", commit] {
        output_of(
            Command::new("git")
                .current_dir(&repository)
                .args(arguments.split(' ')),
        )?;
    }
    output_of(
        Command::new(env!("CARGO"))
            .current_dir(folder)
            // Optimising would double the time, and change nothing that is tested here.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .args(["install", "--locked", "palmgames", "--root", ".", "--git"])
            .arg(format!("file://{}", repository.display()))
            .args([OsStr::new("--target-dir"), build.as_os_str()]),
    )?;

    let cache = PathBuf::from(std::env::var("CARGO_HOME")?).join("git");
    let copies = fs::read_dir(cache.join("checkouts"))?.chain(fs::read_dir(cache.join("db"))?);
    for copy in copies.collect::<Result<Vec<_>, _>>()? {
        if copy.file_name().to_string_lossy().starts_with(REPOSITORY) {
            fs::remove_dir_all(copy.path())?;
        }
    }
    fs::remove_dir_all(repository)?;
    fs::remove_dir_all(build)?;
    Ok(folder.join("bin/palmgames"))
}

fn use_it(program: &Path, home: &Path) -> Result<()> {
    copy_sources(
        &Path::new(ROOT).join("resources/behexed/themes/Garden"),
        &home.join("Mine"),
    )?;
    let run = |arguments: &str| run(program, home, arguments);
    assert_eq!(run("--version")?, format!("palmgames {VERSION}\n"));
    run("build")?;
    has_our_files(&home.join("dist"))?;

    fs::write(home.join("words.txt"), "tea\neat\nate\n")?;
    run("dict build words.txt -o words.pdb")?;
    assert_eq!(
        run("dict words words.pdb")?.to_lowercase(),
        "ate\neat\ntea\n"
    );
    run("theme build Mine -o mine.pdb")?;

    for driver in harness::games::GAMES {
        let game = driver.manifest().folder;
        if !driver.manifest().is_shipped {
            let refusal = run(&format!("monkey {game} --events 1")).unwrap_err();
            ensure!(refusal.to_string().contains("there is no game"), refusal);
            continue;
        }
        let start = driver.start_shortcut;
        let with = match driver.manifest().dictionary {
            Some(_) => "words.pdb",
            None => "mine.pdb",
        };
        let script = format!(
            "wait 500\nshot title.png\nkey command\nkey {start}\nwait 9000\nshot new.png\ntap 70 60\nwait 100\nshot moved.png"
        );
        fs::write(home.join("script.txt"), script)?;
        run(&format!(
            "play {game} --with {with} --saves saves --script script.txt"
        ))?;
        let [title, new, moved] = ["title", "new", "moved"]
            .map(|name| Screen::open_png(home.join(name).with_extension("png")).unwrap());
        ensure!(title != new && new != moved, "{game} did not play");
    }
    Ok(())
}

/// The same sources give the same bytes, wherever they are built.
fn has_our_files(folder: &Path) -> Result<()> {
    for (name, bytes) in device_files::all(Edition::Full)? {
        ensure!(fs::read(folder.join(&name))? == bytes, "{name} differs");
    }
    Ok(())
}

/// With no `PATH`, it cannot call on a compiler.
fn run(program: &Path, home: &Path, arguments: &str) -> Result<String> {
    let mut command = Command::new(program);
    command
        .current_dir(home)
        .env_clear()
        .env("HOME", home)
        .env("PATH", "");
    output_of(command.args(arguments.split(' ')))
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        // In a linked worktree `.git` is a file, and a copy of it leads to the real repository.
        if name == "target" || name == ".git" {
            continue;
        }
        let from = from.join(&name);
        let to = to.join(&name);
        if from.is_file() {
            fs::copy(from, to)?;
        } else {
            copy_sources(&from, &to)?;
        }
    }
    Ok(())
}

#[test]
fn the_copy_of_a_linked_worktree_does_not_lead_to_its_repository() -> Result<()> {
    let (worktree, copy) = (tempfile::tempdir()?, tempfile::tempdir()?);
    fs::write(worktree.path().join(".git"), "gitdir: elsewhere")?;
    fs::write(worktree.path().join("Cargo.toml"), "")?;
    copy_sources(worktree.path(), copy.path())?;
    assert!(copy.path().join("Cargo.toml").is_file());
    assert!(!copy.path().join(".git").exists());
    Ok(())
}
