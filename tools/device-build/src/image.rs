//! Reads a linked app from its ELF file.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use object::elf::{R_68K_32, R_68K_GOT16O, R_68K_NONE, R_68K_PC8, R_68K_PC16, R_68K_PC32};
use object::{
    File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, Section,
    SymbolKind,
};

/// A linked app. Every place in it is an offset into its code or its globals.
pub struct Image {
    /// Instructions, then constants.
    pub code: Vec<u8>,
    /// Where the constants begin.
    pub instructions_end: usize,
    /// The globals that have a starting value.
    pub data: Vec<u8>,
    /// The size of all the globals.
    pub globals_size: usize,
    /// The pointers in `data`, by their place.
    pub pointers: BTreeMap<usize, Place>,
    /// Where in `data` start-up looks for the first pointer.
    pub first_pointer: usize,
    /// Functions, constants and globals, in order of place.
    pub symbols: Vec<Symbol>,
    labels: Vec<usize>,
}

/// An offset into one of an app's two parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// From the start of `code` 1.
    Code(usize),
    /// From A5.
    Globals(usize),
}

/// A function, a constant or a global.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// Its name in the C file.
    pub name: String,
    /// Where it starts.
    pub place: Place,
    /// Its size in bytes.
    pub size: usize,
}

impl Image {
    /// Reads an ELF file that was linked with `palm/link.ld`.
    pub fn parse(elf: &[u8]) -> Result<Self> {
        let file = File::parse(elf)?;
        let section = |name| {
            file.section_by_name(name)
                .with_context(|| format!("the linker made no {name}"))
        };
        let code = section(".code")?;
        let data = section(".data")?;
        let layout = Layout {
            code: code.address(),
            globals: data.address(),
        };
        let offset_of = |name| -> Result<usize> {
            let symbol = file
                .symbol_by_name(name)
                .with_context(|| format!("the linker made no {name}"))?;
            let (Place::Code(offset) | Place::Globals(offset)) = layout.place(symbol.address())?;
            Ok(offset)
        };
        check_position_independent(&file, &code, layout)?;

        let got = offset_of("palm_got_start")?..offset_of("palm_got_end")?;
        let stored = data
            .relocations()
            .filter(|(_, relocation)| relocation.flags() == kind(R_68K_32))
            .map(|(address, _)| (address - layout.globals) as usize);
        let mut pointers = BTreeMap::new();
        for at in got.step_by(4).chain(stored) {
            ensure!(at % 2 == 0, "a global holds a pointer at an odd address");
            let address = u32::from_be_bytes(data.data()?[at..at + 4].try_into()?);
            if address != 0 {
                pointers.insert(at, layout.place(address.into())?);
            }
        }

        let mut symbols = Vec::new();
        let mut labels = Vec::new();
        for symbol in file.symbols().filter(|s| s.section_index().is_some()) {
            let place = layout.place(symbol.address())?;
            if let Place::Code(offset) = place {
                labels.push(offset);
            }
            if matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Data) {
                symbols.push(Symbol {
                    name: symbol.name()?.to_owned(),
                    place,
                    size: symbol.size() as usize,
                });
            }
        }
        symbols.sort_by_key(|symbol| symbol.place);

        let last = section(".bss").unwrap_or(section(".data")?);
        Ok(Self {
            code: code.data()?.to_vec(),
            instructions_end: offset_of("palm_instructions_end")?,
            data: data.data()?.to_vec(),
            globals_size: (last.address() + last.size() - layout.globals) as usize,
            pointers,
            first_pointer: offset_of("palm_first_pointer")?,
            symbols,
            labels,
        })
    }

    /// The function or constant at `offset` in the code.
    pub fn symbol_at(&self, offset: usize) -> Option<&Symbol> {
        let after = self
            .symbols
            .partition_point(|symbol| symbol.place <= Place::Code(offset));
        self.symbols[..after].last()
    }

    pub(crate) fn describe(&self, offset: usize) -> String {
        let name = self.symbol_at(offset).map_or("", |symbol| &symbol.name);
        format!("{name} at code offset {offset:#x}")
    }

    pub(crate) fn label_after(&self, offset: usize) -> usize {
        let later = self.labels.iter().copied().filter(|&label| label > offset);
        later.min().unwrap_or(self.instructions_end)
    }
}

/// The addresses that the two parts were linked at.
#[derive(Clone, Copy)]
struct Layout {
    code: u64,
    globals: u64,
}

impl Layout {
    fn place(self, address: u64) -> Result<Place> {
        Ok(if let Some(offset) = address.checked_sub(self.globals) {
            Place::Globals(offset as usize)
        } else if let Some(offset) = address.checked_sub(self.code) {
            Place::Code(offset as usize)
        } else {
            bail!("address {address:#x} is outside the app")
        })
    }
}

/// Code runs in write-protected storage, so it cannot be relocated.
fn check_position_independent(file: &File, code: &Section, layout: Layout) -> Result<()> {
    for (_, relocation) in code.relocations() {
        let RelocationTarget::Symbol(index) = relocation.target() else {
            continue;
        };
        let target = file.symbol_by_index(index)?;
        let is_one_of = |kinds: &[u32]| kinds.iter().any(|&k| relocation.flags() == kind(k));
        let is_relative = is_one_of(&[R_68K_PC8, R_68K_PC16, R_68K_PC32])
            && matches!(layout.place(target.address()), Ok(Place::Code(_)));
        ensure!(
            is_relative || is_one_of(&[R_68K_NONE, R_68K_GOT16O]),
            "the code holds the absolute address of {:?}, and cannot be relocated",
            target.name()?
        );
    }
    Ok(())
}

fn kind(r_type: u32) -> RelocationFlags {
    RelocationFlags::Elf { r_type }
}
