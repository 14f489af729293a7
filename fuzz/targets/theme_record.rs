//! A theme's record, read as Behexed reads it.

#![no_main]

use games::behexed::theme::{Face, ICONS, IconSize, Theme};
use palm_resources::database::Database;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for record in Database::parse(file).iter().flat_map(Database::records) {
        let words: Vec<_> = record
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u16::from_be_bytes)
            .collect();
        let theme = Theme::new(&words);
        _ = (
            theme.is_intact(),
            theme.side(),
            theme.explosion(),
            theme.button(Face::Hint),
        );
        (0..10).for_each(|strip| _ = theme.background(strip));
        for size in [IconSize::Large, IconSize::Small] {
            (0..ICONS).for_each(|kind| _ = theme.icon(size, kind, theme.frames(size, kind) - 1));
        }
    }
});
