//! The ROMs that we know, and the machine in MAME that runs each.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Error, Result};

pub const ROM_SIZE: usize = 2 << 20;

pub struct Hardware {
    pub description: &'static str,
    sha1: &'static str,
    pub driver: &'static str,
    pub bios: &'static str,
    pub file_name: &'static str,
    /// How many bytes to drop from the start of the file, for MAME's driver.
    skipped: usize,
    /// Palm OS assumes 100 ticks a second, but MAME's timers are a little off.
    pub ticks_per_second: u32,
}

const KNOWN: &[Hardware] = &[
    Hardware {
        description: "Palm Vx, OS 3.3, English",
        sha1: "6873d5fa99ac372f9587c769940c9b3ac1745a0a",
        // MAME's own Palm Vx does not start.
        driver: "palmm100",
        bios: "3.51e",
        file_name: "palmm100-351-en.rom",
        skipped: 0x8000,
        ticks_per_second: 122,
    },
    Hardware {
        description: "Palm IIIc, OS 4.0, English",
        sha1: "54321dcaedcc80de57a819cfd599d8d1b2e26eeb",
        driver: "palmiiic",
        bios: "4.0e",
        file_name: "palmiiic40-en.rom",
        skipped: 0,
        ticks_per_second: 82,
    },
];

/// Recognises a ROM file, and returns it as its driver wants it.
pub fn load(path: &Path) -> Result<(&'static Hardware, Vec<u8>)> {
    let mut image = Vec::new();
    File::open(path)
        .and_then(|file| file.take(ROM_SIZE as u64 + 1).read_to_end(&mut image))
        .map_err(|error| Error::Rom(format!("cannot read {}: {error}", path.display())))?;
    let sha1 = sha1_smol::Sha1::from(&image).digest().to_string();
    let Some(hardware) = KNOWN.iter().find(|known| known.sha1 == sha1) else {
        let known = KNOWN
            .iter()
            .map(|known| format!("\n  {} (SHA-1 {})", known.description, known.sha1));
        return Err(Error::Rom(format!(
            "{} is not one of the ROMs that can be run, which are:{}",
            path.display(),
            known.collect::<String>()
        )));
    };
    image.drain(..hardware.skipped);
    image.resize(ROM_SIZE, 0);
    Ok((hardware, image))
}
