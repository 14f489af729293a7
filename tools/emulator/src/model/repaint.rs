//! Checks that an app which draws only what has changed has left nothing out.

use palm_abi::event::kind;

use super::Model;
use super::forms::REDRAW_CODE;
use crate::memory::split;
use crate::ui::SCREEN;
use crate::{Device, Error, Result, Screen, Showing};

/// An app that polls more often than this is working, not drawing.
const MAX_POLLS: usize = 200;

impl Model {
    /// The clock must be standing still.
    pub(super) fn compare_with_repaint(&mut self) -> Result<()> {
        // This brings the app up to the present, so that the update itself changes nothing.
        if self.idle_form().is_none() {
            return Ok(());
        }
        self.ui
            .events
            .post(kind::WIN_ENTER, &split(self.ui.active_form));
        if !self.send_and_settle(kind::NIL, &[])? {
            return Ok(());
        }
        let Some(id) = self.idle_form() else {
            return Ok(());
        };
        let before = self.screenshot()?;
        let form = &self.ui.forms[&self.ui.active_form];
        self.display.within(SCREEN).frame(form.bounds, form.frame);
        if !self.send_and_settle(kind::FRM_UPDATE, &[id, REDRAW_CODE])? {
            return Ok(());
        }
        difference(&before, &self.display.screen)
            .map_or(Ok(()), |(from, to)| Err(Error::StaleScreen { from, to }))
    }

    /// The id of the app's top form, if no system window covers it and the pen is up.
    fn idle_form(&self) -> Option<u16> {
        match self.showing() {
            Showing::Form(id) if self.pen.is_none() && !self.ui.menus.is_visible() => Some(id),
            _ => None,
        }
    }

    /// Returns whether the app became idle.
    fn send_and_settle(&mut self, event: u16, data: &[u16]) -> Result<bool> {
        self.ui.events.post(event, data);
        for _ in 0..MAX_POLLS {
            self.wait(0)?;
            if !self.is_due_to_wake() {
                return Ok(true);
            }
            self.ui.events.post(kind::NIL, &[]);
        }
        self.wait(0).map(|()| false)
    }
}

/// The corners of the area in which two screens differ.
fn difference(one: &Screen, other: &Screen) -> Option<((i16, i16), (i16, i16))> {
    if one == other {
        return None;
    }
    let pixels = (0..Screen::SIDE).flat_map(|y| (0..Screen::SIDE).map(move |x| (x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) = pixels
        .filter(|&(x, y)| one.is_black(x, y) != other.is_black(x, y))
        .unzip();
    Some((
        (*xs.iter().min()?, *ys.first()?),
        (*xs.iter().max()?, *ys.last()?),
    ))
}
