//! `palm/hello`, which shows that the `palm` crate is enough for an app that is no game.

use anyhow::Result;
use device_build::{App, Builder};
use hello::resources::hello::main;
use palm_emulator::{Device, Model, Showing};
use palm_resources::database::{Contents, Database, Resource};

use crate::support::{assert_says, tap_text};

fn hello() -> Result<Database> {
    let folder = device_build::root().join("palm/hello/resources/hello");
    let App { prc, image } = Builder::new()?.build("hello", "hello", &[], &folder)?;
    assert!(
        image
            .symbols
            .iter()
            .all(|symbol| !symbol.name.contains("games"))
    );
    Ok(Database::parse(&prc)?)
}

fn launch(app: &Database) -> Result<Model> {
    let mut palm = Model::default();
    palm.install(app)?;
    palm.launch("Hello")?;
    Ok(palm)
}

#[test]
fn it_greets_until_the_user_has_had_enough() -> Result<()> {
    let mut palm = launch(&hello()?)?;
    "Ada"
        .bytes()
        .try_for_each(|letter| palm.key(letter.into(), 0))?;
    for button in ["Greet", "Again"] {
        tap_text(&mut palm, button)?;
        assert_says(&palm, "Hello, Ada!");
    }
    tap_text(&mut palm, "Enough")?;
    assert!(matches!(palm.showing(), Showing::Form(_)));
    Ok(palm.leave()?)
}

#[test]
fn a_button_that_has_the_id_of_a_field_stops_the_app_before_the_system_sees_it() -> Result<()> {
    let mut app = hello()?;
    let Contents::Resources(resources) = &mut app.contents else {
        panic!("an app holds resources");
    };
    let is_form = |resource: &&mut Resource| &resource.kind == b"tFRM";
    let form = &mut resources
        .iter_mut()
        .find(is_form)
        .expect("it has a form")
        .data;
    let ids = [main::NAME.0, main::GREET.0].map(u16::to_be_bytes);
    let [field, button] = ids.map(|id| {
        form.chunks(2)
            .position(|word| word == id)
            .expect("the form has it")
            * 2
    });
    form[field..][..2].copy_from_slice(&ids[1]);
    form[button..][..2].copy_from_slice(&ids[0]);

    let mut palm = launch(&app)?;
    assert_says(&palm, "Hello met a fault");
    tap_text(&mut palm, "OK")?;
    assert_eq!(palm.running(), None);
    Ok(())
}
