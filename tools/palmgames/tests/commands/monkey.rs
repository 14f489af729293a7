use crate::Folder;

#[test]
fn a_run_reports_what_it_missed_and_a_wrong_name_lists_the_games() {
    let folder = Folder::with(&[]);
    let [report, _] = folder.run("monkey behexed --events 50", "").unwrap();
    assert!(report.contains("events, no fault"), "{report}");
    assert!(report.contains("Not reached: alert shell.panic"));

    let error = folder.run("monkey chess", "").unwrap_err();
    assert!(error.contains("wordtris, bogest, behexed"), "{error}");
}
