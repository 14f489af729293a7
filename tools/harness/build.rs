//! Lists the games from their manifests, so that a game without a module is a compile error.

use std::path::Path;
use std::{env, fs};

use games::resources::GAMES;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let modules: Vec<_> = GAMES
        .iter()
        .map(|game| format!("r#{}", game.folder))
        .collect();
    let modules = modules.join(", ");
    let source = format!(
        "/// Calls a macro with the name of each game's module.
        #[macro_export]
        macro_rules! with_game_modules {{
            ($callback:ident) => {{ $callback!({modules}); }};
        }}"
    );
    let path = Path::new(&env::var("OUT_DIR")?).join("game_modules.rs");
    Ok(fs::write(path, source)?)
}
