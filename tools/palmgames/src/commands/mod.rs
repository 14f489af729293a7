//! One module for each command.

mod bench;
mod build;
mod data;
mod dict;
mod monkey;
mod play;
mod register;
mod release;
mod solve;
mod theme;

#[derive(clap::Subcommand)]
pub enum Command {
    Build(build::Build),
    Play(play::Play),
    Dict(dict::Dict),
    Solve(solve::Solve),
    #[command(subcommand)]
    Data(data::Data),
    #[command(subcommand)]
    Theme(theme::Theme),
    Bench(bench::Bench),
    Register(register::Register),
    Monkey(monkey::Monkey),
    Release(release::Release),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Build(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Dict(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Data(command) => command.run(),
            Self::Theme(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::Register(command) => command.run(),
            Self::Monkey(command) => command.run(),
            Self::Release(command) => command.run(),
        }
    }
}
