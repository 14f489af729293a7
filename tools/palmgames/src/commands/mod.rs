//! One module for each command.

mod build;
mod dict;

#[derive(clap::Subcommand)]
pub enum Command {
    Build(build::Build),
    Dict(dict::Dict),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Build(command) => command.run(),
            Self::Dict(command) => command.run(),
        }
    }
}
