//! The event loop: the system, the menu and the form each get first refusal, and the app gets
//! what is left.

use core::ptr::null_mut;

use embedded_graphics::prelude::Point;
use palm_abi::event::{Event as SystemEvent, key, kind, modifier};
use palm_abi::system::WAIT_FOREVER;
use palm_abi::traps::{
    EvtGetEvent, FrmHandleEvent, MenuEraseStatus, MenuHandleEvent, SysHandleEvent,
};

use super::global::Global;
use super::{clock, forms};
use crate::cover::{Cover, Signal};
use crate::{Button, ControlId, Event, ListId, MenuItem, PopupId};

const APPLICATION_BUTTONS: [Button; 4] = [
    Button::FarLeft,
    Button::Left,
    Button::Right,
    Button::FarRight,
];

/// Nobody dismisses a dialog in less time than this.
const BRIEF_TICKS: u32 = 20;

static QUITTING: Global<bool> = Global::new(false);
static COVER: Global<Cover> = Global::new(Cover::None);
/// The command behind the last [`Event::Covering`], held back until the app has had its turn.
static HELD: Global<Option<SystemEvent>> = Global::new(None);
/// Whether the stroke under way began as an [`Event::PenDown`].
static STROKE_IS_OURS: Global<bool> = Global::new(false);

pub fn next(timeout: Option<u16>, take_buttons: bool) -> Event {
    if QUITTING.get() {
        return Event::Quit;
    }
    if let Some(mut command) = HELD.take() {
        return release(&mut command);
    }
    let mut event = SystemEvent::default();
    wait(&mut event, timeout);
    if event.kind == kind::KEY_DOWN
        && let Some(intercepted) = intercept_key(&event, take_buttons)
    {
        return intercepted;
    }
    let ours = dispatch(&mut event);
    if ours != Event::Idle {
        signal(Signal::AppEvent);
    }
    ours
}

fn signal(signal: Signal) {
    COVER.update(|cover| cover.after(signal));
}

fn wait(event: &mut SystemEvent, timeout: Option<u16>) {
    let timeout = match COVER.get() {
        Cover::Lifting => 0,
        _ => timeout.map_or(WAIT_FOREVER, i32::from),
    };
    loop {
        // SAFETY: it fills in `event`.
        unsafe { EvtGetEvent(event, timeout) };
        // Skip the window events that follow each of our own forms: the app would treat them as
        // idle time, and delay the input behind them.
        if COVER.get() != Cover::None || !matches!(event.kind, kind::WIN_ENTER | kind::WIN_EXIT) {
            return;
        }
        dispatch(event);
    }
}

/// Takes the hardware buttons, and holds back the system's commands.
fn intercept_key(event: &SystemEvent, take_buttons: bool) -> Option<Event> {
    let [character, _, modifiers, ..] = event.data;
    let is_command = modifiers & modifier::COMMAND != 0;
    if COVER.get().takes_keys() {
        if is_command {
            signal(Signal::CommandKey(character));
        }
        return None;
    }
    let button = match character {
        key::PAGE_UP => Button::Up,
        key::PAGE_DOWN => Button::Down,
        key::BUTTON_1..=key::BUTTON_4 if take_buttons && modifiers & modifier::POWERED_ON == 0 => {
            APPLICATION_BUTTONS[usize::from(character - key::BUTTON_1)]
        }
        _ if is_command => {
            signal(Signal::CommandKey(character));
            // The rest of a stroke under way must not wake the app beneath a menu.
            STROKE_IS_OURS.set(false);
            HELD.set(Some(*event));
            return Some(Event::Covering);
        }
        _ => return None,
    };
    // A button that is held a moment too long must not act twice.
    Some(if modifiers & modifier::AUTO_REPEAT == 0 {
        Event::Button(button)
    } else {
        Event::Idle
    })
}

/// Lets the system have the command that was held back.
fn release(command: &mut SystemEvent) -> Event {
    let character = command.data[0];
    let began = clock::ticks();
    dispatch(command);
    let was_brief = clock::ticks().wrapping_sub(began) < BRIEF_TICKS;
    signal(Signal::CommandHandled {
        character,
        was_brief,
    });
    match COVER.get() {
        Cover::None => Event::NotCovered,
        _ => Event::Idle,
    }
}

/// Tells the cover of an event that the system has passed on to the menu.
fn follow_cover(event: &SystemEvent) {
    signal(match event.kind {
        kind::KEY_DOWN if event.data[0] != key::COMMAND => Signal::Input,
        kind::PEN_DOWN => Signal::Input,
        kind::WIN_ENTER if !enters_top_form(event) => Signal::OtherWindowEntered,
        _ => return,
    });
}

fn enters_top_form(event: &SystemEvent) -> bool {
    forms::is_top_window(u32::from(event.data[0]) << 16 | u32::from(event.data[1]))
}

/// Offers an event to the system, the menu and the form, and returns what is left of it.
fn dispatch(event: &mut SystemEvent) -> Event {
    let [first, _, modifiers, ..] = event.data;
    let pen = Point::new(event.x.into(), event.y.into());
    match event.kind {
        kind::NIL if COVER.get() == Cover::Lifting => return Event::Redraw,
        // Only a menu's command line needs to see time pass.
        kind::NIL if COVER.get() == Cover::None => return Event::Idle,
        kind::PEN_MOVE if STROKE_IS_OURS.get() => return Event::PenMove(pen),
        kind::PEN_DOWN => STROKE_IS_OURS.set(false),
        _ => {}
    }
    // A one-line field would swallow Enter, which the app may take for OK.
    let is_enter = event.kind == kind::KEY_DOWN && first == key::NEWLINE;

    // SAFETY: `event` came from the system, and the top form is open.
    let form_took_it = unsafe {
        if SysHandleEvent(event) != 0 {
            return Event::Idle;
        }
        if COVER.get() != Cover::None {
            follow_cover(event);
        }
        if MenuHandleEvent(null_mut(), event, &mut 0) != 0 {
            return Event::Idle;
        }
        !is_enter && FrmHandleEvent(forms::top(), event) != 0
    };

    match event.kind {
        kind::APP_STOP => {
            QUITTING.set(true);
            Event::Quit
        }
        kind::MENU => {
            // SAFETY: null means the current menu bar.
            unsafe { MenuEraseStatus(null_mut()) };
            Event::Menu(MenuItem(first))
        }
        kind::FRM_UPDATE => Event::Redraw,
        kind::WIN_ENTER if COVER.get() != Cover::None && enters_top_form(event) => {
            signal(Signal::OwnWindowEntered);
            Event::Idle
        }
        kind::LST_SELECT => Event::Selected(ListId(first)),
        kind::POP_SELECT => Event::Chosen(PopupId(first)),
        // The form takes the `CTL_SELECT` that opens a pop-up.
        _ if form_took_it => Event::Idle,
        kind::CTL_SELECT => Event::Pressed(ControlId(first)),
        kind::PEN_DOWN => {
            STROKE_IS_OURS.set(true);
            Event::PenDown(pen)
        }
        kind::PEN_UP if STROKE_IS_OURS.take() => Event::PenUp(pen),
        kind::KEY_DOWN => match first {
            key::PAGE_UP => Event::Button(Button::Up),
            key::PAGE_DOWN => Event::Button(Button::Down),
            ..=0xFF if modifiers & modifier::COMMAND == 0 => Event::Key(first as u8),
            _ => Event::Idle,
        },
        _ => Event::Idle,
    }
}
