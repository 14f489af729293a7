//! Menu bars, as `MBAR` resources.

use anyhow::{Context, Result, ensure};

use crate::SCREEN_SIZE;
use crate::block::{Block, rectangle};
use crate::ids::{self, Ids, Kind};
use crate::layout::{menu, menu_bar, menu_item};
use crate::source::{Command, MenuBar};
use crate::text::{self, Font, LINE_HEIGHT, text_width};

const NO_CURRENT_ITEM: u16 = u16::MAX;

const SEPARATOR: &str = "-";
const SEPARATOR_HEIGHT: i32 = 5;
/// The frame and its shadow take the pixels past this, to the right and below.
const EDGE: i32 = SCREEN_SIZE - 2;
const FIRST_TITLE_X: i32 = 4;
const TITLE_PADDING: i32 = 7;
const TITLE_HEIGHT: i32 = 12;
const DROP_DOWN_Y: i32 = 14;
const ITEM_PADDING: i32 = 6;
const COMMAND_STROKE_WIDTH: i32 = 18;

struct Item {
    id: u16,
    key: Option<u8>,
    text: Vec<u8>,
    width: i32,
    height: i32,
}

pub fn compile(bar: &MenuBar, group: &str, ids: &mut Ids) -> Result<Vec<u8>> {
    let item_count: usize = bar.menus.iter().map(|menu| menu.items.len()).sum();
    let items_start = menu_bar::SIZE + bar.menus.len() * menu::SIZE;
    let strings_start = items_start + item_count * menu_item::SIZE;

    let mut menus = Block::zeroed(menu_bar::SIZE)
        .word(menu_bar::CURRENT_ITEM, NO_CURRENT_ITEM)
        .word(menu_bar::MENU_COUNT, bar.menus.len() as u16);
    let mut entries = Block::zeroed(0);
    let mut strings = Block::zeroed(0);
    let mut keys = Vec::new();
    let mut x = FIRST_TITLE_X;
    for menu in &bar.menus {
        let title = text::fit(&menu.title, Font::Bold, EDGE - x - TITLE_PADDING)?;
        let title_width = text_width(Font::Bold, &title) + TITLE_PADDING;
        let items = (menu.items.iter())
            .map(|source| item(source, group, ids).with_context(|| format!("item {source}")))
            .collect::<Result<Vec<_>>>()?;
        let width = (items.iter().map(|item| item.width).max())
            .with_context(|| format!("{} has no items", menu.title))?;
        let height: i32 = items.iter().map(|item| item.height).sum();
        ensure!(
            DROP_DOWN_Y + height <= EDGE,
            "{} has more items than fit the screen",
            menu.title
        );

        let left = (x + 2).min(EDGE - width);
        let entry = Block::zeroed(menu::SIZE)
            .rectangle(menu::BOUNDS, rectangle([left, DROP_DOWN_Y, width, height]))
            .rectangle(
                menu::TITLE_BOUNDS,
                rectangle([x, 0, title_width, TITLE_HEIGHT]),
            )
            .pointer(menu::TITLE, strings_start + strings.0.len())
            .word(menu::ITEM_COUNT, items.len() as u16)
            .pointer(menu::ITEMS, items_start + entries.0.len());
        menus = menus.then(&entry.0);
        strings = strings.then_string(&title);
        x += title_width;

        for item in items {
            if let Some(key) = item.key {
                ensure!(
                    !keys.contains(&key),
                    "two items have the shortcut {}",
                    key as char
                );
                keys.push(key);
            }
            let entry = Block::zeroed(menu_item::SIZE)
                .word(menu_item::ID, item.id)
                .byte(menu_item::SHORTCUT, item.key.unwrap_or(0))
                .pointer(menu_item::TEXT, strings_start + strings.0.len());
            entries = entries.then(&entry.0);
            strings = strings.then_string(&item.text);
        }
    }
    Ok(menus.then(&entries.0).then(&strings.0).0)
}

fn item(source: &toml::Value, group: &str, ids: &mut Ids) -> Result<Item> {
    if source.as_str() == Some(SEPARATOR) {
        return Ok(Item {
            id: ids.fresh()?,
            key: None,
            text: SEPARATOR.into(),
            width: 0,
            height: SEPARATOR_HEIGHT,
        });
    }
    let command: Command = source.clone().try_into()?;
    ensure!(
        command.key.is_none_or(|key| key.is_ascii_graphic()),
        "a shortcut is a plain letter, digit or sign"
    );
    let key = command.key.map(|key| key.to_ascii_uppercase() as u8);
    let padding = ITEM_PADDING
        + key.map_or(0, |key| {
            COMMAND_STROKE_WIDTH + text_width(Font::Bold, &[key])
        });
    let text = text::fit(&command.text, Font::Bold, EDGE - 2 - padding)?;
    let (owner, name) = ids::qualify(group, &command.item);
    Ok(Item {
        id: ids.named(Kind::MenuItem, owner, name)?,
        key,
        width: text_width(Font::Bold, &text) + padding,
        height: LINE_HEIGHT,
        text,
    })
}
