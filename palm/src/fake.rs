//! A [`Platform`] in memory, on which an app runs in a test on the host.
//!
//! The test lists what the user does, runs the app, and then looks at what it asked for. Time
//! passes only in the script. Forms are not drawn, and their objects only hold values.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use embedded_graphics::prelude::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;

use crate::canvas::Canvas;
use crate::{
    Alert, ControlId, Database, Date, Event, FieldId, FileKind, Font, FormId, ListId, NoRoom,
    Platform, PopupId, TICKS_PER_SECOND, Text, TextId,
};

const CHARACTER_WIDTH: i32 = 5;

/// One line of a script. After the last, the app is told to quit.
#[derive(Clone, Debug)]
pub enum Step {
    /// The app gets an event.
    Event(Event),
    /// This many ticks pass. The app is woken whenever its timeout comes.
    Wait(u32),
    /// The field that has the cursor gets this text.
    Write(&'static [u8]),
    /// The alert on show is answered by the button of this index. Without this step, by its last.
    Answer(u8),
    /// Storage becomes full, or has room again.
    Full(bool),
    /// The device is reset: the app is told to quit, but nothing more that it writes is kept.
    Reset,
}

/// Something that the app has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Call {
    Wait { timeout: Option<u16> },
    OpenForm(FormId),
    CloseForm,
    Alert(u16),
    Help(TextId),
    Tone { hertz: u16 },
    Blit(Rectangle),
    DrawText(Vec<u8>),
    ReplaceRecord { index: usize },
    OverwriteRecord { index: usize },
}

/// A stored database.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct File {
    pub kind: FileKind,
    pub records: Vec<Vec<u8>>,
}

/// The device. A reference to it is the [`Platform`].
#[derive(Default)]
pub struct Fake(RefCell<State>);

#[derive(Default)]
struct State {
    script: VecDeque<Step>,
    calls: Vec<Call>,
    files: BTreeMap<Vec<u8>, File>,
    ticks: u32,
    /// By id: whether a control is on, or the chosen line of a list.
    values: BTreeMap<u16, usize>,
    field: Text,
    is_full: bool,
    is_reset: bool,
}

impl Fake {
    /// Runs an app through a script, and returns what it asked for. Its databases stay for the
    /// next run.
    pub fn run<'a>(&'a self, script: &[Step], app: impl FnOnce(&'a Self)) -> Vec<Call> {
        {
            let mut state = self.0.borrow_mut();
            state.script = script.iter().cloned().collect();
            state.is_reset = false;
        }
        app(self);
        std::mem::take(&mut self.0.borrow_mut().calls)
    }

    /// Stores a database, in place of any of the same name.
    pub fn install(&self, name: &str, file: File) {
        self.0.borrow_mut().files.insert(name.into(), file);
    }

    /// A copy of a database.
    pub fn file(&self, name: &str) -> Option<File> {
        self.0.borrow().files.get(name.as_bytes()).cloned()
    }

    fn note(&self, call: Call) {
        self.0.borrow_mut().calls.push(call);
    }

    fn value(&self, id: u16) -> Option<usize> {
        self.0.borrow().values.get(&id).copied()
    }

    fn set_value(&self, id: u16, value: usize) {
        self.0.borrow_mut().values.insert(id, value);
    }
}

impl<'a> Platform for &'a Fake {
    type Database = OpenFile<'a>;

    fn next_event(self, timeout: Option<u16>, _take_buttons: bool) -> Event {
        self.note(Call::Wait { timeout });
        let mut state = self.0.borrow_mut();
        // An app that polls still lets time pass.
        let mut ticks_left = timeout.map_or(u32::MAX, |ticks| u32::from(ticks).max(1));
        loop {
            match state.script.pop_front() {
                None => return Event::Quit,
                Some(Step::Event(event)) => return event,
                Some(Step::Wait(ticks)) if ticks >= ticks_left => {
                    state.ticks += ticks_left;
                    state.script.push_front(Step::Wait(ticks - ticks_left));
                    return Event::Idle;
                }
                Some(Step::Wait(ticks)) => {
                    state.ticks += ticks;
                    ticks_left -= ticks;
                }
                Some(Step::Write(text)) => state.field = Text::of(text),
                Some(Step::Answer(_)) => panic!("the script answers an alert, but none is on show"),
                Some(Step::Full(is_full)) => state.is_full = is_full,
                Some(Step::Reset) => {
                    state.is_reset = true;
                    state.script.clear();
                }
            }
        }
    }

    fn ticks(self) -> u32 {
        self.0.borrow().ticks
    }

    fn seconds(self) -> u32 {
        1 + self.ticks() / u32::from(TICKS_PER_SECOND)
    }

    fn today(self) -> Date {
        Date {
            year: 2000,
            month: 1,
            day: 1,
        }
    }

    fn write_date(self, Date { year, month, day }: Date, text: &mut Text) {
        text.add(format!("{day}/{month}/{year}").as_bytes());
    }

