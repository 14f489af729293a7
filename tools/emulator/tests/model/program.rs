//! Just enough of an assembler to make test apps.

use std::path::Path;
use std::sync::LazyLock;

use palm_abi::signature::Slot;
use palm_abi::traps::Trap::{self, *};
use palm_emulator::{Device, Model, Result, Settings};
use palm_resources::database::{Database, Resource};

/// Offsets among the globals, which A5 points to.
pub const EVENT: u16 = 32;
pub const SCRATCH: u16 = 56;
pub const NAME: u16 = 64;
pub const FORM: u16 = 72;
pub const DATABASE: u16 = 76;
pub const HANDLE: u16 = 80;
pub const POINTER: u16 = 84;
pub const RESULT: u16 = 88;
/// Always 0, unless a call is told to write there.
pub const ZERO: u16 = 92;
const GLOBALS_SIZE: u32 = 128;

pub const APP: &str = "Probe";
/// The text at [`NAME`].
pub const STORE: &str = "Data";

static RESOURCES: LazyLock<Vec<Resource>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/model/resources");
    palm_resources::compile(&folder, "probe").unwrap().resources
});

/// The id of the app's only resource of a kind.
pub fn id_of(kind: &[u8; 4]) -> u16 {
    RESOURCES
        .iter()
        .find(|resource| &resource.kind == kind)
        .unwrap()
        .id
}

#[derive(Clone, Copy)]
pub enum Argument {
    Number(u32),
    AddressOf(u16),
    ValueOf(u16),
}
pub use Argument::*;

pub const NULL: Argument = Number(0);
pub const FOREVER: Argument = Number(u32::MAX);

#[derive(Clone, Default)]
pub struct Program(Vec<u16>);

impl Program {
    pub fn words(mut self, words: &[u16]) -> Self {
        self.0.extend(words);
        self
    }

    pub fn call(mut self, trap: Trap, arguments: &[Argument]) -> Self {
        let slots = trap.signature().arguments;
        assert_eq!(slots.len(), arguments.len(), "{trap:?}");
        let mut size = 0;
        for (slot, &argument) in slots.iter().zip(arguments).rev() {
            size += if matches!(slot, Slot::Byte | Slot::Word) {
                2
            } else {
                4
            };
            self = match (slot, argument) {
                (Slot::Byte, Number(byte)) => self.words(&[0x1F3C, byte as u16]), // move.b #,-(sp)
                (Slot::Word, Number(word)) => self.words(&[0x3F3C, word as u16]), // move.w #,-(sp)
                (_, Number(long)) => self.words(&[0x2F3C, (long >> 16) as u16, long as u16]),
                (_, AddressOf(global)) => self.words(&[0x486D, global]), // pea
                (_, ValueOf(global)) => self.words(&[0x2F2D, global]),   // move.l
            };
        }
        self.words(&[0x4E4F, trap as u16, 0x4FEF, size]) // trap #15; lea size(sp),sp
    }

    /// Calls, and keeps the result in a global.
    pub fn keep(self, global: u16, trap: Trap, arguments: &[Argument]) -> Self {
        let from_a0 = trap.signature().result == Some(Slot::Pointer);
        (self.call(trap, arguments)).words(&[if from_a0 { 0x2B48 } else { 0x2B40 }, global])
    }

    pub fn open_form(self) -> Self {
        self.keep(FORM, FrmInitForm, &[Number(id_of(b"tFRM").into())])
            .call(FrmSetActiveForm, &[ValueOf(FORM)])
            .call(FrmDrawForm, &[ValueOf(FORM)])
    }

    pub fn close_form(self) -> Self {
        (self.call(FrmEraseForm, &[ValueOf(FORM)])).call(FrmDeleteForm, &[ValueOf(FORM)])
    }

    pub fn open_store(self, mode: u16) -> Self {
        self.keep(DATABASE, DmFindDatabase, &[NULL, AddressOf(NAME)])
            .keep(
                DATABASE,
                DmOpenDatabase,
                &[NULL, ValueOf(DATABASE), Number(mode.into())],
            )
    }

    pub fn lock_record(self) -> Self {
        self.keep(HANDLE, DmQueryRecord, &[ValueOf(DATABASE), NULL])
            .keep(POINTER, MemHandleLock, &[ValueOf(HANDLE)])
    }

