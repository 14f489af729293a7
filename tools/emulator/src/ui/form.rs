//! A form and its objects.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use palm_resources::layout::label::LINE_BREAK;
use palm_resources::{Font, LINE_HEIGHT, text_width};

use super::control::Control;
use super::display::{Display, Frame, Ink, Painter, SQUARE, SavedArea};
use super::field::Field;
use super::list::List;
use super::{SCREEN, Showing, rectangle};
use crate::fault::{Checked, FaultKind};
use crate::memory::Memory;

pub struct Form {
    pub role: Showing,
    /// On the screen.
    pub bounds: Rectangle,
    pub frame: Frame,
    pub saves_behind: bool,
    /// A resource id, or 0.
    pub menu: u16,
    pub objects: Vec<Object>,
    pub focus: Option<usize>,
    pub visible: bool,
    pub behind: Option<SavedArea>,
    /// The address and size of its resource's copy in memory.
    pub chunk: (u32, u32),
}

pub struct Object {
    pub id: u16,
    /// Within the form.
    pub bounds: Rectangle,
    pub usable: bool,
    pub font: Font,
    pub part: Part,
}

pub enum Part {
    Title(Vec<u8>),
    Label(Vec<u8>),
    Control(Control),
    List(List),
    Field(Field),
    /// Ties a popup trigger to its list, by their ids.
    Link {
        trigger: u16,
        list: u16,
    },
    /// The icon beside an alert's message.
    AlertIcon(u8),
    /// The Graffiti indicator is blank, as the keyboard has no shift state.
    Blank,
}

impl Object {
    pub fn new(id: u16, bounds: Rectangle, font: Font, part: Part) -> Self {
        Self {
            id,
            bounds,
            usable: true,
            font,
            part,
        }
    }

    pub fn label(id: u16, at: Point, font: Font, text: &[u8]) -> Self {
        let lines = text.split(|&byte| byte == LINE_BREAK);
        let width = lines.clone().map(|line| text_width(font, line)).max();
        let bounds = rectangle(
            at.x,
            at.y,
            width.unwrap_or(0),
            lines.count() as i32 * LINE_HEIGHT,
        );
        Self::new(id, bounds, font, Part::Label(text.to_vec()))
    }

    pub fn title(text: &[u8]) -> Self {
        Self::new(0, Rectangle::zero(), Font::Bold, Part::Title(text.to_vec()))
    }

    /// Its bounds together with its frame.
    pub fn extent(&self) -> Rectangle {
        match &self.part {
            Part::Control(control) => control.frame.around(self.bounds),
            Part::List(_) => Frame::Square.around(self.bounds),
            _ => self.bounds,
        }
    }
}

impl Form {
    pub fn new(role: Showing, bounds: Rectangle, frame: Frame, objects: Vec<Object>) -> Self {
        Self {
            role,
            bounds,
            frame,
            saves_behind: frame != Frame::None,
            menu: 0,
            objects,
            focus: None,
            visible: false,
            behind: None,
            chunk: (0, 0),
        }
    }

    pub fn index_of(&self, id: u16) -> Checked<usize> {
        (self.objects.iter().position(|object| object.id == id)).ok_or(FaultKind::BadObject)
    }

    pub fn object(&mut self, index: usize) -> Checked<&mut Object> {
        self.objects.get_mut(index).ok_or(FaultKind::BadObject)
    }

    /// The index of the list that a popup trigger opens.
    pub fn linked_list(&self, trigger_id: u16) -> Option<usize> {
        self.objects.iter().find_map(|object| match object.part {
            Part::Link { trigger, list } if trigger == trigger_id => self.index_of(list).ok(),
            _ => None,
        })
    }

    pub fn extent(&self) -> Rectangle {
        self.frame.around(self.bounds).intersection(&SCREEN)
    }

    pub fn heap_size(&self) -> u32 {
        let saved = self.behind.as_ref().map(|behind| behind.area.size);
        self.chunk.1 + saved.map_or(0, |size| size.width.div_ceil(16) * 2 * size.height)
    }

    /// Redraws an object, if it is visible.
    pub fn draw_object(&self, index: usize, display: &mut Display, memory: &Memory) -> Checked {
        let &Object {
            bounds,
            usable,
            font,
            ref part,
            ..
        } = &self.objects[index];
        if !(self.visible && usable) {
            return Ok(());
        }
        let painter = &mut display.within(self.bounds);
        match part {
            Part::Title(text) => self.draw_title(painter, text),
            Part::Label(text) => {
                let tops = bounds.rows().step_by(LINE_HEIGHT as usize);
                for (line, y) in text.split(|&byte| byte == LINE_BREAK).zip(tops) {
                    painter.text(line, font, bounds.top_left.x, y, Ink::Black);
                }
            }
            Part::Control(control) => control.draw(painter, bounds, font, memory)?,
            Part::List(list) => {
                painter.frame(bounds, Frame::Square);
                list.draw(painter, bounds, font, memory)?;
            }
            Part::Field(field) => field.draw(painter, bounds, font, self.focus == Some(index)),
            Part::AlertIcon(sign) => {
                painter.fill(bounds, &[5, 3, 2, 1, 1], Ink::Black);
                painter.centred_text(&[*sign], font, bounds, Ink::White);
                display.texts.pop();
            }
            Part::Link { .. } | Part::Blank => {}
        }
        Ok(())
    }

    fn draw_title(&self, painter: &mut Painter, text: &[u8]) {
        let width = self.bounds.size.width as i32;
        if self.frame == Frame::Dialog {
            let bar = rectangle(0, 0, width, 12);
            painter.fill(bar, SQUARE, Ink::Black);
            painter.centred_text(text, Font::Bold, bar, Ink::White);
        } else {
            let tab = rectangle(0, 0, text_width(Font::Bold, text) + 5, 15);
            painter.fill(tab, &[1], Ink::Black);
            painter.fill(rectangle(0, 13, width, 2), SQUARE, Ink::Black);
            painter.text(text, Font::Bold, 3, 2, Ink::White);
        }
    }
}
