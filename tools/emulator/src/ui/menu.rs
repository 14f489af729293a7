//! A menu bar: reading its resource, drawing it and hit testing.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use palm_resources::layout::{menu, menu_bar, menu_item};
use palm_resources::{Font, LINE_HEIGHT, text_width};

use super::display::{Display, Frame, Ink, SQUARE};
use super::resource::Fields;
use super::{SCREEN, parts, rectangle};

pub const BAR: Rectangle = rectangle(1, 1, 157, 12);
const SEPARATOR: &[u8] = b"-";
const SEPARATOR_HEIGHT: i32 = 5;
const INDENT: i32 = 3;

pub struct MenuBar {
    pub menus: Vec<Menu>,
    /// The menu that is open, or was open last.
    pub current: usize,
    /// The item under the pen.
    pub highlighted: Option<u16>,
}

pub struct Menu {
    title: Vec<u8>,
    pub tab: Rectangle,
    pub bounds: Rectangle,
    items: Vec<Item>,
}

pub struct Item {
    pub id: u16,
    pub text: Vec<u8>,
    shortcut: u8,
    bounds: Rectangle,
}

impl MenuBar {
    pub fn read(data: &[u8]) -> Option<Self> {
        let bar = Fields(data);
        let menus = (0..usize::from(bar.word(menu_bar::MENU_COUNT)?))
            .map(|index| Menu::read(bar, bar.from(menu_bar::SIZE + menu::SIZE * index)?));
        let menus: Vec<Menu> = menus.collect::<Option<_>>()?;
        (!menus.is_empty()).then_some(Self {
            menus,
            current: 0,
            highlighted: None,
        })
    }

    pub fn menu(&self) -> &Menu {
        &self.menus[self.current]
    }

    pub fn item_at(&self, at: Point) -> Option<u16> {
        let hit = |item: &&Item| item.bounds.contains(at) && item.text != SEPARATOR;
        self.menu().items.iter().find(hit).map(|item| item.id)
    }

    pub fn shortcut(&self, character: u16) -> Option<&Item> {
        let letter = u8::try_from(character).ok()?.to_ascii_uppercase();
        let mut items = self.menus.iter().flat_map(|menu| &menu.items);
        items.find(|item| item.shortcut == letter && letter != 0)
    }

    /// The bar and the open menu, with their frames.
    pub fn extent(&self) -> Rectangle {
        let [_, y, _, height] = parts(Frame::Popup.around(self.menu().bounds));
        rectangle(0, 0, SCREEN.size.width as i32, y + height)
    }

    pub fn draw(&self, display: &mut Display) {
        let mut painter = display.within(SCREEN);
        painter.frame(BAR, Frame::Popup);
        for menu in &self.menus {
            let [x, y, ..] = parts(menu.tab);
            painter.text(&menu.title, Font::Bold, x + INDENT + 1, y, Ink::Black);
        }
        painter.fill(self.menu().tab, SQUARE, Ink::Invert);
        painter.frame(self.menu().bounds, Frame::Popup);
        for item in &self.menu().items {
            let [x, y, width, height] = parts(item.bounds);
            if item.text == SEPARATOR {
                painter.dotted_line(x, y + height / 2, width);
                continue;
            }
            painter.text(&item.text, Font::Bold, x + INDENT, y, Ink::Black);
            if item.shortcut != 0 {
                let x = x + width - INDENT - text_width(Font::Bold, &[item.shortcut]);
                painter.symbol('╱', x - 9, y, Ink::Black);
                painter.text(&[item.shortcut], Font::Bold, x, y, Ink::Black);
            }
        }
    }

    pub fn highlight(&mut self, id: Option<u16>, display: &mut Display) {
        let old = std::mem::replace(&mut self.highlighted, id);
        for item in self
            .menu()
            .items
            .iter()
            .filter(|item| item.text != SEPARATOR)
        {
            if (old == Some(item.id)) != (id == Some(item.id)) {
                display
                    .within(SCREEN)
                    .fill(item.bounds, SQUARE, Ink::Invert);
            }
        }
    }
}

impl Menu {
    fn read(bar: Fields, menu: Fields) -> Option<Self> {
        let bounds = menu.rectangle(menu::BOUNDS)?;
        let [x, mut y, width, _] = parts(bounds);
        let mut items = Vec::new();
        for index in 0..usize::from(menu.word(menu::ITEM_COUNT)?) {
            let item = bar.from(menu.long(menu::ITEMS)? as usize + menu_item::SIZE * index)?;
            let text = bar.string(item.long(menu_item::TEXT)? as usize)?.to_vec();
            let height = if text == SEPARATOR {
                SEPARATOR_HEIGHT
            } else {
                LINE_HEIGHT
            };
            let bounds = rectangle(x, y, width, height);
            items.push(Item {
                id: item.word(menu_item::ID)?,
                text,
                shortcut: item.byte(menu_item::SHORTCUT)?,
                bounds,
            });
            y += height;
        }
        Some(Self {
            title: bar.string(menu.long(menu::TITLE)? as usize)?.to_vec(),
            tab: menu.rectangle(menu::TITLE_BOUNDS)?.translate(BAR.top_left),
            bounds,
            items,
        })
    }
}
