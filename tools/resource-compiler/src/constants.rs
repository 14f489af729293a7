//! Writes the Rust source that names the resources.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use embedded_graphics::primitives::Rectangle;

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

    /// An id, as the type `kind` of the core's platform.
    pub fn id(&mut self, name: &str, doc: &str, kind: &str, id: u16) -> Result<()> {
        let kind = format!("crate::platform::{kind}");
        self.constant(name, doc, &kind, &format!("{kind}({id})"))
    }

    pub fn rectangle(&mut self, name: &str, bounds: Rectangle) -> Result<()> {
        const KIND: &str = "embedded_graphics::primitives::Rectangle";
        const GEOMETRY: &str = "embedded_graphics::geometry";
        let (corner, size) = (bounds.top_left, bounds.size);
        let doc = format!("{size} at ({corner}) on the screen.");
        let value = format!("{KIND}::new({GEOMETRY}::Point::new({corner}), {GEOMETRY}::{size:?})");
        self.constant(name, &doc, KIND, &value)
    }

    /// A picture, as the type `kind` of the core's canvas.
    pub fn art(&mut self, name: &str, kind: &str, size: [u8; 2], words: &[u16]) -> Result<()> {
        let ([width, height], count) = (size, words.len());
        // A constant is copied wherever it is used, but the static that it points to is not.
        let value = format!(
            "{{ static WORDS: [u16; {count}] = {words:?}; \
             crate::canvas::{kind}::new({width}, {height}, &WORDS) }}"
        );
        let doc = format!("{width} by {height} pixels.");
        self.constant(
            name,
            &doc,
            &format!("crate::canvas::{kind}<'static>"),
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
