//! `palmgames register`

use anyhow::Result;
use games::wordtris::registration;

use crate::output;

/// Issue a registration code for the WordTris demo
#[derive(clap::Args)]
#[command(after_help = "Examples:
  palmgames register
  palmgames register --serial 1042")]
pub struct Register {
    /// Issue the code for this number, such as an order's, and not a random one
    #[arg(long)]
    serial: Option<u32>,
}

impl Register {
    pub fn run(self) -> Result<()> {
        let serial = self.serial.unwrap_or_else(|| fastrand::u32(..));
        output::print_lines([registration::issue(serial).escape_ascii().to_string()])
    }
}
