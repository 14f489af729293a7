//! Every system call that an app can make. A Boolean is a `u8`; an error is a `u16`, 0 for success.

use crate::event::Event;
use crate::signature::{Signature, Value};
use crate::system::{DateTime, Opaque, Rect, SoundCommand};

macro_rules! traps {
    (@result) => { None };
    (@result $result:ty) => { Some(<$result>::SLOT) };
    ($($number:literal $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        /// A system call. Its value is the word that follows `trap #15`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        #[allow(missing_docs)]
        pub enum Trap {
            $($name = $number),*
        }

        impl Trap {
            /// Every call, in the order listed.
            pub const ALL: &[Trap] = &[$(Trap::$name),*];

            /// The call with this trap word, if it is one of these.
            pub const fn from_number(number: u16) -> Option<Trap> {
                match number {
                    $($number => Some(Trap::$name),)*
                    _ => None,
                }
            }

            /// Its name, arguments and result.
            pub const fn signature(self) -> Signature {
                match self {
                    $(Trap::$name => Signature {
                        name: stringify!($name),
                        arguments: &[$(<$type>::SLOT),*],
                        result: traps!(@result $($result)?),
                    }),*
                }
            }
        }

        // The build defines each of these from its signature.
        #[allow(missing_docs)]
        unsafe extern "C" {
            $(pub fn $name($($argument: $type),*) $(-> $result)?;)*
        }
    };
}

traps! {
    // Launch
    0xA08F SysAppStartup(info: *mut Opaque, previous: *mut Opaque, globals: *mut Opaque) -> u16;
    0xA090 SysAppExit(info: Opaque, previous: Opaque, globals: Opaque) -> u16;
    0xA27B FtrGet(creator: u32, feature: u16, value: *mut u32) -> u16;
    0xA2D1 PrefGetPreference(choice: u8) -> u32;

    // Events
    0xA11D EvtGetEvent(event: *mut Event, timeout: i32);
    0xA0A9 SysHandleEvent(event: *mut Event) -> u8;
    0xA1BF MenuHandleEvent(bar: Opaque, event: *mut Event, error: *mut u16) -> u8;
    0xA1C1 MenuEraseStatus(bar: Opaque);
    0xA17A FrmHandleEvent(form: Opaque, event: *mut Event) -> u8;

    // Forms
    0xA16F FrmInitForm(id: u16) -> Opaque;
    0xA170 FrmDeleteForm(form: Opaque);
    0xA171 FrmDrawForm(form: Opaque);
    0xA172 FrmEraseForm(form: Opaque);
    0xA174 FrmSetActiveForm(form: Opaque);
    0xA17C FrmGetWindowHandle(form: Opaque) -> Opaque;
    0xA180 FrmGetObjectIndex(form: Opaque, id: u16) -> u16;
    0xA182 FrmGetObjectType(form: Opaque, index: u16) -> u8;
    0xA183 FrmGetObjectPtr(form: Opaque, index: u16) -> Opaque;
    0xA185 FrmShowObject(form: Opaque, index: u16);
    0xA179 FrmSetFocus(form: Opaque, index: u16);
    0xA194 FrmCustomAlert(id: u16, first: *const u8, second: *const u8, third: *const u8) -> u16;
    0xA195 FrmHelp(id: u16);

    // Objects on a form
    0xA111 CtlGetValue(control: Opaque) -> i16;
    0xA112 CtlSetValue(control: Opaque, value: i16);
    0xA114 CtlSetLabel(control: Opaque, label: *const u8);
    0xA139 FldGetTextPtr(field: Opaque) -> *const u8;
    0xA14B FldGetTextLength(field: Opaque) -> u16;
    0xA15D FldInsert(field: Opaque, text: *const u8, length: u16) -> u8;
    0xA142 FldSetSelection(field: Opaque, from: u16, to: u16);
    0xA1B3 LstGetSelection(list: Opaque) -> i16;
    0xA1B7 LstSetSelection(list: Opaque, item: i16);
    0xA1B4 LstGetSelectionText(list: Opaque, item: i16) -> *const u8;
    0xA1B8 LstSetListChoices(list: Opaque, items: *const *const u8, count: i16);
    0xA1BA LstGetNumberOfItems(list: Opaque) -> u16;

    // Drawing
    0xA1FD WinSetDrawWindow(window: Opaque) -> Opaque;
    0xA200 WinGetDisplayWindow() -> Opaque;
    0xA226 WinDrawBitmap(bitmap: *const u16, x: i16, y: i16);
    0xA219 WinEraseRectangle(area: *const Rect, corner: u16);
    0xA21A WinInvertRectangle(area: *const Rect, corner: u16);
    0xA220 WinDrawChars(text: *const u8, length: i16, x: i16, y: i16);
    0xA164 FntSetFont(font: u8) -> u8;
    0xA16B FntCharsWidth(text: *const u8, length: i16) -> i16;

    // Time and sound
    0xA0F7 TimGetTicks() -> u32;
    0xA0F5 TimGetSeconds() -> u32;
    0xA0FC TimSecondsToDateTime(seconds: u32, date: *mut DateTime);
    0xA266 DateToAscii(month: u8, day: u8, year: u16, format: u8, text: *mut u8);
    0xA233 SndDoCmd(channel: Opaque, command: *const SoundCommand, no_wait: u8) -> u16;

    // Memory
    0xA013 MemPtrNew(size: u32) -> *mut u8;
    0xA012 MemChunkFree(pointer: *mut u8) -> u16;
    0xA021 MemHandleLock(handle: Opaque) -> *mut u8;
    0xA035 MemPtrUnlock(pointer: *const u8) -> u16;
    0xA02B MemHandleFree(handle: Opaque) -> u16;
    0xA02D MemHandleSize(handle: Opaque) -> u32;

    // Databases
    0xA045 DmFindDatabase(card: u16, name: *const u8) -> u32;
    0xA078 DmGetNextDatabaseByTypeCreator(first: u8, state: *mut [u16; 16], kind: u32, creator: u32, latest_only: u8, card: *mut u16, id: *mut u32) -> u16;
    0xA041 DmCreateDatabase(card: u16, name: *const u8, creator: u32, kind: u32, resources: u8) -> u16;
    0xA042 DmDeleteDatabase(card: u16, id: u32) -> u16;
    0xA046 DmDatabaseInfo(card: u16, id: u32, name: *mut u8, attributes: *mut u16, version: *mut u16, created: *mut u32, modified: *mut u32, backed_up: *mut u32, changes: *mut u32, app_info: *mut u32, sort_info: *mut u32, kind: *mut u32, creator: *mut u32) -> u16;
    0xA047 DmSetDatabaseInfo(card: u16, id: u32, name: *const u8, attributes: *const u16, version: *const u16, created: *const u32, modified: *const u32, backed_up: *const u32, changes: *const u32, app_info: *const u32, sort_info: *const u32, kind: *const u32, creator: *const u32) -> u16;
    0xA049 DmOpenDatabase(card: u16, id: u32, mode: u16) -> Opaque;
    0xA04A DmCloseDatabase(database: Opaque) -> u16;
    0xA04F DmNumRecords(database: Opaque) -> u16;
    0xA05B DmQueryRecord(database: Opaque, index: u16) -> Opaque;
    0xA059 DmNewHandle(database: Opaque, size: u32) -> Opaque;
    0xA052 DmAttachRecord(database: Opaque, index: *mut u16, record: Opaque, replaced: *mut Opaque) -> u16;
    0xA076 DmWrite(record: *mut u8, offset: u32, source: *const u8, count: u32) -> u16;
}
