//! One module for each command.

mod build;

#[derive(clap::Subcommand)]
pub enum Command {
    Build(build::Build),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Build(command) => command.run(),
        }
    }
}