    /// Adds a record of the `size` bytes at a global to the front of the store, if there is room.
    pub fn log(self, global: u16, size: u32) -> Self {
        let fill = Self::default()
            .keep(POINTER, MemHandleLock, &[ValueOf(HANDLE)])
            .call(
                DmWrite,
                &[ValueOf(POINTER), NULL, AddressOf(global), Number(size)],
            )
            .call(MemPtrUnlock, &[ValueOf(POINTER)])
            .call(
                DmAttachRecord,
                &[ValueOf(DATABASE), AddressOf(ZERO), ValueOf(HANDLE), NULL],
            );
        self.open_store(3)
            .keep(HANDLE, DmNewHandle, &[ValueOf(DATABASE), Number(size)])
            .skip_if(BEQ, fill)
            .call(DmCloseDatabase, &[ValueOf(DATABASE)])
    }

    fn skip_if(self, branch: u16, skipped: Self) -> Self {
        (self.words(&[branch, 2 + 2 * skipped.0.len() as u16])).words(&skipped.0)
    }

    /// The usual event loop, up to `appStop`, which logs each event.
    pub fn event_loop(self, timeout: Argument) -> Self {
        let event = AddressOf(EVENT);
        let unless_handled = |first: Self, rest| first.words(&[0x4A00]).skip_if(BNE, rest); // tst.b d0
        let form = Self::default().call(FrmHandleEvent, &[ValueOf(FORM), event]);
        let menu = Self::default().call(MenuHandleEvent, &[NULL, event, AddressOf(SCRATCH)]);
        let system = (Self::default().call(EvtGetEvent, &[event, timeout]))
            .log(EVENT, 24)
            .call(SysHandleEvent, &[event]);
        let turn = unless_handled(system, unless_handled(menu, form)).words(&[0x0C6D, 22, EVENT]); // cmpi.w
        let back = (2 + 2 * turn.0.len() as u16).wrapping_neg();
        self.words(&turn.0).words(&[BNE, back])
    }

    /// The app that runs this between `SysAppStartup` and `SysAppExit`.
    pub fn app(self) -> Database {
        let code = Self::default()
            .words(&[0x4E56, 0xFFF4]) // link a6,#-12
            .words(&[
                0x486E,
                0xFFF4,
                0x486E,
                0xFFF8,
                0x486E,
                0xFFFC,
                0x4E4F,
                SysAppStartup as u16,
            ])
            .words(&self.0)
            .words(&[
                0x2F2E,
                0xFFF4,
                0x2F2E,
                0xFFF8,
                0x2F2E,
                0xFFFC,
                0x4E4F,
                SysAppExit as u16,
            ])
            .words(&[0x4E5E, 0x4E75]); // unlk a6; rts
        let name = [
            &[0, 0, 0, 0, 0, 0, 0, NAME as u8, 0x83],
            STORE.as_bytes(),
            &[0; 11],
        ];
        let resource = |kind: &[u8; 4], id, data| Resource {
            kind: *kind,
            id,
            data,
        };
        let mut resources = RESOURCES.clone();
        resources.extend([
            resource(b"code", 0, [GLOBALS_SIZE.to_be_bytes(), [0; 4]].concat()),
            resource(
                b"code",
                1,
                code.0.iter().flat_map(|word| word.to_be_bytes()).collect(),
            ),
            resource(b"data", 0, name.concat()),
        ]);
        Database::application(APP, *b"Prob", resources)
    }

    /// A device with this app, and a store of one record.
    pub fn install(self, settings: Settings) -> Result<Model> {
        let mut palm = Model::new(settings);
        palm.install(&Database::with_records(
            STORE,
            *b"DATA",
            *b"Prob",
            vec![vec![0; 24]],
        ))?;
        palm.install(&self.app())?;
        Ok(palm)
    }

    pub fn launch(self) -> Result<Model> {
        let mut palm = self.install(Settings::default())?;
        palm.launch(APP)?;
        Ok(palm)
    }
}

/// The offset in the code of a program's first word.
pub const START: u32 = 20;
const BNE: u16 = 0x6600;
const BEQ: u16 = 0x6700;

pub fn program() -> Program {
    Program::default()
}

/// An app that shows its form and logs its events.
pub fn form_app(timeout: Argument) -> Program {
    program().open_form().event_loop(timeout).close_form()
}

/// What the app has logged, oldest first, as words.
pub fn logged(palm: &mut Model) -> Vec<Vec<u16>> {
    let words = |record: &Vec<u8>| {
        record
            .as_chunks()
            .0
            .iter()
            .map(|&pair| u16::from_be_bytes(pair))
            .collect()
    };
    palm.export(STORE)
        .unwrap()
        .records()
        .iter()
        .rev()
        .skip(1)
        .map(words)
        .collect()
}