    fn tone(self, hertz: u16, _ticks: u16) {
        self.note(Call::Tone { hertz });
    }

    fn open_form(self, form: FormId) {
        self.note(Call::OpenForm(form));
    }

    fn draw_form(self) {}

    fn close_form(self) {
        self.note(Call::CloseForm);
    }

    fn reveal(self, _control: ControlId) {}

    fn is_on(self, control: ControlId) -> bool {
        self.value(control.0) == Some(1)
    }

    fn set_on(self, control: ControlId, on: bool) {
        self.set_value(control.0, on.into());
    }

    fn set_lines(self, _list: ListId, _lines: &[u8]) {}

    fn selection(self, list: ListId) -> Option<usize> {
        self.value(list.0)
    }

    fn select(self, list: ListId, line: usize) {
        self.set_value(list.0, line);
    }

    fn select_in_popup(self, popup: PopupId, line: usize) {
        self.select(popup.list(), line);
    }

    fn edit(self, _field: FieldId, text: &[u8]) {
        self.0.borrow_mut().field = Text::of(text);
    }

    fn field_text(self, _field: FieldId) -> Text {
        self.0.borrow().field.clone()
    }

    fn alert<B: From<u8>>(self, alert: Alert<B>, _detail: &[u8]) -> B {
        self.note(Call::Alert(alert.0));
        let mut state = self.0.borrow_mut();
        let Some(&Step::Answer(button)) = state.script.front() else {
            return u8::MAX.into();
        };
        state.script.pop_front();
        button.into()
    }

    fn help(self, text: TextId) {
        self.note(Call::Help(text));
    }

    fn blit(self, canvas: &mut Canvas) {
        self.note(Call::Blit(canvas.bounding_box()));
    }

    fn draw_text(self, text: &[u8], _top_left: Point, _font: Font) {
        self.note(Call::DrawText(text.to_vec()));
    }

    fn text_width(self, text: &[u8], _font: Font) -> i32 {
        CHARACTER_WIDTH * text.len() as i32
    }

    fn erase(self, _area: &Rectangle) {}

    fn invert(self, _area: &Rectangle) {}

    fn file_names(self, kind: FileKind) -> impl Iterator<Item = Text> {
        let state = self.0.borrow();
        let files = state
            .files
            .iter()
            .filter(|(_, file)| kind.matches(file.kind));
        Vec::from_iter(files.map(|(name, _)| Text::of(name))).into_iter()
    }

    fn has_file(self, kind: FileKind, name: &[u8]) -> bool {
        self.open_file(kind, name).is_some()
    }

    fn set_file_kind(self, name: &[u8], kind: FileKind) -> bool {
        let mut state = self.0.borrow_mut();
        state
            .files
            .get_mut(name)
            .map(|file| file.kind = kind)
            .is_some()
    }

    fn delete_file(self, name: &[u8]) {
        self.0.borrow_mut().files.remove(name);
    }

    fn open_file(self, kind: FileKind, name: &[u8]) -> Option<OpenFile<'a>> {
        let file = self.0.borrow().files.get(name)?.clone();
        kind.matches(file.kind).then(|| OpenFile {
            fake: self,
            name: name.to_vec(),
            file,
        })
    }

    fn open_store(self, kind: FileKind, name: &[u8], _records: u8) -> Result<OpenFile<'a>, NoRoom> {
        let empty = File {
            kind,
            records: Vec::new(),
        };
        self.0
            .borrow_mut()
            .files
            .entry(name.to_vec())
            .or_insert(empty);
        self.open_file(kind, name).ok_or(NoRoom)
    }
}

/// An open database. It is a copy, and each change is written back.
pub struct OpenFile<'a> {
    fake: &'a Fake,
    name: Vec<u8>,
    file: File,
}

impl OpenFile<'_> {
    fn write_back(&self, call: Call) {
        let mut state = self.fake.0.borrow_mut();
        if !state.is_reset {
            state.calls.push(call);
            state.files.insert(self.name.clone(), self.file.clone());
        }
    }
}

impl Database for OpenFile<'_> {
    fn count(&self) -> usize {
        self.file.records.len()
    }

    fn get(&self, index: usize) -> &[u8] {
        self.file.records.get(index).map_or(&[], Vec::as_slice)
    }

    fn replace(&mut self, index: usize, record: &[u8]) -> Result<(), NoRoom> {
        if self.fake.0.borrow().is_full {
            return Err(NoRoom);
        }
        let records = &mut self.file.records;
        records.resize(records.len().max(index + 1), vec![0]);
        records[index] = record.to_vec();
        self.write_back(Call::ReplaceRecord { index });
        Ok(())
    }

    fn overwrite_end(&mut self, index: usize, bytes: &[u8]) {
        let record = &mut self.file.records[index];
        let start = record.len() - bytes.len();
        record[start..].copy_from_slice(bytes);
        self.write_back(Call::OverwriteRecord { index });
    }
}
