//! [`Platform`], made of the calls in the modules beside this one.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use super::database::{self, OpenDatabase};
use super::{clock, drawing, events, forms, headers};
use crate::canvas::Canvas;
use crate::{
    Alert, ControlId, Date, Event, FieldId, FileKind, Font, FormId, ListId, NoRoom, Platform,
    PopupId, Text, TextId,
};

/// The device. Only [`launch`](super::launch) makes one, so having it means that the app is running.
#[derive(Clone, Copy)]
pub struct Palm(pub(super) ());

impl Platform for Palm {
    type Database = OpenDatabase;

    fn next_event(self, timeout: Option<u16>, take_buttons: bool) -> Event {
        events::next(timeout, take_buttons)
    }

    fn ticks(self) -> u32 {
        clock::ticks()
    }

    fn seconds(self) -> u32 {
        clock::seconds()
    }

    fn today(self) -> Date {
        clock::today()
    }

    fn write_date(self, date: Date, text: &mut Text) {
        clock::write_date(date, text);
    }

    fn tone(self, hertz: u16, ticks: u16) {
        clock::tone(hertz, ticks);
    }

    fn open_form(self, form: FormId) {
        forms::open(form);
    }

    fn draw_form(self) {
        forms::draw();
    }

    fn close_form(self) {
        forms::close();
    }

    fn reveal(self, control: ControlId) {
        forms::reveal(control);
    }

    fn is_on(self, control: ControlId) -> bool {
        forms::is_on(control)
    }

    fn set_on(self, control: ControlId, on: bool) {
        forms::set_on(control, on);
    }

    fn set_lines(self, list: ListId, lines: &[u8]) {
        forms::set_lines(list, lines);
    }

    fn selection(self, list: ListId) -> Option<usize> {
        forms::selection(list)
    }

    fn select(self, list: ListId, line: usize) {
        forms::select(list, line);
    }

    fn select_in_popup(self, popup: PopupId, line: usize) {
        forms::select_in_popup(popup, line);
    }

    fn edit(self, field: FieldId, text: &[u8]) {
        forms::edit(field, text);
    }

    fn field_text(self, field: FieldId) -> Text {
        forms::field_text(field)
    }

    fn alert<B: From<u8>>(self, alert: Alert<B>, detail: &[u8]) -> B {
        forms::alert(alert.0, detail).into()
    }

    fn help(self, text: TextId) {
        forms::help(text);
    }

    fn blit(self, canvas: &mut Canvas) {
        drawing::blit(canvas);
    }

    fn draw_text(self, text: &[u8], top_left: Point, font: Font) {
        drawing::draw_text(text, top_left, font);
    }

    fn text_width(self, text: &[u8], font: Font) -> i32 {
        drawing::text_width(text, font)
    }

    fn erase(self, area: &Rectangle) {
        drawing::erase(area);
    }

    fn invert(self, area: &Rectangle) {
        drawing::invert(area);
    }

    fn file_names(self, kind: FileKind) -> impl Iterator<Item = Text> {
        headers::FileNames::of(kind)
    }

    fn has_file(self, kind: FileKind, name: &[u8]) -> bool {
        headers::find(name).is_some_and(|id| kind.matches(headers::read(id).kind))
    }

    fn set_file_kind(self, name: &[u8], kind: FileKind) -> bool {
        headers::find(name).is_some_and(|id| headers::write(id, None, Some(&kind)))
    }

    fn delete_file(self, name: &[u8]) {
        headers::delete(name);
    }

    fn open_file(self, kind: FileKind, name: &[u8]) -> Option<OpenDatabase> {
        database::open_file(kind, name)
    }

    fn open_store(self, kind: FileKind, name: &[u8], records: u8) -> Result<OpenDatabase, NoRoom> {
        database::open_store(kind, name, records).ok_or(NoRoom)
    }
}
