//! The core's [`Platform`], made of the shim's parts.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;
use games::canvas::Canvas;
use games::platform::{
    AlertId, Date, Event, FileKind, Font, FormId, NoRoom, ObjectId, Platform, TextId,
};
use games::text::Text;

use crate::database::{self, OpenDatabase};
use crate::{clock, drawing, events, forms};

/// The device. Only [`launch`](crate::launch) makes one, so having it means that the app is running.
#[derive(Clone, Copy)]
pub struct Palm(pub(crate) ());

impl Platform for Palm {
    type Database = OpenDatabase;

    fn next_event(self, patience: Option<u16>, take_buttons: bool) -> Event {
        events::next(patience, take_buttons)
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

    fn reveal(self, object: ObjectId) {
        forms::reveal(object);
    }

    fn is_on(self, control: ObjectId) -> bool {
        forms::is_on(control)
    }

    fn set_on(self, control: ObjectId, on: bool) {
        forms::set_on(control, on);
    }

    fn set_lines(self, list: ObjectId, lines: &[u8]) {
        forms::set_lines(list, lines);
    }

    fn selection(self, list: ObjectId) -> Option<usize> {
        forms::selection(list)
    }

    fn select(self, list: ObjectId, line: usize) {
        forms::select(list, line);
    }

    fn select_in_popup(self, popup: ObjectId, line: usize) {
        forms::select_in_popup(popup, line);
    }

    fn edit(self, field: ObjectId, text: &[u8]) {
        forms::edit(field, text);
    }

    fn field_text(self, field: ObjectId) -> Text {
        forms::field_text(field)
    }

    fn alert(self, alert: AlertId, detail: &[u8]) -> u8 {
        forms::alert(alert, detail)
    }

    fn help(self, text: TextId) {
        forms::help(text);
    }

    fn blit(self, canvas: &Canvas) {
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
        database::FileNames::of(kind)
    }

    fn has_file(self, kind: FileKind, name: &[u8]) -> bool {
        database::has_file(kind, name)
    }

    fn set_file_kind(self, name: &[u8], kind: FileKind) -> bool {
        database::set_file_kind(name, kind)
    }

    fn delete_file(self, name: &[u8]) {
        database::delete_file(name);
    }

    fn open_file(self, kind: FileKind, name: &[u8]) -> Option<OpenDatabase> {
        database::open_file(kind, name)
    }

    fn open_store(self, kind: FileKind, name: &[u8]) -> Result<OpenDatabase, NoRoom> {
        database::open_store(kind, name).ok_or(NoRoom)
    }
}
