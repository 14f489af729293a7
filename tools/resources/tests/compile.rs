//! Compiles small `resources/` folders and looks at the bytes, the constants and the errors.

use std::fs;

use palm_resources::{App, compile, rust_constants};
use tempfile::TempDir;

const APP: &str = "name = 'Demo'\ncreator = 'Demo'\nlimits.stack = 4096\nuses = ['shell']";
const SHELL: &str = "[text]\nabout = 'Año {version}'";

/// A 24-bit BMP, white but for its top left pixel.
fn bmp(width: u32, height: u32) -> Vec<u8> {
    let row = (3 * width).next_multiple_of(4);
    let size = row * height;
    let header = [
        54 + size,
        0,
        54,
        40,
        width,
        height,
        24 << 16 | 1,
        0,
        size,
        0,
        0,
        0,
        0,
    ];
    let mut pixels = vec![0xFF; size as usize];
    pixels[(size - row) as usize..][..3].fill(0);
    [b"BM", header.map(u32::to_le_bytes).as_flattened(), &pixels].concat()
}

fn folder(ui: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, contents) in [
        ("shell/ui.toml", SHELL.into()),
        ("demo/ui.toml", ui.into()),
        ("demo/app.toml", APP.into()),
        ("demo/icon.bmp", bmp(22, 22)),
        ("demo/icon-small.bmp", bmp(15, 9)),
        ("demo/art/dot.bmp", bmp(17, 2)),
        ("demo/art/pair-3x1.bmp", bmp(6, 1)),
    ] {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write::<_, Vec<u8>>(file, contents).unwrap();
    }
    folder
}

fn app(ui: &str) -> App {
    compile(folder(ui).path(), "demo").unwrap()
}

fn data(app: &App, kind: &[u8; 4]) -> Vec<u8> {
    let found = app.resources.iter().find(|resource| resource.kind == *kind);
    found.unwrap().data.clone()
}

fn words(bytes: &[u8]) -> Vec<u16> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_be_bytes(pair))
        .collect()
}

const DIALOG: &str = "[form.claim]
    dialog = [2, 125, 156, 33]
    default = 'accept'
    objects = [{ button = 'accept', text = 'OK', at = [4, 17, 40, 12] }]";

#[test]
fn a_dialog_has_the_system_s_layout() {
    let form = data(&app(DIALOG), b"tFRM");
    assert_eq!(words(&form[8..18]), [0x3200, 2, 125, 156, 33]);
    assert_eq!(words(&form[40..44]), [1001, 0x8800]);
    assert_eq!(words(&form[56..74]), [1002, 0, 0, 1, 0, 0, 0x0100, 0, 74]);
    assert_eq!(
        words(&form[74..94]),
        [1002, 4, 17, 40, 12, 0, 0, 0xC900, 0, 0]
    );
    assert_eq!(&form[94..], b"OK\0\0");
}

#[test]
fn constants_agree_with_the_resources_and_are_in_screen_coordinates() {
    let source = rust_constants(folder(DIALOG).path()).unwrap();
    for expected in [
        "FormId(1001)",
        "ACCEPT: palm::ControlId = palm::ControlId(1002)",
        "Point::new(6, 142)",
        "[32768, 0, 0, 0]; palm::canvas::Sprite::new(17, 2,",
        "[32768, 0]; palm::canvas::Sheet::new(3, 1,",
    ] {
        assert!(source.contains(expected), "{expected} is not in {source}");
    }
}

#[test]
fn a_menu_is_sized_to_its_text() {
    let ui = "[menu.game]
        menus = [{ title = 'Go', items = [{ item = 'shell.go', text = 'Go', key = 'g' }, '-'] }]";
    let bar = data(&app(ui), b"MBAR");
    assert_eq!(words(&bar[36..44]), [6, 14, 46, 16]);
    assert_eq!(words(&bar[48..66]), [4, 0, 21, 12, 0, 82, 2, 0, 66]);
    assert_eq!(words(&bar[66..82]), [1001, 0x4700, 0, 85, 1002, 0, 0, 88]);
    assert_eq!(&bar[82..], b"Go\0Go\0-\0");
}

