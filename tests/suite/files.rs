//! The shipped files, as a reader that is not ours sees them.

use std::fs;
use std::process::Command;

use anyhow::Result;
use device_files::Edition;
use palm_resources::database::Database;

const DESCRIBE: &str = r#"
    Palm::PDB::RegisterPRCHandlers("Palm::Raw", "");
    my $file = Palm::PDB->new;
    $file->Load(shift);
    my @items = @{ $file->{resources} || $file->{records} };
    print join "|", @$file{qw(name type creator)}, map { length $_->{data} } @items;
"#;

#[test]
fn perls_palm_pdb_opens_every_file() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (name, bytes) in device_files::all(Edition::Full)? {
        let path = folder.path().join(&name);
        fs::write(&path, &bytes)?;
        let output = Command::new("perl")
            .args(["-MPalm::PDB", "-MPalm::Raw", "-e", DESCRIBE])
            .arg(path)
            .output()?;

        let ours = Database::parse(&bytes)?;
        let sizes = ours
            .resources()
            .iter()
            .map(|resource| &resource.data)
            .chain(ours.records());
        let sizes: String = sizes.map(|item| format!("|{}", item.len())).collect();
        let expected = format!(
            "{}|{}|{}{sizes}",
            ours.name,
            ours.kind.escape_ascii(),
            ours.creator.escape_ascii()
        );
        assert_eq!(
            String::from_utf8(output.stdout)?,
            expected,
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
    Ok(())
}

#[test]
fn players_get_the_shipped_games_and_no_other() -> Result<()> {
    let files = device_files::all(Edition::Full)?;
    for game in games::resources::GAMES {
        let app = format!("{}.prc", game.folder);
        for name in game.data_files().map(String::from).chain([app]) {
            assert_eq!(
                files.iter().any(|(file, _)| *file == name),
                game.is_shipped,
                "{name}"
            );
        }
    }
    Ok(())
}
