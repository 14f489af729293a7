//! Plants each kind of fault, and sees it caught.

use palm_abi::traps::Trap::*;
use palm_emulator::FaultKind::{self, *};
use palm_emulator::{Device, Error, Fault, Result, Settings, Showing};

use crate::program::*;

const LOAD_POINTER: [u16; 2] = [0x206D, POINTER]; // movea.l POINTER(a5),a0
const READ: [u16; 1] = [0x1010]; // move.b (a0),d0
const WRITE: [u16; 1] = [0x1080]; // move.b d0,(a0)

#[track_caller]
fn fault_in<T>(outcome: Result<T>) -> Fault {
    match outcome.err() {
        Some(Error::Fault(fault)) => fault,
        other => panic!("expected a fault, and got {other:?}"),
    }
}

/// A model in a hurry must catch it too.
#[track_caller]
fn kind(program: Program) -> FaultKind {
    let [exact, hurried] = [false, true].map(|hurried| {
        let palm = program.clone().install(Settings {
            hurried,
            ..Settings::default()
        });
        fault_in(palm.and_then(|mut palm| palm.launch(APP))).kind
    });
    assert_eq!(exact, hurried);
    exact
}

fn allocate(size: u32) -> Program {
    program().keep(POINTER, MemPtrNew, &[Number(size)])
}

fn locked(mode: u16) -> Program {
    program().open_store(mode).lock_record()
}

#[test]
fn a_fault_says_where_it_was_and_resets_the_device() -> Result<()> {
    let mut palm = program()
        .words(&[0x4E71, 0x4AFC])
        .install(Settings::default())?; // nop; illegal
    let fault = fault_in(palm.launch(APP));
    assert_eq!(
        (fault.kind, fault.pc, fault.call),
        (IllegalInstruction(0x4AFC), START + 2, None)
    );
    assert_eq!(palm.showing(), Showing::Launcher);
    Ok(())
}

#[test]
fn odd_addresses() {
    assert_eq!(kind(program().words(&[0x302D, 33])), OddAddress); // move.w 33(a5),d0
    assert_eq!(kind(program().words(&[0x2B40, 33])), OddAddress); // move.l d0,33(a5)
    assert_eq!(
        kind(program().call(SysHandleEvent, &[AddressOf(33)])),
        OddAddress
    );
}

#[test]
fn memory_that_is_not_live() {
    assert_eq!(
        kind(program().words(&LOAD_POINTER).words(&READ)),
        WildAccess(0)
    );
    let freed = allocate(8).call(MemChunkFree, &[ValueOf(POINTER)]);
    let unlocked = locked(1).call(MemPtrUnlock, &[ValueOf(POINTER)]);
    let moved = unlocked.clone().call(MemHandleLock, &[ValueOf(HANDLE)]);
    let form = program().keep(POINTER, FrmInitForm, &[Number(id_of(b"tFRM").into())]);
    for stale in [freed, unlocked, moved, form] {
        assert!(matches!(
            kind(stale.words(&LOAD_POINTER).words(&READ)),
            WildAccess(_)
        ));
    }
    let past_the_end = allocate(8).words(&LOAD_POINTER).words(&[0x2028, 6]); // move.l 6(a0),d0
    assert!(matches!(kind(past_the_end), WildAccess(_)));
}

#[test]
fn registers_that_a_call_may_change() {
    let trusting_a0 = program()
        .words(&[0x204D])
        .call(TimGetTicks, &[])
        .words(&READ); // movea.l a5,a0
    assert_eq!(kind(trusting_a0), WildAccess(0xA5A5_A5A5));
}

#[test]
fn writes_to_storage_and_code() {
    assert!(matches!(
        kind(locked(3).words(&LOAD_POINTER).words(&WRITE)),
        ProtectedWrite(_)
    ));
    assert!(matches!(
        kind(program().words(&[0x41FA, 0]).words(&WRITE)),
        ProtectedWrite(_)
    )); // lea (pc),a0
    let write = |mode, offset| {
        locked(mode).call(
            DmWrite,
            &[ValueOf(POINTER), Number(offset), AddressOf(NAME), Number(4)],
        )
    };
    assert_eq!(kind(write(3, 21)), RecordOverrun);
    assert_eq!(kind(write(1, 20)), ReadOnlyDatabase);
}

