//! The loop that shares time between the app and the system, and the system's small services.

use palm_abi::event::{Event, key, kind, modifier};
use palm_abi::system::{
    FEATURE_ROM_VERSION, PREFERENCE_DATE_FORMAT, PREFERENCE_GAME_VOLUME, SOUND_START_TONE,
    SYSTEM_CREATOR, WAIT_FOREVER,
};

use super::pending::{HANG_CYCLES, Wait};
use super::{Halt, Model};
use crate::fault::{Checked, FaultKind, require};
use crate::memory::join;
use crate::ui::SCREEN;
use crate::{Icon, Tone, clock, panel};

const ERROR_NO_FEATURE: u32 = 0x0C02;
const MONTH_DAY_YEAR: u32 = 0;
/// An app that waits no longer than this is between the frames of an animation.
const FRAME_TICKS: u32 = 7;

impl Model {
    /// Runs until the time is `until` and nothing is left to do at once.
    pub(super) fn run_until(&mut self, until: u64) -> Result<(), Halt> {
        // An app that keeps working while no time passes has hung, even if it asks for events.
        let mut time = self.clock.now;
        let mut cycles = self.meter.cycles;
        while !self.asleep && self.step(until)? {
            if self.clock.now.min(until) > time {
                time = self.clock.now;
                cycles = self.meter.cycles;
            } else if self.meter.cycles - cycles > HANG_CYCLES {
                return Err(FaultKind::Hang.into());
            }
        }
        self.charge(0);
        if self.asleep {
            self.clock.slept += until.saturating_sub(self.clock.now);
        } else {
            self.clock.now = self.clock.now.max(until);
        }
        Ok(())
    }

    /// Runs one step of the app or the system, whichever is in control. Returns whether it had
    /// anything to do.
    fn step(&mut self, until: u64) -> Result<bool, Halt> {
        let wait = self.app.call.as_ref().and_then(|call| call.wait);
        if self.ui.tracking.is_some() || !self.ui.dialogs.is_empty() || wait.is_some() {
            self.charge(0);
            self.app.stretch = 0;
        }
        Ok(match wait {
            _ if self.ui.tracking.is_some() => self.track_pen()?,
            _ if !self.ui.dialogs.is_empty() => self.run_dialog()?,
            Some(wait) => self.end_wait(wait, until)?,
            None => self.run_app().map(|()| true)?,
        })
    }

    /// `EvtGetEvent`
    pub(super) fn await_event(&mut self, event: u32, ticks: i32) -> Checked {
        require(ticks >= WAIT_FOREVER, "the timeout is negative")?;
        let timeout = u32::try_from(ticks)
            .ok()
            .map(|ticks| self.clock.after_ticks(ticks));
        self.set_wait(Some(Wait { event, timeout }));
        Ok(())
    }

    /// Whether the app is asking for an event, and is polling or animating.
    pub(super) fn is_due_to_wake(&self) -> bool {
        let timeout = self.app.call.as_ref().and_then(|call| call.wait?.timeout);
        timeout.is_some_and(|timeout| timeout <= self.clock.after_ticks(FRAME_TICKS))
    }

    fn set_wait(&mut self, wait: Option<Wait>) {
        if let Some(call) = &mut self.app.call {
            call.wait = wait;
        }
    }

