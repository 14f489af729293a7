//! The queues behind `EvtGetEvent`, and which window is active.

use std::collections::VecDeque;

use embedded_graphics::prelude::Point;
use palm_abi::event::{Event, kind};

use crate::memory::split;

#[derive(Default)]
pub struct Events {
    /// The window last entered, or 0 if it has since been deleted.
    pub active_window: u32,
    /// The window that the app's drawing goes to.
    pub draw_window: u32,
    /// Where the pen was at the last pen event taken.
    pub pen: Point,
    pub pen_is_down: bool,
    /// Where the pen last came down.
    pub stroke_start: Point,
    switch: Option<Switch>,
    last_entered: u32,
    /// Whether an event has been taken since the last call of `take_poll`.
    poll_due: bool,
    posted: VecDeque<Event>,
    keys: VecDeque<Event>,
    pen_events: VecDeque<(u16, Point)>,
}

/// A change of window whose `winEnter` has not yet been delivered.
struct Switch {
    to: u32,
    exit_sent: bool,
}

pub fn event(kind: u16, data: &[u16]) -> Event {
    let mut event = Event {
        kind,
        ..Event::default()
    };
    event.data[..data.len()].copy_from_slice(data);
    event
}

impl Events {
    /// Like Palm OS, changes the active window only as `winEnter` is delivered.
    pub fn activate(&mut self, window: u32) {
        self.draw_window = window;
        self.switch = (window != 0).then_some(Switch {
            to: window,
            exit_sent: false,
        });
    }

    pub fn forget_window(&mut self, window: u32) {
        self.switch.take_if(|switch| switch.to == window);
        for held in [&mut self.active_window, &mut self.draw_window] {
            if *held == window {
                *held = 0;
            }
        }
    }

    pub fn post(&mut self, kind: u16, data: &[u16]) {
        self.posted.push_back(event(kind, data));
    }

    pub fn add_key(&mut self, character: u16, modifiers: u16) {
        self.keys
            .push_back(event(kind::KEY_DOWN, &[character, 0, modifiers]));
    }

    pub fn add_pen(&mut self, kind: u16, at: Point) {
        self.pen_events.push_back((kind, at));
    }

    /// The kind and place of the next pen event.
    pub fn peek_pen(&self) -> Option<(u16, Point)> {
        self.pen_events.front().copied()
    }

    /// Consumes the pen's moves, and returns whether it has lifted. The `penUp` stays in the queue.
    pub fn track_pen(&mut self) -> bool {
        while let Some((kind::PEN_MOVE, _)) = self.peek_pen() {
            self.next_pen();
        }
        !self.pen_is_down || self.peek_pen().is_some()
    }

    /// The next event. The caller fills in the pen's position.
    pub fn next(&mut self) -> Option<Event> {
        let event = (self.next_switch())
            .or_else(|| self.posted.pop_front())
            .or_else(|| self.keys.pop_front())
            .or_else(|| self.next_pen());
        self.poll_due |= event.is_some();
        event
    }

    /// Whether an event has been taken since the last call.
    pub fn take_poll(&mut self) -> bool {
        std::mem::take(&mut self.poll_due)
    }

    fn next_switch(&mut self) -> Option<Event> {
        let switch = self.switch.as_mut()?;
        let to = switch.to;
        let windows = [split(switch.to), split(self.last_entered)];
        if !std::mem::replace(&mut switch.exit_sent, true) {
            return Some(event(kind::WIN_EXIT, windows.as_flattened()));
        }
        self.active_window = to;
        self.draw_window = to;
        self.last_entered = to;
        self.switch = None;
        Some(event(kind::WIN_ENTER, windows.as_flattened()))
    }

    fn next_pen(&mut self) -> Option<Event> {
        let (kind, at) = self.pen_events.pop_front()?;
        self.pen = at;
        self.pen_is_down = kind != kind::PEN_UP;
        if kind == kind::PEN_DOWN {
            self.stroke_start = at;
        }
        let stroke = [self.stroke_start.x, self.stroke_start.y, at.x, at.y].map(|part| part as u16);
        Some(event(kind, if self.pen_is_down { &[] } else { &stroke }))
    }
}
