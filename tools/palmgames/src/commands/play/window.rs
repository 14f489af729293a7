//! A window onto a device: the mouse is the pen, and the keyboard is Graffiti and the buttons.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minifb::{InputCallback, Key, MouseButton, MouseMode, WindowOptions};
use palm_abi::event::{key, modifier};
use palm_emulator::{Button, Command, Device, Icon, Screen, panel};
use palm_resources::encode_text;

const SCALE: usize = 3;
const WIDTH: usize = Screen::SIDE as usize * SCALE;
const HEIGHT: usize = panel::HEIGHT as usize * SCALE;
const FRAMES_PER_SECOND: usize = 60;
/// A longer frame means that the host stalled, which should not cost the player game time.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);
/// The background, then the foreground.
const SCREEN_COLOURS: [u32; 2] = [0xC5_CCB4, 0x1C_221A];
const PANEL_COLOURS: [u32; 2] = [0x3A_3D40, 0xC8_CCD0];

pub struct Window {
    window: minifb::Window,
    keyboard: Receiver<Command>,
    panel: Screen,
    pixels: Vec<u32>,
    mouse: Mouse,
    last_frame: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mouse {
    Up,
    OnGlass(i16, i16),
    OffGlass,
}

impl Window {
    pub fn open(title: &str) -> Result<Self> {
        let options = WindowOptions::default();
        let mut window = minifb::Window::new(title, WIDTH, HEIGHT, options).context(
            "cannot open a window; with no display, use --script FILE, with lines such as `tap 80 80` and `shot screen.png`",
        )?;
        let (commands, keyboard) = channel();
        window.set_input_callback(Box::new(Keyboard(commands)));
        window.set_target_fps(FRAMES_PER_SECOND);
        Ok(Self {
            window,
            keyboard,
            panel: panel::picture(),
            pixels: vec![0; WIDTH * HEIGHT],
            mouse: Mouse::Up,
            last_frame: None,
        })
    }

    /// Shows the screen and passes on the input. Gives the time since the last frame, or `None` once
    /// the window is closed.
    pub fn frame(&mut self, device: &mut dyn Device) -> Result<Option<Duration>> {
        self.paint(&device.screenshot()?);
        self.window
            .update_with_buffer(&self.pixels, WIDTH, HEIGHT)?;
        if !self.window.is_open() {
            return Ok(None);
        }
        let pen = self.follow_mouse();
        for command in pen.into_iter().chain(self.keyboard.try_iter()) {
            command.run(device)?;
        }
        let last_frame = self.last_frame.replace(Instant::now());
        Ok(Some(last_frame.map_or(Duration::ZERO, |last| {
            last.elapsed().min(MAX_FRAME_TIME)
        })))
    }

    fn paint(&mut self, screen: &Screen) {
        for (band, y) in self.pixels.chunks_mut(WIDTH * SCALE).zip(0..) {
            let (picture, y, colours) = match y {
                ..Screen::SIDE => (screen, y, SCREEN_COLOURS),
                _ => (&self.panel, y - Screen::SIDE, PANEL_COLOURS),
            };
            for (dots, x) in band[..WIDTH].chunks_mut(SCALE).zip(0..) {
                dots.fill(colours[usize::from(picture.is_black(x, y))]);
            }
            (1..SCALE).for_each(|copy| band.copy_within(..WIDTH, copy * WIDTH));
        }
    }

    fn follow_mouse(&mut self) -> Option<Command> {
        let (x, y) = self.window.get_mouse_pos(MouseMode::Clamp)?;
        let [x, y] = [x, y].map(|place| place as i16 / SCALE as i16);
        let command;
        (self.mouse, command) = match self.mouse {
            mouse if !self.window.get_mouse_down(MouseButton::Left) => (
                Mouse::Up,
                matches!(mouse, Mouse::OnGlass(..)).then_some(Command::Up),
            ),
            Mouse::Up if y < panel::GLASS_HEIGHT => {
                (Mouse::OnGlass(x, y), Some(Command::Down(x, y)))
            }
            Mouse::Up => (Mouse::OffGlass, panel::button_at(x, y).map(Command::Button)),
            Mouse::OnGlass(..) if self.mouse != Mouse::OnGlass(x, y) => {
                (Mouse::OnGlass(x, y), Some(Command::Move(x, y)))
            }
            unchanged => (unchanged, None),
        };
        command
    }
}

struct Keyboard(Sender<Command>);

impl Keyboard {
    fn send(&self, command: Command) {
        // It fails only once the window has gone.
        self.0.send(command).ok();
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let character = char::from_u32(code).filter(|character| !character.is_control());
        if let Some(text) = character.and_then(|character| encode_text(&character.to_string()).ok())
        {
            self.send(Command::Text(text));
        }
    }

    fn set_key_state(&mut self, pressed: Key, is_down: bool) {
        let stroke = |character, modifiers| Command::Key {
            character,
            modifiers,
        };
        self.send(match pressed {
            _ if !is_down => return,
            Key::Enter | Key::NumPadEnter => stroke(key::NEWLINE, 0),
            Key::Backspace => stroke(key::BACKSPACE, 0),
            Key::Left => stroke(key::LEFT, 0),
            Key::Right => stroke(key::RIGHT, 0),
            Key::Tab => stroke(key::COMMAND, modifier::COMMAND),
            Key::Up | Key::PageUp => Command::Button(Button::Up),
            Key::Down | Key::PageDown => Command::Button(Button::Down),
            Key::F1 => Command::Button(Button::DateBook),
            Key::F2 => Command::Button(Button::Address),
            Key::F3 => Command::Button(Button::ToDo),
            Key::F4 => Command::Button(Button::Memo),
            Key::Escape => Command::Icon(Icon::Menu),
            Key::Home => Command::Icon(Icon::Home),
            _ => return,
        });
    }
}