#[test]
fn calls_that_the_system_lacks() -> Result<()> {
    assert_eq!(
        kind(program().words(&[0x4E4F, 0xA350])),
        UnknownTrap(0xA350)
    );
    let old = Settings {
        rom_version: 0x0100_3000,
        ..Settings::default()
    };
    let mut palm = program()
        .call(PrefGetPreference, &[Number(2)])
        .install(old)?;
    let fault = fault_in(palm.launch(APP));
    assert_eq!(
        (fault.kind, fault.call),
        (CallTooNew, Some(PrefGetPreference))
    );
    Ok(())
}

#[test]
fn instructions_that_a_68000_lacks() {
    // extb.l, muls.l, bfextu, a floating-point instruction, and trap #0
    for opcode in [0x49C0, 0x4C00, 0xE9C0, 0xF200, 0x4E40] {
        assert_eq!(
            kind(program().words(&[opcode, 0])),
            IllegalInstruction(opcode)
        );
    }
}

#[test]
fn division_by_zero() {
    assert_eq!(kind(program().words(&[0x80FC, 0])), DivideByZero); // divu #0,d0
}

#[test]
fn stack_overruns() {
    assert_eq!(kind(program().words(&[0x61FE])), StackOverrun); // bsr to itself
    let reserve = |bytes: u16| program().words(&[0x4FEF, bytes.wrapping_neg()]); // lea -bytes(sp),sp
    assert_eq!(fault_in(reserve(4000).launch()).kind, StackOverrun);
    assert_eq!(kind(reserve(4000).call(TimGetTicks, &[])), StackOverrun);
    assert_eq!(kind(reserve(3000).call(TimGetTicks, &[])), StackOverrun);
    assert!(reserve(2000).call(TimGetTicks, &[]).launch().is_ok());
}

#[test]
fn too_much_heap() {
    assert_eq!(
        kind(allocate(20_000).call(MemPtrNew, &[Number(20_000)])),
        HeapExhausted(40_128)
    );
}

#[test]
fn bad_handles_objects_and_arguments() {
    let form = || program().open_form();
    assert_eq!(
        kind(program().call(MemHandleLock, &[NULL])),
        BadHandle("handle")
    );
    assert_eq!(
        kind(program().call(MemChunkFree, &[AddressOf(NAME)])),
        BadHandle("chunk")
    );
    assert_eq!(kind(form().close_form().close_form()), BadHandle("form"));
    assert_eq!(
        kind(form().call(FrmGetObjectIndex, &[ValueOf(FORM), Number(7)])),
        BadObject
    );
    assert_eq!(kind(form().call(CtlGetValue, &[ValueOf(FORM)])), BadObject);
    assert_eq!(
        kind(program().call(FrmHelp, &[Number(7)])),
        BadResource(*b"tSTR", 7)
    );
    assert!(matches!(
        kind(form().call(WinDrawBitmap, &[AddressOf(EVENT), NULL, NULL])),
        BadArgument(_)
    ));
}

#[test]
fn things_left_behind() {
    assert_eq!(kind(allocate(8)), Leak("chunk"));
    assert_eq!(kind(program().open_form()), Leak("form"));
    assert_eq!(kind(program().open_store(1)), Leak("database"));
    assert_eq!(
        kind(locked(1).call(DmCloseDatabase, &[ValueOf(DATABASE)])),
        Leak("lock")
    );
    let loose = program()
        .open_store(3)
        .call(DmNewHandle, &[ValueOf(DATABASE), Number(8)]);
    assert_eq!(
        kind(loose.call(DmCloseDatabase, &[ValueOf(DATABASE)])),
        Leak("chunk of storage")
    );
    assert_eq!(
        kind(program().words(&[0x4E5E, 0x4E75])),
        Leak("launch record")
    ); // unlk a6; rts
}

#[test]
fn a_hang() {
    assert_eq!(kind(program().words(&[0x80FC, 1, 0x60FA])), Hang); // divu #1,d0, for ever
}

#[test]
fn polling_for_ever_while_work_takes_no_time() -> Result<()> {
    let mut palm = program()
        .call(EvtGetEvent, &[AddressOf(EVENT), NULL])
        .words(&[0x60EC]) // bra back
        .launch()?;
    palm.wait(30_000)?;
    palm.settings.instant = true;
    assert_eq!(fault_in(palm.wait(1)).kind, Hang);
    Ok(())
}

#[test]
fn ignoring_the_request_to_stop() -> Result<()> {
    let deaf = program()
        .call(EvtGetEvent, &[AddressOf(EVENT), FOREVER])
        .words(&[0x60EC]); // bra back
    assert_eq!(fault_in(deaf.launch()?.leave()).kind, WillNotStop);
    Ok(())
}
