//! What must not lose data or panic: other runs, signals, wrong outputs and broken streams.

use std::fs;
use std::path::Path;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use crate::Folder;

/// Starts a game against no clock, makes a move, and then runs for longer than any test.
fn endless_script() -> String {
    "wait 500\ntap 80 144\nwait 500\ntap 10 30\nwait 500\nshot started.png\n".to_owned()
        + &"wait 4000000000\n".repeat(100_000)
}

fn sample(name: &str) -> Vec<u8> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/1.0.0");
    fs::read(samples.join(name)).unwrap()
}

/// A run of WordTris that is under way.
struct Playing(Child);

impl Playing {
    fn start(folder: &Folder) -> Self {
        fs::write(folder.path("endless.txt"), endless_script()).unwrap();
        let mut command = folder.command("play wordtris --saves saves --script endless.txt");
        let mut playing = Self(command.spawn().unwrap());
        while !folder.path("started.png").exists() {
            assert_eq!(playing.0.try_wait().unwrap(), None);
            sleep(Duration::from_millis(20));
        }
        playing
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn a_folder_in_play_takes_another_game_but_not_the_same_one_or_an_import() {
    let folder = Folder::with(&[("short.txt", "wait 500"), ("BOGPLAYR.TXT", "Al,1,2")]);
    let playing = Playing::start(&folder);
    let play = |game| folder.run(&format!("play {game} --saves saves --script short.txt"), "");
    let error = play("wordtris").unwrap_err();
    assert!(
        error.contains("WordTris is being played already"),
        "{error}"
    );
    play("bogest").unwrap();
    for output in ["saves", "saves/Bogest-RsBG.pdb"] {
        let error = folder
            .run(&format!("data import . -o {output}"), "")
            .unwrap_err();
        assert!(error.contains("is in use by"), "{error}");
    }
    drop(playing);
    play("wordtris").unwrap();
    folder.run("data import . -o saves", "").unwrap();
}

#[cfg(unix)]
#[test]
fn a_signal_ends_a_run_once_its_game_is_saved() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use games::shell::store::{SAVED_GAME, is_vacant};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use user_files::player_data::{Game, Owner, Store};

    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let folder = Folder::with(&[]);
        let mut playing = Playing::start(&folder);
        let kill = format!("kill -{signal} {}", playing.0.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(playing.0.wait().unwrap().signal(), Some(signal));
        let path = folder.path("saves/WordTris-RsWT.pdb");
        let store = Store::open(
            &path,
            Owner::Game(Game(&games::resources::wordtris::MANIFEST)),
        )
        .unwrap();
        assert!(!is_vacant(store.record(SAVED_GAME)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_saves_folder_is_refused_before_play() {
    let folder = Folder::with(&[("moves.txt", "shot early.png")]);
    // Not even root can make a file there.
    let error = folder
        .run("play wordtris --saves /proc --script moves.txt", "")
        .unwrap_err();
    assert!(error.contains("cannot keep saves in /proc"), "{error}");
    assert!(!folder.path("early.png").exists());
}

#[test]
fn no_command_overwrites_a_database_of_another_sort() {
    let folder = Folder::with(&[("words.txt", "cat"), ("shot.txt", "shot out/wordtris.prc")]);
    let theme = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources/behexed/themes/Garden");
    fs::create_dir_all(folder.path("out")).unwrap();
    fs::create_dir_all(folder.path("theme")).unwrap();
    for file in fs::read_dir(theme).unwrap().flatten() {
        fs::copy(file.path(), folder.path("theme").join(file.file_name())).unwrap();
    }
    fs::write(folder.path("bogest.pdb"), sample("bogest-rsbg.pdb")).unwrap();
    let save = sample("wordtris-rswt.pdb");
    let [dictionary, theme] = ["dictionary.pdb", "theme.pdb"].map(sample);
    for (command, path, bytes) in [
        ("dict build words.txt -o a.pdb", "a.pdb", &save[..]),
        ("dict build words.txt -o a.pdb", "a.pdb", &save[..90]),
        ("dict build words.txt -o a.pdb", "a.pdb", &theme),
        ("theme build theme -o a.pdb", "a.pdb", &save),
        ("theme build theme -o a.pdb", "a.pdb", &dictionary),
        ("theme build theme -o b.pdb", "b.preview.png", &save),
        ("build -o out", "out/wordtris.prc", &save),
        (
            "data export bogest.pdb -o out --force",
            "out/bogest.kept",
            &save,
        ),
        (
            "play wordtris --saves saves --script shot.txt",
            "out/wordtris.prc",
            &save,
        ),
    ] {
        fs::write(folder.path(path), bytes).unwrap();
        let error = folder.run(command, "").unwrap_err();
        assert!(
            error.contains(path) && error.contains("would be lost"),
            "{error}"
        );
        assert_eq!(fs::read(folder.path(path)).unwrap(), bytes);
    }
    folder.run("dict build words.txt -o a.pdb", "").unwrap();
    fs::write(folder.path("a.pdb"), theme).unwrap();
    folder.run("theme build theme -o a.pdb", "").unwrap();
}

#[test]
fn a_dictionary_of_release_1_that_is_given_for_a_run_is_not_kept() {
    let folder = Folder::with(&[("short.txt", "wait 3000")]);
    fs::write(folder.path("old.pdb"), sample("dictionary.pdb")).unwrap();
    folder
        .run(
            "play wordtris --with old.pdb --saves saves --script short.txt",
            "",
        )
        .unwrap();
    let saves = fs::read_dir(folder.path("saves")).unwrap().flatten();
    let labels =
        saves.filter_map(|file| palm_resources::database::Label::of_file(&file.path()).unwrap());
    let kinds = Vec::from_iter(labels.map(|label| label.kind));
    assert!(
        !kinds.is_empty() && kinds.iter().all(|kind| kind == b"Save"),
        "{kinds:?}"
    );
}

#[test]
fn a_closed_stream_changes_no_outcome() {
    let folder = Folder::with(&[("words.txt", "cat"), ("BOGPLAYR.TXT", "Al,1,2")]);
    for (arguments, code) in [
        ("solve pers/latg/sine/ters", 0),
        ("dict build words.txt -o words.pdb", 0),
        ("data import . -o mine.pdb", 0),
        ("--help", 0),
        ("dict info missing.pdb", 1),
        ("nonsense", 2),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = folder.command(arguments);
        command.stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(code), "{arguments}");
    }
}

#[test]
fn a_script_past_its_limits_is_refused() {
    let long_line = format!("up\ntext {}", "a".repeat(4_000));
    let folder = Folder::with(&[
        ("big.txt", &"\n".repeat(16_000_001)),
        ("wide.txt", &long_line),
    ]);
    for (script, why) in [
        ("big.txt", "big.txt: it is over the limit of 16 MB"),
        (
            "wide.txt",
            "wide.txt, line 2: it is over the limit of 4000 bytes",
        ),
    ] {
        let error = folder
            .run(
                &format!("play wordtris --saves saves --script {script}"),
                "",
            )
            .unwrap_err();
        assert!(error.contains(why), "{error}");
    }
}
