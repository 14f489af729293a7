//! A theme's looks and sounds, read in place from its file, with Classic's for whatever it lacks.
//!
//! The file is one record of 16-bit words, laid out in `docs/themes.md`.

use palm::FileKind;
use palm::canvas::{SCREEN_SIZE, Sheet, Sprite};

use crate::resources::behexed::art;
use crate::shell::sound::{self, Note};

/// The type of a theme's database. It may have any creator.
pub const FILE_KIND: FileKind = FileKind {
    kind: u32::from_be_bytes(*b"Thme"),
    creator: FileKind::ANY,
};
/// Ends the name of a theme's database, so that installing it replaces nothing but a theme.
pub const NAME_SUFFIX: &str = "-Thme";
/// The version of the format.
pub const VERSION: u16 = 1;

/// Whether a database of the themes' type is named as a theme is. Other programs use that type too.
pub fn is_theme_name(database_name: &[u8]) -> bool {
    database_name.ends_with(NAME_SUFFIX.as_bytes())
}

/// How many icons a theme can have.
pub const ICONS: u8 = 11;
/// The width and height of an explosion.
pub const EXPLOSION_SIZE: u8 = 24;
/// The width of a button.
pub const BUTTON_WIDTH: u8 = 32;
/// The height of a button.
pub const BUTTON_HEIGHT: u8 = 16;

/// The two sizes that icons come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum IconSize {
    Large = 16,
    Small = 14,
}

/// What a button can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Face {
    #[default]
    New,
    Save,
    Saved,
    Hint,
    EndGame,
    GameOver,
}

/// What a tune is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Sound {
    Select,
    Refuse,
    Explode,
    MultiSwap,
    Cascade,
    GameOver,
}

/// One of the things that a theme may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// One word: the size of board that the theme prefers.
    Side,
    /// A sprite the size of the screen.
    Background,
    /// A sprite, then its mask.
    Explosion,
    /// A sprite, then its mask.
    Button(Face),
    /// Hertz and ticks for each note.
    Tune(Sound),
    /// A sprite for each frame of one kind of icon.
    Icon(IconSize, u8),
}

impl Part {
    /// How many there are.
    pub const COUNT: usize = Self::Icon(IconSize::Small, ICONS).place();

    /// Where it comes in the file.
    pub const fn place(self) -> usize {
        (match self {
            Self::Side => 0,
            Self::Background => 1,
            Self::Explosion => 2,
            Self::Button(face) => 3 + face as u8,
            Self::Tune(sound) => 9 + sound as u8,
            Self::Icon(IconSize::Large, kind) => 15 + kind,
            Self::Icon(IconSize::Small, kind) => 15 + ICONS + kind,
        }) as usize
    }
}

/// The checksum of the words after it. Unlike a plain sum, it notices their order.
pub fn checksum(words: &[u16]) -> u16 {
    (words.iter()).fold(0x5A5A, |sum: u16, &word| {
        sum.rotate_right(1).wrapping_add(word)
    })
}

/// A picture with a transparent surround.
#[derive(Clone, Copy, Debug)]
pub struct Cutout<'a> {
    /// Its black pixels.
    pub ink: Sprite<'a>,
    /// The pixels that it hides.
    pub mask: Sprite<'a>,
}

impl<'a> Cutout<'a> {
    fn from(sheet: Sheet<'a>, first_frame: u8) -> Self {
        Self {
            ink: sheet.frame(first_frame),
            mask: sheet.frame(first_frame + 1),
        }
    }
}

/// A theme.
#[derive(Clone, Copy, Debug)]
pub struct Theme<'a>(&'a [u16]);

impl<'a> Theme<'a> {
    /// The theme that is built in.
    pub const CLASSIC: Self = Self(&[]);

    /// Wraps a record. Whatever it holds is safe to draw, but see [`Theme::is_intact`].
    pub fn new(words: &'a [u16]) -> Self {
        Self(words)
    }

    /// Whether the record is a theme of this version, as it was written.
    pub fn is_intact(self) -> bool {
        match self.0 {
            [VERSION, sum, rest @ ..] => {
                rest.get(Part::COUNT).map(|&end| usize::from(end)) == Some(self.0.len())
                    && *sum == checksum(rest)
            }
            _ => false,
        }
    }

    /// A part's words, which are none if the theme leaves it to Classic.
    pub fn part(self, part: Part) -> &'a [u16] {
        match self.0.get(2 + part.place()..) {
            Some(&[start, end, ..]) => self.0.get(start.into()..end.into()).unwrap_or_default(),
            _ => &[],
        }
    }

    /// The size of board that it prefers for new games.
    pub fn side(self) -> Option<u8> {
        self.part(Part::Side).first().map(|&side| side as u8)
    }

    /// The rows of one of the ten strips, 16 pixels wide, that cover the screen.
    pub fn background(self, strip: u8) -> &'a [u16] {
        match self.part(Part::Background) {
            [] => art::HONEYCOMB.words(),
            words => Sheet::new(16, SCREEN_SIZE as u8, words)
                .frame(strip)
                .words(),
        }
    }

    /// The notes of a sound.
    pub fn tune(self, sound: Sound) -> &'a [Note] {
        match (self.part(Part::Tune(sound)).as_chunks().0, sound) {
            ([], Sound::Select) => sound::CLICK,
            ([], Sound::Refuse) => sound::REFUSED,
            ([], Sound::Explode) => sound::HIT,
            ([], Sound::MultiSwap) => &[[1319, 4], [1568, 4], [2093, 4], [2637, 9]],
            ([], Sound::Cascade) => &[[1568, 4], [2093, 7]],
            ([], Sound::GameOver) => sound::GAME_OVER,
            (own, _) => own,
        }
    }

    /// What flashes over an icon that goes.
    pub fn explosion(self) -> Cutout<'a> {
        match self.part(Part::Explosion) {
            [] => Cutout::from(art::EXPLOSION, 0),
            words => Cutout::from(Sheet::new(EXPLOSION_SIZE, EXPLOSION_SIZE, words), 0),
        }
    }

    /// A button.
    pub fn button(self, face: Face) -> Cutout<'a> {
        match self.part(Part::Button(face)) {
            [] => Cutout {
                ink: art::BUTTONS.frame(face as u8 + 1),
                mask: art::BUTTONS.frame(0),
            },
            words => Cutout::from(Sheet::new(BUTTON_WIDTH, BUTTON_HEIGHT, words), 0),
        }
    }

    /// One frame of an icon; frame 0 is how it looks at rest.
    pub fn icon(self, size: IconSize, kind: u8, frame: u8) -> Sprite<'a> {
        match (self.part(Part::Icon(size, kind)), size) {
            ([], IconSize::Large) => art::LARGE_ICONS.frame(kind),
            ([], IconSize::Small) => art::SMALL_ICONS.frame(kind),
            (words, _) => Sheet::new(size as u8, size as u8, words).frame(frame),
        }
    }

    /// How many frames an icon has.
    pub fn frames(self, size: IconSize, kind: u8) -> u8 {
        let words = self.part(Part::Icon(size, kind)).len() as u16;
        ((words / size as u16) as u8).max(1)
    }
}
