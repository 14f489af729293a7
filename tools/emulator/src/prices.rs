//! What Palm OS's work costs, in cycles.
//!
//! Unless marked as an estimate, a price is the mean of a loop of calls on the Palm OS 3.3 ROM
//! under MAME, or a straight line fitted to such means. A call that draws pays [`call`] and then
//! for each thing drawn.

use embedded_graphics::primitives::Rectangle;
use palm_abi::traps::Trap;

/// Estimates, chosen so that whole forms cost about what they do on the ROM.
pub const SQUARE_FRAME: u32 = 40_000;
pub const ROUND_FRAME: u32 = 88_000;
pub const DIALOG_FRAME: u32 = 660_000;
pub const SQUARE_DIALOG_FRAME: u32 = 100_000;
/// The price for each object, when a form is searched or loaded.
pub const OBJECT_SEARCHED: u32 = 850;
pub const OBJECT_LOADED: u32 = 2_700;
pub const BYTE_WRITTEN: u32 = 16;
pub const CHARACTER_MEASURED: u32 = 135;

pub const fn call(trap: Trap) -> u32 {
    use Trap::*;
    match trap {
        WinDrawBitmap | WinEraseRectangle | WinInvertRectangle | WinDrawChars => 0,
        WinGetDisplayWindow => 320,
        TimGetTicks | DmNumRecords | FldGetTextPtr | CtlGetValue | FrmGetWindowHandle => 400,
        MenuEraseStatus | WinSetDrawWindow | FrmSetActiveForm => 500,
        FrmGetObjectPtr | LstGetSelectionText => 550,
        FntSetFont => 700,
        FntCharsWidth | MenuHandleEvent => 850,
        SysHandleEvent | FrmHandleEvent => 1_000,
        DmQueryRecord => 2_200,
        TimGetSeconds | FrmSetFocus => 2_600,
        MemHandleSize => 3_200,
        FtrGet | DmWrite => 4_800,
        TimSecondsToDateTime | DateToAscii => 6_100,
        SndDoCmd => 6_800,
        DmDatabaseInfo => 10_800,
        DmSetDatabaseInfo => 12_500,
        DmFindDatabase => 21_600,
        EvtGetEvent => 23_000,
        DmGetNextDatabaseByTypeCreator => 64_000,
        PrefGetPreference => 96_000,
        DmCreateDatabase => 165_000,
        // An app that only starts and asks for an event takes 311,000.
        SysAppStartup => 300_000,

        // Measured as pairs, and split by estimate.
        MemHandleLock | MemPtrUnlock => 4_300,
        MemPtrNew | MemChunkFree => 7_000,
        DmOpenDatabase | DmCloseDatabase => 17_500,
        DmNewHandle | MemHandleFree => 10_300,
        DmAttachRecord => 12_000,
        FrmInitForm | FrmDeleteForm => 17_000,

        // Estimates.
        FldGetTextLength | LstGetNumberOfItems | LstGetSelection | FrmGetObjectIndex => 400,
        FrmGetObjectType => 550,
        LstSetListChoices => 1_000,
        FrmDrawForm | FrmEraseForm | FrmShowObject => 2_700,
        CtlSetValue | CtlSetLabel | LstSetSelection | FldSetSelection => 2_700,
        FldInsert | DmDeleteDatabase => 100_000,
        SysAppExit => 50_000,
        FrmCustomAlert | FrmHelp => 100_000,
    }
}

/// A bitmap that starts on a word of the screen is copied by words, and any other shifted by bytes.
pub fn blit(area: Rectangle) -> u32 {
    let row = match area.top_left.x % 16 {
        0 => 90 + 28 * area.size.width.div_ceil(16),
        _ => 255 + 50 * area.size.width.div_ceil(8),
    };
    12_500 + row * area.size.height
}

pub fn fill(area: Rectangle) -> u32 {
    7_900 + (135 + 11 * area.size.width.div_ceil(8)) * area.size.height
}

pub fn text(length: usize) -> u32 {
    5_000 + 5_500 * length as u32
}
