//! Asks for a name, and says hello until the user has had enough.

#![no_std]

use palm::{Event, Platform};

use resources::hello::{alert, main};

/// The ids of what is in `resources/`.
pub mod resources {
    include!(concat!(env!("OUT_DIR"), "/resources.rs"));
}

palm::entry_point!(main: run, old_system: alert::OLD_SYSTEM, panic: alert::PANIC);

/// Runs the app until the user leaves it.
pub fn run(os: impl Platform) {
    os.open_form(main::FORM);
    os.draw_form();
    os.edit(main::NAME, b"world");
    loop {
        match os.next_event(None, false) {
            Event::Pressed(main::GREET) => {
                let name = os.field_text(main::NAME);
                while os.alert(alert::GREETING, &name) == alert::Greeting::Again {}
            }
            Event::Quit => return,
            _ => {}
        }
    }
}
