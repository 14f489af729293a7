//! How a call's arguments and result travel.

/// Where a value sits. Arguments are pushed last to first, and the caller pops them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The first byte of a two-byte slot; as a result, the low byte of D0.
    Byte,
    /// Two bytes; as a result, the low word of D0.
    Word,
    /// Four bytes; as a result, D0.
    Long,
    /// Four bytes; as a result, A0.
    Pointer,
}

/// One system call.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// Its name in Palm's SDK.
    pub name: &'static str,
    /// Its arguments, first to last.
    pub arguments: &'static [Slot],
    /// Its result, if it has one.
    pub result: Option<Slot>,
}

/// A Rust type that a system call can take or return.
pub trait Value {
    /// Where it sits.
    const SLOT: Slot;
}

macro_rules! values {
    ($($type:ty => $slot:ident),*) => {
        $(impl Value for $type {
            const SLOT: Slot = Slot::$slot;
        })*
    };
}

values!(u8 => Byte, u16 => Word, i16 => Word, u32 => Long, i32 => Long);

impl<T> Value for *const T {
    const SLOT: Slot = Slot::Pointer;
}

impl<T> Value for *mut T {
    const SLOT: Slot = Slot::Pointer;
}

impl Slot {
    /// The bytes that it takes on the stack.
    pub const fn size(self) -> u32 {
        match self {
            Self::Byte | Self::Word => 2,
            Self::Long | Self::Pointer => 4,
        }
    }
}
