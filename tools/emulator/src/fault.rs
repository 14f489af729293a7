//! What an app must not do. A real device ignores many of these, and fails later.

use std::fmt;

use palm_abi::traps::Trap;

/// The result of work done for the app.
pub(crate) type Checked<T = ()> = Result<T, FaultKind>;

/// What an app did wrong, and where. The model has been reset, but keeps its databases.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// What it did.
    pub kind: FaultKind,
    /// The last instruction that it ran in `code` 1, as an offset from the start.
    pub pc: u32,
    /// The call that it was in.
    pub call: Option<Trap>,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the app failed at code offset {:#x}", self.pc)?;
        if let Some(call) = self.call {
            write!(out, ", in {call:?}")?;
        }
        write!(out, ": {}", self.kind)
    }
}

/// The kinds of [`Fault`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum FaultKind {
    #[error("a word at an odd address")]
    OddAddress,
    #[error("address {0:#x} is in no live chunk")]
    WildAccess(u32),
    #[error("a write to storage or code, at {0:#x}")]
    ProtectedWrite(u32),
    #[error("a write past the end of a record")]
    RecordOverrun,
    #[error("a change to a database that is open for reading")]
    ReadOnlyDatabase,
    #[error("trap {0:#06X} is not one that the games use")]
    UnknownTrap(u16),
    #[error("this version of Palm OS lacks the call")]
    CallTooNew,
    #[error("{0:#06X} is not an instruction that an app on a 68000 may run")]
    IllegalInstruction(u16),
    #[error("division by zero")]
    DivideByZero,
    #[error("the stack overran, or left too little room for the system")]
    StackOverrun,
    #[error("{0} bytes of heap are more than a Palm III has")]
    HeapExhausted(u32),
    #[error("not a live {0}")]
    BadHandle(&'static str),
    #[error("no such object on the form, or one of another kind")]
    BadObject,
    #[error("{0}")]
    BadArgument(&'static str),
    #[error("resource {} {} is missing, damaged or of a kind not modelled", .0.escape_ascii(), .1)]
    BadResource([u8; 4], u16),
    #[error("a {0} was left behind")]
    Leak(&'static str),
    #[error("it stopped asking for events")]
    Hang,
    #[error("it did not stop when asked to")]
    WillNotStop,
}

/// Reports a bad argument unless `holds` is true.
pub(crate) fn require(holds: bool, complaint: &'static str) -> Checked {
    holds.then_some(()).ok_or(FaultKind::BadArgument(complaint))
}
