//! Structures and constants that system calls take.

/// Something of the system's that we hold a pointer to and never look inside.
pub type Opaque = *mut core::ffi::c_void;

/// A timeout for `EvtGetEvent` that never comes.
pub const WAIT_FOREVER: i32 = -1;

/// The system's `RectangleType`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
#[expect(missing_docs)]
pub struct Rect {
    pub x: i16,
    pub y: i16,
    pub width: i16,
    pub height: i16,
}

/// The system's `SndCommandType`.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
#[expect(missing_docs)]
pub struct SoundCommand {
    pub command: u8,
    pub padding: u8,
    pub hertz: i32,
    pub milliseconds: u16,
    /// From 0 to 64.
    pub amplitude: u16,
}

/// The sound command that starts a tone and returns at once.
pub const SOUND_START_TONE: u8 = 3;

/// The system's `DateTimeType`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[expect(missing_docs)]
pub struct DateTime {
    pub second: i16,
    pub minute: i16,
    pub hour: i16,
    pub day: i16,
    pub month: i16,
    pub year: i16,
    pub weekday: i16,
}

/// The `PrefGetPreference` choice for the short date format.
pub const PREFERENCE_DATE_FORMAT: u8 = 2;
/// The `PrefGetPreference` choice for the game volume, from 0 to 64.
pub const PREFERENCE_GAME_VOLUME: u8 = 31;

/// What `FrmGetObjectType` says of a field.
pub const OBJECT_FIELD: u8 = 0;
/// What it says of a button, a push button, a checkbox or the trigger of a pop-up.
pub const OBJECT_CONTROL: u8 = 1;
/// What it says of a list.
pub const OBJECT_LIST: u8 = 2;
/// What `FrmGetObjectIndex` gives from Palm OS 4 for an id that the form lacks. Before that, it
/// stops the device.
pub const NO_SUCH_OBJECT: u16 = 0xFFFF;

/// The `DmOpenDatabase` mode for reading.
pub const MODE_READ: u16 = 1;
/// The `DmOpenDatabase` mode for reading and writing.
pub const MODE_READ_WRITE: u16 = 3;

/// The database attribute that says that it holds resources, not records.
pub const ATTRIBUTE_RESOURCES: u16 = 0x0001;
/// The database attribute that makes HotSync keep a copy.
pub const ATTRIBUTE_BACKUP: u16 = 0x0008;

/// The creator of the system's features.
pub const SYSTEM_CREATOR: u32 = u32::from_be_bytes(*b"psys");
/// The feature that holds the ROM's version.
pub const FEATURE_ROM_VERSION: u16 = 1;
/// The lowest ROM version that is Palm OS 3.0.
pub const ROM_VERSION_3_0: u32 = 0x0300_0000;
