//! Time, measurements and mishaps.

use palm_abi::traps::Trap::*;
use palm_emulator::{Device, Error, Result, Settings};

use crate::program::*;

#[test]
fn waiting_is_free_and_only_timeouts_wake_the_app() -> Result<()> {
    for (timeout, wake_ups) in [(FOREVER, 0..1), (Number(100), 58..61)] {
        let mut palm = form_app(timeout).launch()?;
        palm.take_meter();
        palm.wait(60_000)?;
        assert!(
            wake_ups.contains(&palm.meter().wake_ups),
            "{:?}",
            palm.meter()
        );
        assert_eq!(palm.meter().cycles == 0, wake_ups.start == 0);
    }
    Ok(())
}

#[test]
fn ticks_wrap_and_stand_still_in_sleep_while_seconds_go_on() -> Result<()> {
    let settings = Settings {
        starting_ticks: u32::MAX - 99,
        starting_seconds: 0,
        ..Settings::default()
    };
    let app = form_app(FOREVER)
        .keep(EVENT, TimGetTicks, &[])
        .keep(EVENT + 4, TimGetSeconds, &[]);
    let mut palm = app.log(EVENT, 8).install(settings)?;
    palm.launch(APP)?;
    palm.wait(2_000)?;
    palm.sleep(600_000)?;
    palm.leave()?;
    let clocks = logged(&mut palm).pop().unwrap();
    assert!(matches!(clocks[..], [0, 100..200, 0, 602]), "{clocks:?}");
    Ok(())
}

#[test]
fn dates_go_past_2031() -> Result<()> {
    let app = program().call(TimSecondsToDateTime, &[Number(u32::MAX), AddressOf(EVENT)]);
    assert_eq!(
        logged(&mut app.log(EVENT, 14).launch()?),
        [[15, 28, 6, 6, 2, 2040, 1]]
    );
    Ok(())
}

#[test]
fn the_meter_adds_up() -> Result<()> {
    let settings = Settings {
        log_calls: true,
        profile: true,
        ..Settings::default()
    };
    let app = program()
        .words(&[0x4E71])
        .keep(POINTER, MemPtrNew, &[Number(1000)]); // nop
    let mut palm = app
        .call(MemChunkFree, &[ValueOf(POINTER)])
        .install(settings)?;
    palm.launch(APP)?;
    let meter = palm.meter();
    let traps: Vec<_> = meter.calls.iter().map(|call| call.trap).collect();
    assert_eq!(traps, [SysAppStartup, MemPtrNew, MemChunkFree, SysAppExit]);
    assert_eq!(meter.profile[START as usize], 4);
    assert_eq!(
        meter.profile.iter().sum::<u64>() + meter.system_cycles,
        meter.cycles
    );
    assert_eq!(meter.longest_stretch, meter.cycles);
    assert_eq!((meter.peak_heap, meter.peak_stack), (1128, 44));
    Ok(())
}

#[test]
fn a_record_appears_only_if_every_writing_call_is_made() -> Result<()> {
    for calls in 0..4 {
        let settings = Settings {
            cut_power: Some(calls),
            ..Settings::default()
        };
        let mut palm = program().log(NAME, 4).install(settings)?;
        let cut = matches!(palm.launch(APP), Err(Error::PowerCut));
        assert_eq!((cut, logged(&mut palm).is_empty()), (calls < 3, calls < 3));
    }
    Ok(())
}

#[test]
fn the_chosen_call_fails_once() -> Result<()> {
    let settings = Settings {
        fail_database_call: Some(1),
        ..Settings::default()
    };
    let mut palm = program().log(NAME, 4).log(NAME, 2).install(settings)?;
    palm.launch(APP)?;
    assert_eq!(logged(&mut palm), [[u16::from_be_bytes(*b"Da")]]);
    Ok(())
}

#[test]
fn other_launch_codes_come_without_globals() -> Result<()> {
    program()
        .install(Settings::default())?
        .launch_with_code(APP, 5)?;
    let mut palm = program()
        .words(&[0x102D, 33])
        .install(Settings::default())?; // move.b 33(a5),d0
    palm.launch(APP)?;
    assert!(matches!(
        palm.launch_with_code(APP, 5),
        Err(Error::Fault(_))
    ));
    Ok(())
}