    fn end_wait(&mut self, wait: Wait, until: u64) -> Checked<bool> {
        let event = match (self.next_event(), wait.timeout) {
            (Some(event), _) => event,
            (None, Some(timeout)) if timeout.max(self.clock.now) < until => {
                self.clock.now = self.clock.now.max(timeout);
                self.meter.wake_ups += 1;
                self.with_pen(Event::default())
            }
            // A poll counts as part of handling the last input. But an app that polls for ever
            // must not block the next input.
            (None, Some(timeout)) if timeout <= self.clock.now && self.ui.events.take_poll() => {
                self.meter.wake_ups += 1;
                self.with_pen(Event::default())
            }
            (None, _) => return Ok(false),
        };
        let head = [
            event.kind,
            u16::from(event.pen_down) << 8,
            event.x as u16,
            event.y as u16,
        ];
        self.memory.set_words(wait.event, &head)?;
        self.memory.set_words(wait.event + 8, &event.data)?;
        self.set_wait(None);
        Ok(true)
    }

    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.enter_form_before_menu_closes();
        let event = self.ui.events.next()?;
        Some(self.with_pen(event))
    }

    fn with_pen(&self, event: Event) -> Event {
        let events = &self.ui.events;
        let at = events.pen - self.window(events.active_window).unwrap_or(SCREEN).top_left;
        Event {
            pen_down: events.pen_is_down.into(),
            x: at.x as i16,
            y: at.y as i16,
            ..event
        }
    }

    pub(super) fn read_event(&self, address: u32) -> Checked<Event> {
        let [kind, pen, x, y, data @ ..] = self.memory.words::<12>(address)?;
        let [pen_down, tap_count] = pen.to_be_bytes();
        Ok(Event {
            kind,
            pen_down,
            tap_count,
            x: x as i16,
            y: y as i16,
            data,
        })
    }

    /// `SysHandleEvent`
    pub(super) fn system_handle_event(&mut self, event: Event) -> Checked<bool> {
        let [character, _, modifiers, ..] = event.data;
        match event.kind {
            kind::KEY_DOWN if modifiers & modifier::COMMAND != 0 => {
                self.handle_command_key(character, modifiers)
            }
            kind::PEN_DOWN | kind::PEN_MOVE | kind::PEN_UP => Ok(self.watch_icons(event.kind)),
            _ => Ok(false),
        }
    }

    /// Takes any stroke that began below the screen, and turns a tap on an icon into its key.
    fn watch_icons(&mut self, pen_event: u16) -> bool {
        let events = &mut self.ui.events;
        let [start, end] =
            [events.stroke_start, events.pen].map(|at| panel::icon_at(at.x as i16, at.y as i16));
        if let Some(icon) = start.filter(|_| start == end && pen_event == kind::PEN_UP) {
            let character = match icon {
                Icon::Home => key::LAUNCHER,
                Icon::Menu => key::MENU,
                Icon::Calculator => key::CALCULATOR,
                Icon::Find => key::FIND,
            };
            events.add_key(character, modifier::COMMAND);
        }
        !SCREEN.contains(events.stroke_start)
    }

    fn handle_command_key(&mut self, command: u16, modifiers: u16) -> Checked<bool> {
        match command {
            key::LAUNCHER | key::CALCULATOR | key::BUTTON_1..=key::BUTTON_4 => {
                self.ui.events.post(kind::APP_STOP, &[]);
            }
            key::POWER | key::AUTO_OFF => self.asleep = modifiers & modifier::POWERED_ON == 0,
            key::FIND => self.open_find()?,
            key::ALARM | key::LOW_BATTERY => self.open_alarm()?,
            key::KEYBOARD => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `FtrGet`
    pub(super) fn feature(&mut self, creator: u32, feature: u16, output: u32) -> Checked<u32> {
        if (creator, feature) != (SYSTEM_CREATOR, FEATURE_ROM_VERSION) {
            return Ok(ERROR_NO_FEATURE);
        }
        self.memory.set_long(output, self.settings.rom_version)?;
        Ok(0)
    }

    /// `PrefGetPreference`
    pub(super) fn preference(&self, choice: u8) -> Checked<u32> {
        match choice {
            PREFERENCE_DATE_FORMAT => Ok(MONTH_DAY_YEAR),
            PREFERENCE_GAME_VOLUME => Ok(self.settings.game_volume),
            _ => Err(FaultKind::BadArgument("that preference is not modelled")),
        }
    }

    /// `TimSecondsToDateTime`
    pub(super) fn seconds_to_date_time(&mut self, seconds: u32, output: u32) -> Checked {
        let time = clock::date_time(seconds);
        let small = [
            time.second(),
            time.minute(),
            time.hour(),
            time.day(),
            time.month(),
        ];
        let rest = [
            time.year() as u16,
            time.weekday().to_sunday_zero_offset() as u16,
        ];
        (self.memory).set_words(
            output,
            &[&small.map(|part| part as u16)[..], &rest].concat(),
        )
    }

    /// `DateToAscii`
    pub(super) fn format_date(
        &mut self,
        [month, day, year]: [u32; 3],
        format: u32,
        output: u32,
    ) -> Checked {
        require(
            format == MONTH_DAY_YEAR,
            "that is not the user's date format",
        )?;
        require(
            (1..=12).contains(&month) && (1..=31).contains(&day),
            "there is no such date",
        )?;
        let date = format!("{month}/{day}/{:02}", year % 100);
        self.memory.set_string(output, date.as_bytes())
    }

    /// `SndDoCmd`
    pub(super) fn play_sound(&mut self, channel: u32, command: u32) -> Checked {
        let [command, high, low, milliseconds, amplitude] = self.memory.words(command)?;
        require(
            channel == 0 && command >> 8 == SOUND_START_TONE.into(),
            "only starting a tone is modelled",
        )?;
        let hertz = join(high, low);
        require(
            (1..=20_000).contains(&hertz) && amplitude <= 64,
            "the tone is out of range",
        )?;
        self.meter.tones.push(Tone {
            hertz,
            milliseconds,
            amplitude,
        });
        Ok(())
    }
}
