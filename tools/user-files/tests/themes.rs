//! Themes as people hand them in, and what becomes of them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use games::behexed::theme::{Face, ICONS, IconSize, Part, Sound, Theme};
use image::{Rgb, RgbImage};
use palm_resources::database::Database;
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

const MAGENTA: Rgb<u8> = Rgb([255, 0, 255]);
const NAVY: Rgb<u8> = Rgb([0, 0, 96]);
const YELLOW: Rgb<u8> = Rgb([255, 255, 64]);
const SHIPPED: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../resources/behexed/themes"
);

/// Ten different shapes: each is a choice among the nine squares of a 3 by 3 grid.
fn icon(kind: usize, colour: Rgb<u8>) -> RgbImage {
    let squares = [
        0o777, 0o070, 0o222, 0o421, 0o124, 0o505, 0o020, 0o700, 0o007, 0o444,
    ][kind];
    RgbImage::from_fn(32, 32, |x, y| {
        let inside = (4..28).contains(&x) && (4..28).contains(&y);
        match inside && squares >> ((y - 4) / 8 * 3 + (x - 4) / 8) & 1 == 1 {
            true => colour,
            false => MAGENTA,
        }
    })
}

/// A folder called Blocks in a scratch folder, with an icon file for each kind.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self::with(|kind| format!("icon{kind}.gif"))
    }

    fn with(name: impl Fn(usize) -> String) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for kind in 0..10 {
            folder.add(&name(kind), &icon(kind, NAVY));
        }
        folder
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("Blocks")
    }

    fn add(&self, name: &str, image: &RgbImage) {
        let file = self.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        image.save(file).unwrap();
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    fn zip(&self, prefix: &str) -> PathBuf {
        let path = self.0.path().join("Blocks.zip");
        let mut zip = ZipWriter::new(File::create(&path).unwrap());
        for file in self.path().read_dir().unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            for name in [format!("{prefix}{name}"), format!("__MACOSX/._{name}")] {
                zip.start_file(
                    name,
                    SimpleFileOptions::default().compression_level(Some(1)),
                )
                .unwrap();
                zip.write_all(&fs::read(file.path()).unwrap()).unwrap();
            }
        }
        zip.finish().unwrap();
        path
    }

    fn build(&self) -> user_files::theme::Built {
        build(&self.path())
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert_refused(&self.path(), cause);
    }
}

fn build(path: &Path) -> user_files::theme::Built {
    user_files::theme::build(path, None).unwrap()
}

#[track_caller]
fn assert_refused(path: &Path, cause: &str) {
    let error = format!("{:#}", user_files::theme::build(path, None).unwrap_err());
    assert!(
        error.starts_with(&*path.to_string_lossy()) && error.contains(cause),
        "{error}"
    );
}

#[test]
fn ten_icons_make_a_theme_that_leaves_the_rest_to_classic() {
    let built = Folder::new().build();
    assert_eq!((&*built.name, &built.warnings[..]), ("Blocks", &[][..]));
    let theme = built.theme();
    assert!(theme.is_intact());
    let bar = [&[0; 6][..], &[0x3FFC; 4], &[0; 6]].concat();
    assert_eq!(theme.part(Part::Icon(IconSize::Large, 1)), bar);
    for part in [
        Part::Icon(IconSize::Small, 10),
        Part::Background,
        Part::Explosion,
        Part::Button(Face::New),
    ] {
        assert!(theme.part(part).is_empty());
    }
    let database = Database::parse(&built.pdb().unwrap()).unwrap();
    assert_eq!(
        (&*database.name, &database.kind, database.creator),
        (
            "Blocks-Thme",
            b"Thme",
            dictionary::database::own_creator(b"Blocks-Thme")
        )
    );
}

#[test]
fn format_case_wrapping_and_strays_make_no_difference() {
    let expected = Folder::new().build();
    let mixed = Folder::with(|kind| {
        [format!("ICON{kind}.PNG"), format!("Icon{kind}.bmp")][kind % 2].clone()
    });
    mixed.write("Thumbs.db", "stray");
    mixed.write("._icon0.gif", "stray");
    mixed.write("icon0.psd", "stray");
    assert_eq!(mixed.build(), expected);
    for prefix in ["", "Blocks/", "themes\\Blocks\\"] {
        assert_eq!(build(&mixed.zip(prefix)), expected);
    }
    mixed.add("drafts/icon0.gif", &icon(5, NAVY));
    assert_eq!(build(mixed.0.path()), expected);
}

#[test]
fn a_pale_icon_gets_an_outline() {
    let folder = Folder::new();
    folder.add("icon1.gif", &icon(1, YELLOW));
    let hollow_bar = [&[0; 6][..], &[0x3FFC, 0x2004, 0x2004, 0x3FFC], &[0; 6]].concat();
    assert_eq!(
        folder.build().theme().part(Part::Icon(IconSize::Large, 1)),
        hollow_bar
    );
}

