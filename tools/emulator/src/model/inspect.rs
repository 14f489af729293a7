//! What tests and benchmarks can ask of the model, beyond what any device shows.

use std::time::Duration;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use palm_resources::database::Database;
use palm_resources::decode_text;

use super::Model;
use crate::ui::SCREEN;
use crate::ui::form::Part;
use crate::{CYCLES_PER_SECOND, Meter, Showing};

impl Model {
    /// The measurements so far.
    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// The measurements so far, which then start afresh.
    pub fn take_meter(&mut self) -> Meter {
        std::mem::take(&mut self.meter)
    }

    /// Device time since the model was made, asleep or awake.
    pub fn elapsed(&self) -> Duration {
        Duration::from_micros((self.clock.now + self.clock.slept) / (CYCLES_PER_SECOND / 1_000_000))
    }

    /// Everything stored, oldest first.
    pub fn databases(&self) -> impl Iterator<Item = &Database> {
        self.storage.databases.values()
    }

    /// The database name of the running app.
    pub fn running(&self) -> Option<&str> {
        self.app.name.as_deref()
    }

    /// What is in front.
    pub fn showing(&self) -> Showing {
        match self.ui.forms.get(&self.ui.active_form) {
            _ if self.asleep => Showing::Asleep,
            _ if self.ui.menus.open_extent().is_some() => Showing::Menu,
            Some(form) => form.role,
            None => Showing::Nothing,
        }
    }

    /// The text that the system has drawn on whatever is in front, in reading order and joined by
    /// spaces. Letters in an app's own bitmaps are not text.
    pub fn text(&self) -> String {
        let mut texts: Vec<_> = self.texts_in_front().collect();
        texts.sort_by_key(|(place, _)| (place.top_left.y, place.top_left.x));
        let texts: Vec<_> = texts.iter().map(|(_, text)| text.trim()).collect();
        texts.join(" ")
    }

    /// Where to tap the lowest piece of [`text`](Self::text) that is exactly this: a button, a menu
    /// item or a line of a list.
    pub fn locate_text(&self, text: &str) -> Option<(i16, i16)> {
        let places = self.texts_in_front().filter(|(_, drawn)| drawn == text);
        let lowest = places.max_by_key(|(place, _)| place.top_left.y);
        lowest.map(|(place, _)| centre(place))
    }

    /// The controls, lists and fields visible in the active form, in order, as they lie on the
    /// screen.
    pub fn controls(&self) -> Vec<Rectangle> {
        let Some(form) = self.ui.forms.get(&self.ui.active_form) else {
            return Vec::new();
        };
        (form.objects.iter().filter(|object| object.usable))
            .filter(|object| {
                matches!(
                    object.part,
                    Part::Control(_) | Part::List(_) | Part::Field(_)
                )
            })
            .map(|object| object.bounds.translate(form.bounds.top_left))
            .collect()
    }

    fn texts_in_front(&self) -> impl Iterator<Item = (Rectangle, String)> {
        let form = self
            .ui
            .forms
            .get(&self.ui.active_form)
            .map(|form| form.bounds);
        let front = self.ui.menus.open_extent().or(form).unwrap_or(SCREEN);
        (self.display.texts.iter())
            .filter(move |(place, _)| front.contains(place.top_left))
            .map(|(place, text)| (*place, decode_text(text)))
    }
}

fn centre(area: Rectangle) -> (i16, i16) {
    (area.center().x as i16, area.center().y as i16)
}
