//! A group is a folder of `resources/` with a `ui.toml`.

use std::path::{Path, PathBuf};

use crate::database::Resource;
use anyhow::{Context, Result, bail};

use crate::constants::Module;
use crate::form::Form;
use crate::ids::{Ids, Kind};
use crate::manifest::{self, Manifest};
use crate::source::{self, Ui, sorted_entries};
use crate::{alert, art, block, menu, resource, text};

#[derive(Default)]
pub struct Group {
    pub name: String,
    pub resources: Vec<Resource>,
    pub constants: Module,
    /// The id and the name of each form, alert and text.
    pub screens: Vec<(u16, String)>,
    folder: PathBuf,
}

pub fn compile_all(resources_dir: &Path) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    for folder in sorted_entries(resources_dir)? {
        let name = folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        let group = Group {
            name,
            folder,
            ..Group::default()
        };
        if group.file().exists() {
            let ui: Ui = source::read(&group.file())?;
            groups.push((group, ui));
        }
    }
    let names: Vec<String> = groups.iter().map(|(group, _)| group.name.clone()).collect();

    // A menu may hold another group's items, so item constants are added in a second pass.
    let mut ids = Ids::default();
    for (group, ui) in &mut groups {
        let file = group.file().display().to_string();
        group
            .add_menus_and_messages(ui, &mut ids)
            .context(file.clone())?;
        if let Some(owner) = ids
            .groups()
            .find(|&owner| !names.iter().any(|name| name == owner))
        {
            bail!("{file}: a menu item belongs to {owner:?}, and there is no such group");
        }
    }
    for (group, ui) in &mut groups {
        let file = group.file().display().to_string();
        group.add_forms(ui, &mut ids).context(file.clone())?;
        group.add_menu_items(&ids).context(file)?;
        group.add_art()?;
        group.add_manifest()?;
    }
    Ok(groups.into_iter().map(|(group, _)| group).collect())
}

impl Group {
    fn file(&self) -> PathBuf {
        self.folder.join("ui.toml")
    }

    fn add_menus_and_messages(&mut self, ui: &Ui, ids: &mut Ids) -> Result<()> {
        for (name, bar) in &ui.menu {
            let id = ids.named(Kind::MenuBar, &self.name, name)?;
            let data = menu::compile(bar, &self.name, ids).context(format!("menu {name}"))?;
            self.resources.push(resource(b"MBAR", id, data));
        }

        let mut alerts = Module::default();
        for (name, alert) in &ui.alert {
            let id = ids.fresh()?;
            let data = alert::compile(alert).context(format!("alert {name}"))?;
            self.resources.push(resource(b"Talt", id, data));
            self.name_screen(id, "alert", name);
            alerts.alert(name, &format!("{:?}", alert.message), id, &alert.buttons)?;
        }
        self.constants.module("alert", "Alerts.", alerts)?;

        let mut texts = Module::default();
        for (name, text) in &ui.text {
            let id = ids.fresh()?;
            let data = text::expand(text).context(format!("text {name}"))?;
            self.resources
                .push(resource(b"tSTR", id, block::string(&data)));
            let first_line = text.lines().next().unwrap_or_default();
            self.name_screen(id, "text", name);
            texts.id(name, &format!("Begins {first_line:?}"), "TextId", id)?;
        }
        self.constants.module("text", "Texts.", texts)
    }

    fn add_forms(&mut self, ui: &Ui, ids: &mut Ids) -> Result<()> {
        (ui.form.iter()).try_for_each(|(name, form)| {
            self.add_form(name, form, ids)
                .context(format!("form {name}"))
        })
    }

    fn add_form(&mut self, name: &str, source: &source::Form, ids: &mut Ids) -> Result<()> {
        let form = Form::lay_out(source, ids)?;
        self.name_screen(form.id, "form", name);
        let bar = match &source.menu {
            Some(menu) => (ids.find(Kind::MenuBar, &self.name, menu))
                .with_context(|| format!("menu: there is no {menu:?}"))?,
            None => 0,
        };
        self.constants
            .module(name, "A form and its objects.", form.constants()?)?;
        self.resources
            .push(resource(b"tFRM", form.id, form.into_bytes(bar)));
        Ok(())
    }

    fn name_screen(&mut self, id: u16, kind: &str, name: &str) {
        self.screens
            .push((id, format!("{kind} {}.{name}", self.name)));
    }

    fn add_menu_items(&mut self, ids: &Ids) -> Result<()> {
        let mut items = Module::default();
        for (name, id) in ids.all(Kind::MenuItem, &self.name) {
            items.id(name, "A menu command.", "MenuItem", id)?;
        }
        self.constants.module("menu", "Menu commands.", items)
    }

    fn add_art(&mut self) -> Result<()> {
        let folder = self.folder.join("art");
        let mut pictures = Module::default();
        if folder.exists() {
            for file in sorted_entries(&folder)? {
                if file.extension().is_some_and(|extension| extension == "bmp") {
                    art::add(&mut pictures, &file).context(file.display().to_string())?;
                }
            }
        }
        self.constants
            .module("art", "Sprites and sheets.", pictures)
    }

    fn add_manifest(&mut self) -> Result<()> {
        if self.folder.join(manifest::FILE_NAME).exists() {
            Manifest::read(&self.folder)?.add_constants(&mut self.constants)?;
        }
        Ok(())
    }
}
