//! Whether something of the system's covers the app's screen.
//!
//! Palm OS does not say when a menu, an alarm, Find or sleep takes the screen or gives it back.
//! This state machine works that out from the events that pass.

use palm_abi::event::key;

/// Who has the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// The app.
    None,
    /// The system.
    System,
    /// The command stroke, which waits for its letter. No event says if that letter is no shortcut.
    CommandLine,
    /// The system says that its cover has gone, but has yet to put the screen back. It has done so
    /// once the queue of events is empty.
    Lifting,
}

/// Something that bears on who has the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A command key came: a character that is meant for the system.
    CommandKey(u16),
    /// The system has handled the command key that began a cover. Find, alarms and sleep run their
    /// whole course meanwhile, so a command that `was_brief` showed nothing.
    CommandHandled { character: u16, was_brief: bool },
    /// The system passed on a character or a touch of the pen.
    Input,
    /// The app's top form became the active window.
    OwnWindowEntered,
    /// Some other window did.
    OtherWindowEntered,
    /// The app is being given an event other than `Idle`.
    AppEvent,
}

impl Cover {
    /// Whether keys belong to the system's cover rather than to the app.
    pub fn takes_keys(self) -> bool {
        matches!(self, Self::System | Self::CommandLine)
    }

    /// The next state.
    pub fn after(self, signal: Signal) -> Self {
        match (self, signal) {
            (_, Signal::AppEvent) => Self::None,
            (Self::CommandLine, Signal::CommandKey(key::COMMAND)) => Self::CommandLine,
            (_, Signal::CommandKey(_)) => Self::System,
            (
                _,
                Signal::CommandHandled {
                    character,
                    was_brief,
                },
            ) => Self::after_command(character, was_brief),
            (Self::CommandLine, Signal::Input) => Self::Lifting,
            // From Palm OS 3.5 the stroke brings up a window of its own.
            (Self::CommandLine, Signal::OtherWindowEntered) => Self::System,
            // This does not end a command line: it may be left over from an alert just before.
            (Self::System, Signal::OwnWindowEntered) => Self::Lifting,
            _ => self,
        }
    }

    fn after_command(character: u16, was_brief: bool) -> Self {
        match character {
            key::MENU => Self::System,
            key::COMMAND => Self::CommandLine,
            // These seem brief, since ticks stand still in sleep and another app starts only later.
            key::AUTO_OFF | key::LAUNCHER | key::CALCULATOR | key::BUTTON_1..=key::POWER => {
                Self::Lifting
            }
            _ if was_brief => Self::None,
            _ => Self::Lifting,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Signal::*;
    use super::*;

    const BACKLIGHT: u16 = 0x113;

    /// The state once the system has had a command key.
    fn command(character: u16, was_brief: bool) -> Cover {
        let held = Cover::None.after(CommandKey(character));
        assert_eq!(held, Cover::System);
        held.after(CommandHandled {
            character,
            was_brief,
        })
    }

    #[test]
    fn a_menu_covers_the_screen_until_the_apps_form_is_entered() {
        let menu = command(key::MENU, true);
        assert_eq!(menu.after(OtherWindowEntered).after(Input), Cover::System);
        assert_eq!(menu.after(OwnWindowEntered), Cover::Lifting);
        assert_eq!(menu.after(OwnWindowEntered).after(AppEvent), Cover::None);
    }

    #[test]
    fn only_a_command_that_took_a_while_has_covered_anything() {
        assert_eq!(command(BACKLIGHT, true), Cover::None);
        assert_eq!(command(key::FIND, false), Cover::Lifting);
        assert_eq!(command(key::ALARM, false), Cover::Lifting);
    }

    #[test]
    fn sleep_and_other_apps_count_though_they_take_no_ticks() {
        for character in [key::POWER, key::AUTO_OFF, key::LAUNCHER, key::BUTTON_1] {
            assert_eq!(command(character, true), Cover::Lifting);
        }
    }

    #[test]
    fn a_command_line_ends_with_any_input_and_not_with_a_stray_window_event() {
        let line = command(key::COMMAND, true);
        assert!(line.takes_keys());
        assert_eq!(line.after(OwnWindowEntered), Cover::CommandLine);
        assert_eq!(line.after(CommandKey(key::COMMAND)), Cover::CommandLine);
        assert_eq!(line.after(Input), Cover::Lifting);
    }

    #[test]
    fn a_command_line_gives_way_to_a_menu_or_to_a_command_bar() {
        let line = command(key::COMMAND, true);
        assert_eq!(line.after(CommandKey(key::MENU)), Cover::System);
        assert_eq!(line.after(OtherWindowEntered), Cover::System);
    }

    #[test]
    fn windows_and_input_do_not_cover_a_screen_that_is_the_apps() {
        for signal in [Input, OwnWindowEntered, OtherWindowEntered] {
            assert_eq!(Cover::None.after(signal), Cover::None);
        }
    }
}
