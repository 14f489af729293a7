//! A MAME process, driven through `remote.lua`. Only numbers are ever sent to it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::{Error, Result, Screen};
use launcher::Prerequisite;
use tempfile::TempDir;

use crate::rom::hardware::Hardware;

const SCRIPT: &str = "remote.lua";
const LOG: &str = "log";
const MAX_TEXT_LENGTH: u32 = 200;

/// Numbered as in `remote.lua`.
#[derive(Clone, Copy)]
pub enum Register {
    D0 = 1,
    Pc,
    Sp,
}

pub struct Mame {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    folder: TempDir,
}

impl Mame {
    pub fn start(hardware: &Hardware, image: &[u8]) -> Result<Self> {
        let program = launcher::find_program("mame")
            .ok_or_else(|| Error::Rom(Prerequisite::Mame.advice()))?;
        Self::spawn(Command::new(program), hardware, image)
            .map_err(|error| Error::Rom(format!("cannot start MAME: {error}")))
    }

    fn spawn(mut mame: Command, hardware: &Hardware, image: &[u8]) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let roms = folder.path().join(hardware.driver);
        fs::create_dir(&roms)?;
        fs::write(roms.join(hardware.file_name), image)?;
        fs::write(folder.path().join(SCRIPT), include_str!("remote.lua"))?;

        // Ctrl-C must not reach MAME, which has the only copy of the run's data.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut mame, 0);
        let mut process = mame
            .current_dir(&folder)
            .env("SDL_VIDEODRIVER", "dummy")
            .args([hardware.driver, "-bios", hardware.bios, "-rompath", "."])
            .args(["-video", "none", "-sound", "none", "-nothrottle"])
            .args(["-noreadconfig", "-noplugins", "-skip_gameinfo"])
            .args(["-autoboot_delay", "0", "-autoboot_script", SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path().join(LOG))?)
            .spawn()?;
        Ok(Self {
            requests: process.stdin.take().expect("it is piped"),
            replies: BufReader::new(process.stdout.take().expect("it is piped")),
            process,
            folder,
        })
    }

    pub fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        if length == 0 {
            return Ok(Vec::new());
        }
        self.ask("read", &[address, length])
    }

    pub fn read_long(&mut self, address: u32) -> Result<u32> {
        self.read(address, 4).map(big_endian)
    }

    pub fn read_text(&mut self, address: u32) -> Result<String> {
        let bytes = self.read(address, MAX_TEXT_LENGTH)?;
        let text = bytes.iter().take_while(|&&byte| byte != 0);
        Ok(text.map(|&byte| char::from(byte)).collect())
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        self.send_bytes("write", address, bytes)
    }

    /// Changes MAME's copy of the ROM.
    pub fn patch(&mut self, offset: u32, bytes: &[u8]) -> Result<()> {
        self.send_bytes("patch", offset, bytes)
    }

    pub fn register(&mut self, register: Register) -> Result<u32> {
        self.ask("get", &[register as u32]).map(big_endian)
    }

    pub fn set_register(&mut self, register: Register, value: u32) -> Result<()> {
        self.ask("set", &[register as u32, value]).map(drop)
    }

    pub fn set_touch(&mut self, touching: bool) -> Result<()> {
        self.ask("touch", &[touching.into()]).map(drop)
    }

    /// Lets time pass. Stops early, with the address, at an instruction that branches to itself.
    pub fn run(&mut self, milliseconds: u32) -> Result<Option<u32>> {
        let address = big_endian(self.ask("run", &[milliseconds])?);
        Ok((address != 0).then_some(address))
    }

    /// Runs up to an instruction that branches to itself, and counts the cycles, to the next 50 µs.
    pub fn count_cycles(&mut self, most_milliseconds: u32) -> Result<u32> {
        self.ask("count", &[most_milliseconds]).map(big_endian)
    }

    /// The last frame that the display showed, with its darker shades as black.
    pub fn screen(&mut self) -> Result<Screen> {
        let pixels = self.ask("pixels", &[])?;
        let (pixels, _) = pixels.as_chunks();
        Ok(Screen::from_fn(|x, y| {
            let pixel = pixels[y as usize * Screen::SIDE as usize + x as usize];
            let [_, red, green, blue] = u32::from_ne_bytes(pixel).to_be_bytes().map(u32::from);
            red + green + blue < 3 * 128
        }))
    }

    fn send_bytes(&mut self, request: &str, place: u32, bytes: &[u8]) -> Result<()> {
        let mut numbers = vec![place];
        numbers.extend(bytes.iter().map(|&byte| u32::from(byte)));
        self.ask(request, &numbers).map(drop)
    }

    fn ask(&mut self, request: &str, numbers: &[u32]) -> Result<Vec<u8>> {
        self.exchange(request, numbers).map_err(|error| {
            let log = fs::read_to_string(self.folder.path().join(LOG)).unwrap_or_default();
            Error::Rom(format!("MAME stopped ({error}):\n{}", log.trim_end()))
        })
    }

    fn exchange(&mut self, request: &str, numbers: &[u32]) -> io::Result<Vec<u8>> {
        self.requests
            .write_all(format!("{request} {numbers:?}\n").as_bytes())?;
        // MAME prints its own remarks to the same pipe.
        let length = (&mut self.replies)
            .lines()
            .map_while(io::Result::ok)
            .find_map(|line| line.strip_prefix("reply ")?.parse().ok())
            .ok_or(io::ErrorKind::UnexpectedEof)?;
        let mut reply = vec![0; length];
        self.replies.read_exact(&mut reply)?;
        Ok(reply)
    }
}

impl Drop for Mame {
    fn drop(&mut self) {
        // MAME has nothing to save, and its normal shutdown sometimes crashes.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn big_endian(bytes: Vec<u8>) -> u32 {
    bytes
        .iter()
        .fold(0, |value, &byte| value << 8 | u32::from(byte))
}