#[test]
fn an_alert_defaults_to_its_last_button() {
    let ui = "alert.sure = { kind = 'warning', title = 'T', message = 'M', buttons = ['A', 'B'] }";
    assert_eq!(
        data(&app(ui), b"Talt"),
        b"\0\x02\0\0\0\x02\0\x01T\0M\0A\0B\0"
    );
}

#[test]
fn a_label_wraps_and_aligns() {
    let ui = "form.f.objects = [{ label = 'aaaa aa', at = [10, 20, 24], align = 'right' }]";
    let form = data(&app(ui), b"tFRM");
    assert_eq!(words(&form[76..80]), [14, 20]);
    assert_eq!(&form[88..], b"aaaa\r     aa\0\0");
}

#[test]
fn the_app_has_its_icon_and_the_texts_of_the_groups_that_it_uses() {
    let app = app("");
    assert_eq!(
        words(&data(&app, b"tAIB")[..20]),
        [32, 22, 4, 0, 0x0101, 0, 0, 0, 0x0400, 0]
    );
    let about = [b"A\xF1o ", env!("CARGO_PKG_VERSION").as_bytes()].concat();
    assert!(data(&app, b"tSTR").starts_with(&about));
}

fn assert_refused(ui: &str, expected: &str) {
    let error = format!("{:#}", compile(folder(ui).path(), "demo").unwrap_err());
    assert!(
        error.contains("ui.toml") && error.contains(expected),
        "{error}"
    );
}

#[test]
fn a_faulty_object_is_named() {
    for (object, expected) in [
        (
            "button = 'b', text = 'Accept', at = [9, 40, 20, 12]",
            "button \"b\": \"Accept\" is 27",
        ),
        (
            "button = 'b', text = '', at = [0, 40, 20, 12]",
            "button \"b\" reaches outside",
        ),
        (
            "button = 'b', text = '', at = [9, 40, 20, 12], max = 1",
            "unknown field `max`",
        ),
        (
            "label = 'Hello', at = [150, 40]",
            "label \"Hello\" reaches outside",
        ),
        ("label = 'Hello', at = [5, 25]", "overlaps label \"First\""),
        ("label = '€', at = [5, 40]", "no character '€'"),
        ("label = 'Ж', at = [5, 40]", "no character 'Ж'"),
        (
            "field = 'f', max = 9, at = [0, 147, 160, 12]",
            "Graffiti indicator overlaps",
        ),
        ("area = 'form', at = [0, 0, 9, 9]", "FORM is taken"),
        ("slider = 's'", "is none of area, button"),
    ] {
        let ui = format!("form.f.objects = [{{ label = 'First', at = [0, 20] }}, {{ {object} }}]");
        assert_refused(&ui, "form f: ");
        assert_refused(&ui, expected);
    }
}

#[test]
fn other_faults_are_named() {
    let long = "Long ".repeat(60);
    let menu = |items| format!("menu.m.menus = [{{ title = 'M', items = [{items}] }}]");
    let shortcut = "{ item = 'a', text = 'A', key = 'A' },";
    assert_refused("form.f.menu = 'game'", "form f: menu: there is no \"game\"");
    assert_refused("form.f.default = 'ok'", "no button \"ok\"");
    assert_refused("form.f.colour = 1", "unknown field `colour`");
    assert_refused(&format!("form.f.title = '{long}'"), "form f: title");
    assert_refused(&menu(shortcut.repeat(2)), "two items have the shortcut A");
    assert_refused(
        &menu("{ item = 'x.a', text = 'A' }".into()),
        "no such group",
    );
    assert_refused(
        &format!(
            "alert.a = {{ kind = 'error', title = '', message = '{long}', buttons = ['OK'] }}"
        ),
        "alert a: the message takes",
    );
}
