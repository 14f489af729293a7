//! Compiles `resources/` into constants.

fn main() -> anyhow::Result<()> {
    palm_resources::write_constants("resources".as_ref())
}
