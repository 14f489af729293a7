//! Hooks: a few instructions of ours that intercept some system calls.
//!
//! They live in the gap that MAME maps after the ROM, so they take nothing from the device's memory.
//! Wherever the processor loops on one instruction, MAME stops and the host takes over.

use crate::Result;
use palm_abi::traps::Trap;

use crate::rom::hardware::ROM_SIZE;
use crate::rom::mame::Mame;
use crate::rom::traps;

const ROM_START: u32 = 0x00C0_0000;
const GAP: u32 = ROM_START + ROM_SIZE as u32;
/// The system global that points to the table of system calls.
const TRAP_TABLE_POINTER: u32 = 0x122;

const WAIT: u32 = GAP;
/// Passed every tick while the app has nothing to do.
pub const IDLE_GATE: u32 = WAIT + 12;
/// Passed whenever the app asks for an event.
pub const EVENT_GATE: u32 = GAP + 0x40;
const PEN: u32 = GAP + 0x50;
const PEN_READING: u32 = PEN + 6;
/// Makes a system call, then spins at [`CALL_DONE`].
pub const CALL: u32 = GAP + 0x60;
pub const CALL_DONE: u32 = CALL + 4;
/// A function for the system to call, which spins until the host has done its work.
pub const CALLBACK: u32 = GAP + 0x70;
pub const FATAL_ALERT: u32 = GAP + 0x80;
pub const FATAL_ERROR: u32 = GAP + 0x90;
const DO_NOTHING: u32 = GAP + 0xA0;
/// Passed as an app starts.
pub const START_GATE: u32 = GAP + 0xC0;
/// Passed while a control follows the pen.
pub const TRACKING_GATE: u32 = GAP + 0xB0;

const SPIN: u16 = 0x60FE;
const NOP: u16 = 0x4E71;
const RTS: u16 = 0x4E75;
const JMP: u16 = 0x4EF9;
const JSR: u16 = 0x4EB9;
const TRAP_15: u16 = 0x4E4F;

/// Has to be done again after each reset, which rebuilds the table.
pub fn attach(mame: &mut Mame) -> Result<()> {
    // An idle app sleeps in SysEvGroupWait, whose fifth argument is a timeout: 0 for none, or
    // negative for no wait at all. This cuts the sleep into single ticks, unseen by the app.
    let [high, low] = redirect(mame, traps::SYS_EV_GROUP_WAIT, WAIT)?;
    #[rustfmt::skip]
    assemble(mame, WAIT, &[
        0x4AAF, 20,      //       tst.l 20(sp)
        0x6A06,          //       bpl.s tick
        JMP, high, low,
        NOP,             // tick: IDLE_GATE
        0x4878, 1,       //       pea 1
        0x7203,          //       moveq #3,d1
        0x2F2F, 20,      // copy: move.l 20(sp),-(sp)
        0x51C9, 0xFFFA,  //       dbra d1,copy
        JSR, high, low,
        0xDEFC, 20,      //       adda.w #20,sp
        0x4A40,          //       tst.w d0
        0x6706,          //       beq.s woken
        0x53AF, 20,      //       subq.l #1,20(sp)
        0x66DC,          //       bne.s tick
        RTS,             // woken:
    ])?;

    for (trap, gate) in [
        (Trap::EvtGetEvent as u16, EVENT_GATE),
        (traps::EVT_GET_PEN, TRACKING_GATE),
        (Trap::SysAppStartup as u16, START_GATE),
    ] {
        let [high, low] = redirect(mame, trap, gate)?;
        assemble(mame, gate, &[NOP, JMP, high, low])?;
    }

    // MAME's digitizer resolves only about 8 pixels, so we supply its reading.
    redirect(mame, traps::PEN_GET_RAW_PEN, PEN)?;
    #[rustfmt::skip]
    assemble(mame, PEN, &[
        0x206F, 4,               // movea.l 4(sp),a0
        0x20BC, 0xFFFF, 0xFFFF,  // move.l #PEN_READING,(a0)
        0x7000,                  // moveq #0,d0
        RTS,
    ])?;

    // MAME cannot wake one of the ROMs, and lets the other's ticks run on while it sleeps.
    redirect(mame, traps::SYS_SLEEP, DO_NOTHING)?;
    assemble(mame, DO_NOTHING, &[RTS])?;

    assemble(mame, CALLBACK, &[SPIN, RTS])?;
    for (trap, stop) in [
        (traps::SYS_FATAL_ALERT, FATAL_ALERT),
        (traps::ERR_DISPLAY_FILE_LINE_MSG, FATAL_ERROR),
    ] {
        redirect(mame, trap, stop)?;
        assemble(mame, stop, &[SPIN])?;
    }
    Ok(())
}

/// The processor spins at a closed gate.
pub fn set_gate(mame: &mut Mame, gate: u32, closed: bool) -> Result<()> {
    assemble(mame, gate, &[if closed { SPIN } else { NOP }])
}

/// Chooses the system call that [`CALL`] makes.
pub fn set_call(mame: &mut Mame, trap: u16) -> Result<()> {
    assemble(mame, CALL, &[TRAP_15, trap, SPIN])
}

/// What the digitizer reads with the pen at a point, or lifted.
pub fn pen_reading(point: Option<(i16, i16)>) -> [u16; 2] {
    /// Its axes run opposite to the screen's. The set-up wizard calibrates for the rest.
    const ORIGIN: i16 = 240;
    point
        .map_or([-1, -1], |(x, y)| [ORIGIN - x, ORIGIN - y])
        .map(i16::cast_unsigned)
}

/// Sets where the digitizer says that the pen is, if anywhere.
pub fn set_pen(mame: &mut Mame, point: Option<(i16, i16)>) -> Result<()> {
    assemble(mame, PEN_READING, &pen_reading(point))
}

/// Points a system call at `hook`, and returns its former address as two words.
fn redirect(mame: &mut Mame, trap: u16, hook: u32) -> Result<[u16; 2]> {
    let entry = mame.read_long(TRAP_TABLE_POINTER)? + 4 * u32::from(trap & 0x0FFF);
    let former = mame.read_long(entry)?;
    mame.write(entry, &hook.to_be_bytes())?;
    Ok([(former >> 16) as u16, former as u16])
}

fn assemble(mame: &mut Mame, address: u32, words: &[u16]) -> Result<()> {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
    mame.patch(address - ROM_START, &bytes)
}
