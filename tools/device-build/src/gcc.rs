//! From C to a linked image. A run of gcc is skipped if its inputs have not changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use launcher::GCC;

use crate::image::Image;
use crate::system_calls;

const COMPILE_FLAGS: &[&str] = &[
    // Position-independent code, which finds addresses in a table at A5.
    "-msep-data",
    // These would bring in a trap, a library and tables that Palm OS does not have.
    "-fno-isolate-erroneous-paths-dereference",
    "-fno-stack-protector",
    "-fno-asynchronous-unwind-tables",
];

const LINK_FLAGS: &[&str] = &[
    "-m68000",
    "-nostdlib",
    "-static",
    "-Wl,--gc-sections,--build-id=none,-z,noexecstack",
    // The checks need the relocations, and the labels that end jump tables.
    "-Wl,--emit-relocs,--discard-none",
    "-Wa,--keep-locals",
];

/// A file's name and text.
type Input = (String, String);

/// Compiles `c` in `folder`, and links it with the assembly in `shim`.
pub fn build(shim: &Path, folder: &Path, c: &str) -> Result<Image> {
    let inputs = [
        input("app.c", c),
        input("traps.h", &system_calls::c_header()),
    ];
    let files = ["-include", "traps.h", "-S", "app.c"];
    let arguments = [translator::GCC_FLAGS, COMPILE_FLAGS, &files].concat();
    let assembly = String::from_utf8(run(folder, &inputs, &arguments, "gcc.s")?)?;
    link(folder, shim, &crate::compact(&assembly)?)
}

fn link(folder: &Path, shim: &Path, assembly: &str) -> Result<Image> {
    let inputs = [support(shim)?, vec![input("app.s", assembly)]].concat();
    let names = inputs.iter().map(|(name, _)| name.as_str());
    let mut arguments = [LINK_FLAGS, &["-T", "link.ld"]].concat();
    arguments.extend(names.filter(|name| name.ends_with(".s")));
    Image::parse(&run(folder, &inputs, &arguments, "app.elf")?)
}

/// The start-up code, the link script and the arithmetic helpers.
fn support(shim: &Path) -> Result<Vec<Input>> {
    let mut paths = crate::files_in(&shim.join("runtime"), "s")?;
    paths.extend([shim.join("start.s"), shim.join("link.ld")]);
    let mut inputs = vec![input("traps.inc", &system_calls::assembly_constants())];
    for path in paths {
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        inputs.push(input(&name, &text));
    }
    Ok(inputs)
}

fn input(name: &str, text: &str) -> Input {
    (name.to_owned(), text.to_owned())
}

/// Every name is relative to `folder`, so no path of this machine reaches the output.
fn run(folder: &Path, inputs: &[Input], arguments: &[&str], output: &str) -> Result<Vec<u8>> {
    let mut hasher = DefaultHasher::new();
    let compiler = launcher::find_program(GCC).and_then(|path| path.metadata().ok());
    let installed = compiler.and_then(|compiler| compiler.modified().ok());
    (inputs, arguments, installed).hash(&mut hasher);
    let fingerprint = hasher.finish().to_be_bytes();
    let stamp = folder.join(format!("{output}.stamp"));
    if fs::read(&stamp).is_ok_and(|last| last == fingerprint)
        && let Ok(bytes) = fs::read(folder.join(output))
    {
        return Ok(bytes);
    }

    fs::write(&stamp, [])?;
    for (name, text) in inputs {
        fs::write(folder.join(name), text)?;
    }
    let outcome = Command::new(GCC)
        .current_dir(folder)
        .args(arguments)
        .args(["-o", output])
        .output()
        .with_context(|| format!("cannot run {GCC}"))?;
    ensure!(
        outcome.status.success(),
        "{GCC} failed in {}:\n{}",
        folder.display(),
        String::from_utf8_lossy(&outcome.stderr).trim_end()
    );
    fs::write(&stamp, fingerprint)?;
    Ok(fs::read(folder.join(output))?)
}
