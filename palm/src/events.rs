//! The event loop: the system, the menu and the form each get first refusal, and the app gets
//! what is left.

use core::ptr::null_mut;

use embedded_graphics::prelude::Point;
use games::platform::{Button, Event, MenuItem, ObjectId};
use palm_abi::event::{Event as SystemEvent, key, kind, modifier};
use palm_abi::system::WAIT_FOREVER;
use palm_abi::traps::{
    EvtGetEvent, FrmHandleEvent, MenuEraseStatus, MenuHandleEvent, SysHandleEvent,
};

use crate::global::Global;
use crate::{clock, forms};

const APPLICATION_BUTTONS: [Button; 4] = [
    Button::FarLeft,
    Button::Left,
    Button::Right,
    Button::FarRight,
];

/// Nobody dismisses a dialog in less time than this.
const BRIEF_TICKS: u32 = 20;

/// Who has the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Ours,
    Covered,
    /// The command stroke waits for its letter. The system says nothing if that is no shortcut.
    Commanding,
    /// The system says that a cover is gone before it has put the screen back, so
    /// [`Event::Redraw`] waits until the queue is empty.
    Uncovering,
}

impl Screen {
    fn is_covered(self) -> bool {
        matches!(self, Self::Covered | Self::Commanding)
    }
}

static QUITTING: Global<bool> = Global::new(false);
static SCREEN: Global<Screen> = Global::new(Screen::Ours);
/// The command behind the last [`Event::Covering`], held back until the app has hidden its board.
static HELD: Global<Option<SystemEvent>> = Global::new(None);
/// Whether the stroke under way began as an [`Event::PenDown`].
static STROKE_IS_OURS: Global<bool> = Global::new(false);

pub fn next(patience: Option<u16>, take_buttons: bool) -> Event {
    if QUITTING.get() {
        return Event::Quit;
    }
    if let Some(mut command) = HELD.take() {
        return release(&mut command);
    }
    let timeout = if SCREEN.get() == Screen::Uncovering {
        0
    } else {
        patience.map_or(WAIT_FOREVER, i32::from)
    };
    let mut event = SystemEvent::default();
    loop {
        // SAFETY: it fills in `event`.
        unsafe { EvtGetEvent(&mut event, timeout) };
        // These follow each of our own forms. The app would take them for leisure, and keep waiting
        // whatever input is behind them.
        if SCREEN.get() != Screen::Ours || !matches!(event.kind, kind::WIN_ENTER | kind::WIN_EXIT) {
            break;
        }
        dispatch(&mut event);
    }
    if event.kind == kind::KEY_DOWN
        && !SCREEN.get().is_covered()
        && let Some(intercepted) = intercept_key(&event, take_buttons)
    {
        return intercepted;
    }

    if event.kind == kind::KEY_DOWN
        && event.data[2] & modifier::COMMAND != 0
        && event.data[0] != key::COMMAND
        && SCREEN.get() == Screen::Commanding
    {
        // Such as the menu's, or Find's.
        SCREEN.set(Screen::Covered);
    }

    let ours = dispatch(&mut event);
    if ours != Event::Idle {
        SCREEN.set(Screen::Ours);
    }
    ours
}

/// Takes the hardware buttons, and holds back the system's commands.
fn intercept_key(event: &SystemEvent, take_buttons: bool) -> Option<Event> {
    let [character, _, modifiers, ..] = event.data;
    let button = match character {
        key::PAGE_UP => Button::Up,
        key::PAGE_DOWN => Button::Down,
        key::BUTTON_1..=key::BUTTON_4 if take_buttons && modifiers & modifier::POWERED_ON == 0 => {
            APPLICATION_BUTTONS[usize::from(character - key::BUTTON_1)]
        }
        _ if modifiers & modifier::COMMAND != 0 => {
            SCREEN.set(Screen::Covered);
            // The rest of a stroke under way must not bring the app back beneath a menu.
            STROKE_IS_OURS.set(false);
            HELD.set(Some(*event));
            return Some(Event::Covering);
        }
        _ => return None,
    };
    // A button held a moment too long must not play a second move.
    Some(if modifiers & modifier::AUTO_REPEAT == 0 {
        Event::Button(button)
    } else {
        Event::Idle
    })
}

/// Lets the system have a command. Find, alarms and sleep run their whole course inside this.
fn release(command: &mut SystemEvent) -> Event {
    let (character, began) = (command.data[0], clock::ticks());
    dispatch(command);
    let was_brief = clock::ticks().wrapping_sub(began) < BRIEF_TICKS;
    SCREEN.set(match character {
        key::MENU => Screen::Covered,
        key::COMMAND => Screen::Commanding,
        // Ticks stand still in sleep, and another app takes over only later.
        key::AUTO_OFF | key::LAUNCHER | key::CALCULATOR | key::BUTTON_1..=key::POWER => {
            Screen::Uncovering
        }
        _ if was_brief => Screen::Ours,
        _ => Screen::Uncovering,
    });
    if SCREEN.get() == Screen::Ours {
        Event::FalseAlarm
    } else {
        Event::Idle
    }
}

/// Sees a command stroke to its end. Our form being entered is no sign of that: it may follow an
/// alert or a prompt that closed just before.
fn follow_command(event: &SystemEvent) {
    if SCREEN.get() == Screen::Commanding {
        SCREEN.set(match event.kind {
            kind::KEY_DOWN if event.data[0] == key::COMMAND => Screen::Commanding,
            kind::KEY_DOWN | kind::PEN_DOWN => Screen::Uncovering,
            // From Palm OS 3.5 the stroke brings up a window of its own.
            kind::WIN_ENTER if !enters_our_form(event) => Screen::Covered,
            _ => Screen::Commanding,
        });
    }
}

#[inline(never)]
fn enters_our_form(event: &SystemEvent) -> bool {
    forms::is_top_window(u32::from(event.data[0]) << 16 | u32::from(event.data[1]))
}

#[inline(never)]
fn dispatch(event: &mut SystemEvent) -> Event {
    let [first, _, modifiers, ..] = event.data;
    let pen = Point::new(event.x.into(), event.y.into());
    match event.kind {
        kind::NIL if SCREEN.get() == Screen::Uncovering => return Event::Redraw,
        // Only a menu's command line needs to see time pass.
        kind::NIL if SCREEN.get() == Screen::Ours => return Event::Idle,
        kind::PEN_MOVE if STROKE_IS_OURS.get() => return Event::PenMove(pen),
        kind::PEN_DOWN => STROKE_IS_OURS.set(false),
        _ => {}
    }
    // A one-line field would swallow it, and it means OK.
    let is_enter = event.kind == kind::KEY_DOWN && first == key::NEWLINE;

    // SAFETY: `event` came from the system, and the top form is open.
    let form_took_it = unsafe {
        if SysHandleEvent(event) != 0 {
            return Event::Idle;
        }
        follow_command(event);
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
        kind::WIN_ENTER if SCREEN.get() == Screen::Covered && enters_our_form(event) => {
            SCREEN.set(Screen::Uncovering);
            Event::Idle
        }
        kind::LST_SELECT | kind::POP_SELECT => Event::Pressed(ObjectId(first)),
        // The form takes the one that opens a pop-up.
        _ if form_took_it => Event::Idle,
        kind::CTL_SELECT => Event::Pressed(ObjectId(first)),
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
