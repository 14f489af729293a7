//! Events, as `EvtGetEvent` delivers them.

/// The system's `EventType`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Event {
    /// One of [`kind`].
    pub kind: u16,
    /// Whether the pen is on the screen.
    pub pen_down: u8,
    /// Padding before Palm OS 3.5.
    pub tap_count: u8,
    /// The pen's column, relative to the active window.
    pub x: i16,
    /// The pen's row, relative to the active window.
    pub y: i16,
    /// Depends on the kind. A key has character, code and modifiers; most others start with an id.
    pub data: [u16; 8],
}

/// Kinds of event, named as in the SDK.
#[expect(missing_docs)]
pub mod kind {
    pub const NIL: u16 = 0;
    pub const PEN_DOWN: u16 = 1;
    pub const PEN_UP: u16 = 2;
    pub const PEN_MOVE: u16 = 3;
    pub const KEY_DOWN: u16 = 4;
    pub const WIN_ENTER: u16 = 5;
    pub const WIN_EXIT: u16 = 6;
    pub const CTL_ENTER: u16 = 7;
    pub const CTL_EXIT: u16 = 8;
    pub const CTL_SELECT: u16 = 9;
    pub const LST_ENTER: u16 = 11;
    pub const LST_SELECT: u16 = 12;
    pub const LST_EXIT: u16 = 13;
    pub const POP_SELECT: u16 = 14;
    pub const FLD_ENTER: u16 = 15;
    pub const MENU: u16 = 21;
    pub const APP_STOP: u16 = 22;
    pub const FRM_UPDATE: u16 = 26;
}

/// Characters that are not text.
#[expect(missing_docs)]
pub mod key {
    pub const BACKSPACE: u16 = 0x08;
    pub const NEWLINE: u16 = 0x0A;
    pub const PAGE_UP: u16 = 0x0B;
    pub const PAGE_DOWN: u16 = 0x0C;
    pub const LEFT: u16 = 0x1C;
    pub const RIGHT: u16 = 0x1D;
    pub const LOW_BATTERY: u16 = 0x101;
    pub const MENU: u16 = 0x105;
    pub const COMMAND: u16 = 0x106;
    pub const LAUNCHER: u16 = 0x108;
    pub const KEYBOARD: u16 = 0x109;
    pub const FIND: u16 = 0x10A;
    pub const CALCULATOR: u16 = 0x10B;
    pub const ALARM: u16 = 0x10D;
    pub const AUTO_OFF: u16 = 0x114;
    pub const BUTTON_1: u16 = 0x204;
    pub const BUTTON_4: u16 = 0x207;
    pub const POWER: u16 = 0x208;
}

/// Bits of a key event's modifiers.
pub mod modifier {
    /// The character is a command to the system, not text.
    pub const COMMAND: u16 = 0x08;
    /// The key is being held down.
    pub const AUTO_REPEAT: u16 = 0x40;
    /// This key switched the device on.
    pub const POWERED_ON: u16 = 0x100;
}
