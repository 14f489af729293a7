//! Forms, menus and dialogs. The orders of events are those seen on a Palm OS 3.3 ROM.

use palm_abi::event::kind::*;
use palm_abi::event::{key, modifier};
use palm_abi::traps::Trap::*;
use palm_emulator::{Device, Icon, Model, Result, Script, Showing};

use crate::program::*;

/// The kinds of event that the app gets from a script.
#[track_caller]
fn events(palm: &mut Model, script: &str) -> Vec<u16> {
    let before = logged(palm).len();
    Script::parse("test", script).unwrap().run(palm).unwrap();
    logged(palm)[before..]
        .iter()
        .map(|event| event[0])
        .collect()
}

/// The data of the last event of a kind.
fn last(palm: &mut Model, kind: u16) -> Vec<u16> {
    logged(palm).iter().rfind(|event| event[0] == kind).unwrap()[4..].to_vec()
}

fn tap_text(palm: &mut Model, text: &str) -> Result<()> {
    let (x, y) = palm
        .locate_text(text)
        .unwrap_or_else(|| panic!("no {text} in {}", palm.text()));
    palm.tap(x, y)
}

#[test]
fn a_button_is_selected_only_if_the_pen_lifts_inside_it() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    let at_rest = palm.screenshot()?;
    assert_eq!(events(palm, "down 20 150"), [PEN_DOWN, CTL_ENTER]);
    assert_ne!(palm.screenshot()?, at_rest);
    assert_eq!(events(palm, "up"), [CTL_SELECT, PEN_UP]);
    assert_eq!(
        events(palm, "down 20 150\nmove 60 140\nup"),
        [PEN_DOWN, CTL_ENTER, CTL_EXIT, PEN_UP]
    );
    assert_eq!(
        events(palm, "down 60 140\nmove 20 150\nup"),
        [PEN_DOWN, PEN_MOVE, PEN_UP]
    );
    assert_eq!(palm.screenshot()?, at_rest);
    Ok(())
}

#[test]
fn push_buttons_exclude_each_other_and_checkboxes_toggle() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    for (name, dark) in [("One", [true, false]), ("Two", [false, true])] {
        tap_text(palm, name)?;
        let screen = palm.screenshot()?;
        assert_eq!([screen.is_black(6, 33), screen.is_black(37, 33)], dark);
    }
    for on in [1, 0] {
        tap_text(palm, "Check")?;
        assert_eq!(last(palm, CTL_SELECT)[3] >> 8, on);
    }
    Ok(())
}

#[test]
fn a_list_scrolls_by_its_arrow_and_selects() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    assert_eq!(events(palm, "tap 146 98"), [PEN_DOWN, LST_ENTER, PEN_UP]);
    assert!(palm.text().contains("Mi Fa So"), "{}", palm.text());
    assert_eq!(
        events(palm, "tap 100 86"),
        [PEN_DOWN, LST_ENTER, LST_SELECT, PEN_UP]
    );
    assert_eq!(last(palm, LST_SELECT)[3], 3);
    Ok(())
}

#[test]
fn a_popup_relabels_its_trigger() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    assert_eq!(events(palm, "tap 20 56"), [PEN_DOWN, CTL_ENTER, CTL_SELECT]);
    assert_eq!(
        (palm.showing(), &*palm.text()),
        (Showing::Popup, "Red Green Blue")
    );
    assert_eq!(
        events(palm, "tap 20 78"),
        [WIN_EXIT, WIN_ENTER, POP_SELECT, PEN_UP]
    );
    assert_eq!(last(palm, POP_SELECT)[6..], [2, 0]);
    assert_eq!(
        events(palm, "tap 20 56\ntap 100 140")[3..],
        [WIN_EXIT, WIN_ENTER, PEN_UP]
    );
    assert!(palm.text().contains("Check Blue Do"), "{}", palm.text());
    Ok(())
}

#[test]
fn a_field_takes_keys_up_to_its_limit() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    events(palm, "tap 20 125\ntext Zoex\nkey backspace\nkey ë");
    assert!(palm.text().contains(" Zoë "), "{}", palm.text());
    Ok(())
}