#[test]
fn whatever_else_is_there_is_used() {
    let folder = Folder::new();
    for name in [
        "icon0A",
        "icon0b",
        "icon0C",
        "icon10",
        "explosion",
        "endgame",
    ] {
        folder.add(&format!("{name}.png"), &icon(3, YELLOW));
    }
    folder.add("icon1A.gif", &icon(1, NAVY));
    folder.add("behexed.gif", &RgbImage::from_pixel(375, 480, Rgb([0; 3])));
    folder.write(
        "Theme.toml",
        "\u{feff}name = 'Bricks'\r\nsize = 7\r\n[sounds]\r\nexplode = [[440, 50]]\r\nselect = []",
    );
    let built = folder.build();
    let theme = built.theme();
    assert_eq!((&*built.name, theme.side()), ("Bricks", Some(7)));
    assert_eq!(
        [0, 1].map(|kind| theme.frames(IconSize::Small, kind)),
        [4, 1]
    );
    assert_eq!(theme.part(Part::Background), [u16::MAX; 1600]);
    assert_eq!(theme.part(Part::Tune(Sound::Explode)), [440, 5]);
    assert_eq!(theme.part(Part::Tune(Sound::Select)), [0, 1]);
    let sizes = [
        Part::Icon(IconSize::Small, 10),
        Part::Explosion,
        Part::Button(Face::EndGame),
    ];
    assert_eq!(sizes.map(|part| theme.part(part).len()), [14, 96, 64]);
}

#[test]
fn missing_icons_are_named() {
    let folder = Folder::new();
    fs::remove_file(folder.path().join("icon3.gif")).unwrap();
    folder.assert_refused("icon3 is missing");
    fs::remove_file(folder.path().join("icon0.gif")).unwrap();
    folder.assert_refused("icon0, icon3 are missing");
}

#[test]
fn icons_that_differ_only_in_hue_or_are_blank_get_a_warning() {
    let folder = Folder::new();
    folder.add("icon7.gif", &icon(2, Rgb([96, 0, 0])));
    folder.add("icon9.gif", &icon(9, MAGENTA));
    let warnings = folder.build().warnings;
    assert_eq!(warnings.len(), 2);
    assert!(warnings[0].starts_with("icon2 and icon7 come out nearly alike"));
    assert!(warnings[1].starts_with("icon9 comes out blank"));
}

#[test]
fn what_is_ambiguous_damaged_or_too_large_is_refused() {
    let folder = Folder::new();
    folder.add("ICON4.png", &icon(4, NAVY));
    folder.assert_refused("ICON4.png and icon4.gif could both be icon4");

    let folder = Folder::new();
    folder.add("../Other/icon0.gif", &icon(0, NAVY));
    assert_refused(folder.0.path(), "build one theme at a time");
    assert_refused(&folder.path().join("icon0.gif"), "nor a readable zip");

    let mut gif = fs::read(folder.path().join("icon4.gif")).unwrap();
    folder.write("icon4.gif", &gif[..gif.len() / 2]);
    folder.assert_refused("icon4.gif is not a readable");
    gif[6..10].fill(0xFF);
    folder.write("icon4.gif", gif);
    folder.assert_refused("icon4.gif is 65535x65535 pixels, and may be at most 256x256");
    folder.write("icon4.gif", vec![0; 32 << 20]);
    folder.assert_refused("icon4.gif: it takes the theme past 32 MB");

    let zip = Folder::new();
    let path = zip.zip("");
    File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    assert_refused(&path, "it is larger than 32 MB");
}

#[test]
fn bad_settings_are_refused_with_their_key() {
    let folder = Folder::new();
    for (text, cause) in [
        ("size = 10", "theme.toml: size is 10, and must be 6 to 9"),
        ("colour = 1", "unknown field `colour`"),
        ("sounds.refuse = [[20, 50]]", "sounds.refuse: in [20, 50]"),
    ] {
        folder.write("theme.toml", text);
        folder.assert_refused(cause);
    }
}

#[test]
fn a_name_that_the_device_cannot_hold_is_changed_with_a_warning() {
    let built =
        user_files::theme::build(&Folder::new().path(), Some("Forêt d'automne, deuxième")).unwrap();
    assert_eq!(
        (&*built.name, built.warnings.len()),
        ("Foret d'automne,", 1)
    );
}

#[test]
fn the_shipped_themes_are_complete_and_their_icons_distinct() {
    for name in ["Garden", "Harbour"] {
        let built = build(&Path::new(SHIPPED).join(name));
        assert_eq!(built.warnings, [""; 0]);
        for size in [IconSize::Large, IconSize::Small] {
            assert!((0..ICONS).all(|kind| built.theme().frames(size, kind) == 4));
        }
    }
}

#[test]
fn any_changed_word_or_truncation_is_noticed() {
    let database = Database::parse(&Folder::new().build().pdb().unwrap()).unwrap();
    let (words, _) = database.records()[0].as_chunks();
    let words: Vec<u16> = words.iter().map(|&word| u16::from_be_bytes(word)).collect();
    assert!(Theme::new(&words).is_intact());
    for index in 0..words.len() {
        assert!(!Theme::new(&words[..index]).is_intact());
        let mut changed = words.clone();
        changed[index] ^= 1 << (index % 16);
        assert!(!Theme::new(&changed).is_intact());
    }
}
