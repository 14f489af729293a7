//! Ctrl-C, SIGTERM and a closed terminal, which are put off until the run's data has been kept.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use signal_hook::{consts, flag, low_level};

const SIGNALS: &[i32] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];

/// The number of the last signal, or 0.
pub struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    pub fn catch() -> Result<Self> {
        let last = Arc::default();
        for &signal in SIGNALS {
            flag::register_usize(signal, Arc::clone(&last), signal as usize)?;
        }
        Ok(Self(last))
    }

    pub fn has_come(&self) -> bool {
        self.signal() != 0
    }

    /// Ends the program as the signal would have, if one has come, so that a shell's loop stops too.
    pub fn obey(&self) -> Result<()> {
        if self.has_come() {
            low_level::emulate_default_handler(self.signal())?;
        }
        Ok(())
    }

    fn signal(&self) -> i32 {
        self.0.load(Ordering::Relaxed) as i32
    }
}
