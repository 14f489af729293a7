use std::fs;

use palm_resources::database::Database;

use crate::Folder;

#[test]
fn a_run_reports_what_it_missed_and_a_wrong_name_lists_the_games() {
    let folder = Folder::with(&[]);
    let [report, _] = folder.run("monkey behexed --events 50", "").unwrap();
    assert!(report.contains("events, no fault"), "{report}");
    assert!(report.contains("Not reached: alert shell.panic"));

    let error = folder.run("monkey chess", "").unwrap_err();
    for game in games::resources::GAMES {
        assert!(error.contains(game.folder), "{error}");
    }
}

#[test]
fn files_that_the_launcher_would_delete_together_are_a_failure() {
    let folder = Folder::with(&[]);
    let mut command = "monkey behexed --events 25000".to_owned();
    // With this many, the first deletion is nearly sure to be of one of them.
    for number in 0..30 {
        let name = format!("notes{number}");
        let file = Database::with_records(&name, *b"DATA", *b"Test", vec![vec![1]]);
        fs::write(folder.0.path().join(&name), file.to_bytes().unwrap()).unwrap();
        command += &format!(" --with {name}");
    }
    let error = folder.run(&command, "").unwrap_err();
    assert!(error.contains("also deleted \"notes"), "{error}");

    let error = folder
        .run("monkey behexed --with absent.pdb", "")
        .unwrap_err();
    assert!(error.contains("cannot read absent.pdb"), "{error}");
}
