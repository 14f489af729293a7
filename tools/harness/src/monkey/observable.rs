//! What the monkey can see of a device, beyond what a user can.

use palm_emulator::rom::Rom;
use palm_emulator::{Device, Model, Result};
use palm_resources::database::Database;

/// A device that can be inspected.
pub trait Observable: Device {
    /// The model, which can say what is on its screen. A ROM cannot, and gives None.
    fn model(&self) -> Option<&Model>;

    /// Whether this app is the one in front.
    fn is_running(&mut self, app: &str) -> Result<bool>;

    /// Every database but those that came with the device.
    fn all_databases(&mut self) -> Result<Vec<Database>>;
}

impl Observable for Model {
    fn model(&self) -> Option<&Model> {
        Some(self)
    }

    fn is_running(&mut self, app: &str) -> Result<bool> {
        Ok(self.running() == Some(app))
    }

    fn all_databases(&mut self) -> Result<Vec<Database>> {
        Ok(self.databases().cloned().collect())
    }
}

impl Observable for Rom {
    fn model(&self) -> Option<&Model> {
        None
    }

    fn is_running(&mut self, app: &str) -> Result<bool> {
        Rom::is_running(self, app)
    }

    fn all_databases(&mut self) -> Result<Vec<Database>> {
        self.databases()
    }
}
