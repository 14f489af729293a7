//! Writes the Rust source that names the resources.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use embedded_graphics::primitives::Rectangle;
use heck::ToUpperCamelCase;

/// The body of a Rust module.
#[derive(Default)]
pub struct Module {
    source: String,
    names: HashSet<String>,
}

impl Module {
    pub fn into_source(self) -> String {
        self.source
    }

    /// Adds a module, unless it is empty.
    pub fn module(&mut self, name: &str, doc: &str, body: Module) -> Result<()> {
        if !body.source.is_empty() {
            let name = self.claim(identifier(name)?)?;
            self.source += &format!("/// {doc}\npub mod r#{name} {{\n{}}}\n", body.source);
        }
        Ok(())
    }

    pub fn constant(&mut self, name: &str, doc: &str, kind: &str, value: &str) -> Result<()> {
        let name = self.claim(identifier(name)?.to_uppercase())?;
        self.source += &format!("/// {doc}\npub const {name}: {kind} = {value};\n");
        Ok(())
    }

    pub fn string(&mut self, name: &str, doc: &str, value: &str) -> Result<()> {
        self.constant(name, doc, "&str", &format!("{value:?}"))
    }

    /// An id, as the type `kind` of the `palm` crate.
    pub fn id(&mut self, name: &str, doc: &str, kind: &str, id: u16) -> Result<()> {
        let kind = format!("palm::{kind}");
        self.constant(name, doc, &kind, &format!("{kind}({id})"))
    }

    /// An alert and, if it has more than one button, an enum of them that has the alert's name.
    pub fn alert(&mut self, name: &str, doc: &str, id: u16, buttons: &[String]) -> Result<()> {
        let value = format!("palm::Alert::new({id})");
        let [others @ .., last] = buttons else {
            bail!("it has no buttons");
        };
        if others.is_empty() {
            return self.constant(name, doc, "palm::Alert", &value);
        }
        let answer = self.claim(name.to_upper_camel_case())?;
        let mut variants = String::new();
        let mut arms = String::new();
        for (index, button) in buttons.iter().enumerate() {
            let variant = button.to_upper_camel_case();
            variants += &format!("/// {button:?}\n{variant},\n");
            if index < others.len() {
                arms += &format!("{index} => Self::{variant}, ");
            }
        }
        let last = last.to_upper_camel_case();
        self.source += &format!(
            "/// The buttons of the alert {name}.\n\
             #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
             pub enum {answer} {{\n{variants}}}\n\
             impl From<u8> for {answer} {{\n\
             fn from(index: u8) -> Self {{ match index {{ {arms}_ => Self::{last} }} }}\n}}\n"
        );
        self.constant(name, doc, &format!("palm::Alert<{answer}>"), &value)
    }

    pub fn rectangle(&mut self, name: &str, bounds: Rectangle) -> Result<()> {
        const KIND: &str = "embedded_graphics::primitives::Rectangle";
        const GEOMETRY: &str = "embedded_graphics::geometry";
        let corner = bounds.top_left;
        let size = bounds.size;
        let doc = format!("{size} at ({corner}) on the screen.");
        let value = format!("{KIND}::new({GEOMETRY}::Point::new({corner}), {GEOMETRY}::{size:?})");
        self.constant(name, &doc, KIND, &value)
    }

    /// A picture, as the type `kind` of the canvas.
    pub fn art(&mut self, name: &str, kind: &str, size: [u8; 2], words: &[u16]) -> Result<()> {
        let [width, height] = size;
        let count = words.len();
        // A constant is copied wherever it is used, but the static that it points to is not.
        let value = format!(
            "{{ static WORDS: [u16; {count}] = {words:?}; \
             palm::canvas::{kind}::new({width}, {height}, &WORDS) }}"
        );
        let doc = format!("{width} by {height} pixels.");
        self.constant(
            name,
            &doc,
            &format!("palm::canvas::{kind}<'static>"),
            &value,
        )
    }

    fn claim(&mut self, name: String) -> Result<String> {
        ensure!(self.names.insert(name.clone()), "the name {name} is taken");
        Ok(name)
    }
}

fn identifier(name: &str) -> Result<String> {
    let allowed = |character| matches!(character, 'a'..='z' | '0'..='9' | '_' | '-');
    ensure!(
        name.starts_with(char::is_alphabetic) && name.chars().all(allowed),
        "the name {name:?} must be a lower-case letter, then such letters, digits and underscores"
    );
    Ok(name.replace('-', "_"))
}
