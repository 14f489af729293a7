//! The same sources give the same bytes, wherever they are.

use std::fs;
use std::path::Path;

use anyhow::Result;
use device_build::{Builder, Edition, app_names, root};

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if from.is_file() {
            fs::copy(from, to)?;
        } else if name != "target" && name != ".git" {
            copy_sources(&from, &to)?;
        }
    }
    Ok(())
}

#[test]
#[ignore = "builds everything again from nothing; .ci/run includes it"]
fn a_copy_of_the_sources_builds_the_same_apps() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("another place");
    copy_sources(root(), &copy)?;
    let here = Builder::new()?;
    let there = Builder::with_folders(&copy, &folder.path().join("work"))?;
    for name in app_names()? {
        let same = here.app(&name, Edition::Full)?.prc == there.app(&name, Edition::Full)?.prc;
        assert!(same, "{name} differs");
    }
    Ok(())
}
