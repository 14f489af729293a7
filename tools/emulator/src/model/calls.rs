//! Sends each call to the part of the model that answers it. The arguments `a` to `e` are in the
//! order of [`palm_abi::traps`].

use palm_abi::traps::Trap;

use super::processor::Arguments;
use super::{Halt, Model};
use crate::fault::FaultKind;
use crate::settings::is_failure_due;

/// Converts a handler's return value to the call's result. `()` means "no error".
trait Reply {
    fn reply(self) -> u32;
}

impl Reply for () {
    fn reply(self) -> u32 {
        0
    }
}

impl Reply for bool {
    fn reply(self) -> u32 {
        self.into()
    }
}

/// The first ROM version to have a call.
const fn introduced(trap: Trap) -> u32 {
    match trap as u16 {
        ..=0xA2B5 => 0x0100_0000,
        0xA2B6..=0xA306 => 0x0200_0000,
        _ => 0x0300_0000,
    }
}

impl Model {
    pub(super) fn answer(&mut self, trap: Trap, arguments: Arguments) -> Result<u32, Halt> {
        use Trap::*;

        if self.settings.rom_version < introduced(trap) {
            return Err(FaultKind::CallTooNew.into());
        }
        let writes = matches!(
            trap,
            DmCreateDatabase
                | DmDeleteDatabase
                | DmSetDatabaseInfo
                | DmNewHandle
                | DmWrite
                | DmAttachRecord
                | MemHandleFree
        );
        if writes && is_failure_due(&mut self.settings.cut_power) {
            return Err(Halt::PowerCut);
        }
        if let Some(refusal) = self.injected_database_error(trap, arguments) {
            return Ok(refusal);
        }

        let [a, b, c, d, e, ..] = arguments;
        Ok(match trap {
            SysAppStartup => self.app_startup([a, b, c])?.reply(),
            SysAppExit => self.app_exit([a, b, c])?.reply(),
            FtrGet => self.feature(a, b as u16, c)?,
            PrefGetPreference => self.preference(a as u8)?,

            EvtGetEvent => self.await_event(a, b as i32)?.reply(),
            SysHandleEvent => self.system_handle_event(self.read_event(a)?)?.reply(),
            MenuHandleEvent => self.menu_handle_event(a, self.read_event(b)?, c)?.reply(),
            MenuEraseStatus => {
                self.erase_menu_status();
                0
            }
            FrmHandleEvent => self.form_handle_event(a, self.read_event(b)?)?.reply(),

            FrmInitForm => self.load_form(a as u16)?,
            FrmDeleteForm => self.delete_form(a)?.reply(),
            FrmDrawForm => self.draw_form(a)?.reply(),
            FrmEraseForm => self.erase_form(a)?.reply(),
            FrmSetActiveForm => self.activate_form(a)?.reply(),
            FrmGetWindowHandle => self.ui.form(a).map(|_| a)?,
            FrmGetObjectIndex => self.object_index(a, b as u16)?,
            FrmGetObjectType => self.object_type(a, b as usize)?.into(),
            FrmGetObjectPtr => self.object_pointer(a, b as usize)?,
            FrmShowObject => self.show_object(a, b as usize)?.reply(),
            FrmSetFocus => self.set_focus(a, b as u16)?.reply(),
            FrmCustomAlert => self.open_alert(a as u16, [b, c, d])?.reply(),
            FrmHelp => self.open_help(a as u16)?.reply(),

            CtlGetValue => self.ui.control(a)?.on.reply(),
            CtlSetValue => self.set_control_value(a, b != 0)?.reply(),
            CtlSetLabel => self.set_control_label(a, b)?.reply(),
            FldGetTextPtr => self.ui.field(a)?.address,
            FldGetTextLength => self.ui.field(a)?.text.len() as u32,
            FldInsert => self.insert_in_field(a, b, c as usize)?.reply(),
            FldSetSelection => self.select_in_field(a, b as usize, c as usize)?.reply(),
            LstGetSelection => self.ui.list(a)?.selection as u32,
            LstGetNumberOfItems => self.ui.list(a)?.count as u32,
            LstSetSelection => self.select_in_list(a, (b as i16).into())?.reply(),
            LstGetSelectionText => self.ui.list(a)?.text((b as i16).into(), &self.memory)?,
            LstSetListChoices => self.set_list_choices(a, b, c as i16)?.reply(),

            WinSetDrawWindow => self.set_draw_window(a)?,
            WinGetDisplayWindow => super::drawing::DISPLAY_WINDOW,
            WinDrawBitmap => self.draw_bitmap(a, b as i16, c as i16)?.reply(),
            WinEraseRectangle => self.erase_rectangle(a, b)?.reply(),
            WinInvertRectangle => self.invert_rectangle(a, b)?.reply(),
            WinDrawChars => self
                .draw_characters(a, b as usize, c as i16, d as i16)?
                .reply(),
            FntSetFont => self.set_font(a as u8)?,
            FntCharsWidth => self.measure_characters(a, b as usize)?,

            TimGetTicks => self.clock.ticks(),
            TimGetSeconds => self.clock.seconds(),
            TimSecondsToDateTime => self.seconds_to_date_time(a, b)?.reply(),
            DateToAscii => self.format_date([a, b, c], d, e)?.reply(),
            SndDoCmd => self.play_sound(a, b)?.reply(),

            MemPtrNew => self.new_chunk(a)?,
            MemChunkFree => self.free_chunk(a)?.reply(),
            MemHandleLock => self.storage.lock(a, &mut self.memory)?,
            MemPtrUnlock => self
                .storage
                .unlock(self.storage.locked_at(a)?, &mut self.memory)?
                .reply(),
            MemHandleFree => self.storage.free_chunk(a)?.reply(),
            MemHandleSize => self.storage.contents(a)?.len() as u32,

            DmFindDatabase => self.find_database(a, b)?,
            DmGetNextDatabaseByTypeCreator => self.next_database(arguments)?,
            DmCreateDatabase => self.create_database(a, b, c, d, e != 0)?,
            DmDeleteDatabase => self.delete_database(a, b)?,
            DmDatabaseInfo => self.database_info(arguments)?.reply(),
            DmSetDatabaseInfo => self.set_database_info(arguments)?.reply(),
            DmOpenDatabase => self.open_database(a, b, c as u16)?,
            DmCloseDatabase => self.storage.close(a)?.reply(),
            DmNumRecords => self.storage.record_count(a)? as u32,
            DmQueryRecord => self.storage.query_record(a, b as usize)?,
            DmNewHandle => self.storage.new_chunk(a, b)?,
            DmAttachRecord => self.attach_record(a, b, c, d)?.reply(),
            DmWrite => self.write_record(a, b, c, d)?.reply(),
        })
    }
}