#[test]
fn menus_open_choose_and_put_the_screen_back() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    let at_rest = palm.screenshot()?;
    assert_eq!(
        events(palm, "menu"),
        [PEN_DOWN, PEN_UP, KEY_DOWN, WIN_EXIT, WIN_ENTER]
    );
    assert_eq!(
        events(palm, "tap 20 20"),
        [PEN_DOWN, WIN_EXIT, WIN_ENTER, MENU, PEN_UP]
    );
    let new = last(palm, MENU)[0];
    palm.tap_icon(Icon::Menu)?;
    tap_text(palm, "Options")?;
    tap_text(palm, "About")?;
    assert_ne!(last(palm, MENU)[0], new);
    assert_eq!(
        events(palm, "menu\ntap 80 140")[5..],
        [WIN_EXIT, WIN_ENTER, PEN_DOWN, PEN_UP]
    );
    assert_eq!(palm.screenshot()?, at_rest);
    assert_eq!(
        events(palm, "key command\nkey n"),
        [KEY_DOWN, KEY_DOWN, MENU]
    );
    assert_eq!(last(palm, MENU)[0], new);
    Ok(())
}

#[test]
fn an_alert_gives_the_button_pressed_or_its_default_on_leaving() -> Result<()> {
    let id = id_of(b"Talt");
    let name = AddressOf(NAME);
    let ask = program().keep(
        RESULT,
        FrmCustomAlert,
        &[Number(id.into()), name, name, name],
    );
    let palm = &mut ask.log(RESULT, 4).launch()?;
    assert_eq!(palm.showing(), Showing::Alert(id));
    assert_eq!(palm.text(), "Sure Remove Data? Yes No Later");
    palm.tap(60, 146)?;
    palm.launch(APP)?;
    palm.tap_icon(Icon::Home)?;
    assert_eq!(logged(palm), [[0xA5A5, 1], [0xA5A5, 2]]);
    Ok(())
}

#[test]
fn help_scrolls() -> Result<()> {
    let palm = &mut program()
        .call(FrmHelp, &[Number(id_of(b"tSTR").into())])
        .launch()?;
    palm.tap(151, 153)?;
    assert_eq!(palm.text(), "Tips 3 4 5 6 7 8 9 10 11 12 13 Done");
    palm.key(key::PAGE_UP, modifier::COMMAND)?;
    assert_eq!(palm.text(), "Tips 1 2 3 4 5 6 7 8 9 10 11 Done");
    tap_text(palm, "Done")?;
    assert_eq!(palm.running(), None);
    Ok(())
}

#[test]
fn find_and_alarms_hold_the_app_until_they_close() -> Result<()> {
    let palm = &mut form_app(Number(10)).launch()?;
    let at_rest = palm.screenshot()?;
    assert_eq!(
        events(palm, "find\nalarm\nwait 5000\ntap 20 148"),
        [PEN_DOWN, PEN_UP, KEY_DOWN]
    );
    assert_eq!(palm.showing(), Showing::Find);
    assert_eq!(events(palm, "tap 70 148"), [WIN_EXIT, WIN_ENTER, PEN_UP]);
    assert_eq!(palm.screenshot()?, at_rest);
    assert_eq!(
        events(palm, "alarm\nleave"),
        [KEY_DOWN, WIN_EXIT, WIN_ENTER, APP_STOP]
    );
    tap_text(palm, APP)?;
    assert_eq!(palm.running(), Some(APP));
    Ok(())
}

#[test]
fn with_no_memory_to_save_the_screen_the_form_is_told_to_redraw() -> Result<()> {
    let palm = &mut form_app(FOREVER).launch()?;
    let at_rest = palm.screenshot()?;
    palm.settings.fail_allocation = Some(0);
    assert!(events(palm, "alarm\ntap 20 148").contains(&FRM_UPDATE));
    assert_eq!(palm.screenshot()?, at_rest);
    Ok(())
}

#[test]
fn a_repaint_finds_what_an_app_drew_once_and_cannot_draw_again() -> Result<()> {
    form_app(FOREVER).launch()?.repaint()?;

    let text = [AddressOf(NAME), Number(4), Number(100), Number(120)];
    let forgetful = program().open_form().call(WinDrawChars, &text);
    let stale = forgetful.event_loop(FOREVER).launch()?.repaint();
    assert!(
        matches!(stale, Err(palm_emulator::Error::StaleScreen { from, .. }) if from.0 == 100 && from.1 >= 120),
        "{stale:?}"
    );
    Ok(())
}
