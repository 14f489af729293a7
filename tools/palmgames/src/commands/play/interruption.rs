//! Ctrl-C, SIGTERM and a closed terminal, which are deferred until the run's data is saved.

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

    pub fn was_signalled(&self) -> bool {
        self.signal() != 0
    }

    /// If a signal arrived, ends the program as it would have, so that a shell's loop stops too.
    pub fn exit_if_signalled(&self) -> Result<()> {
        if self.was_signalled() {
            low_level::emulate_default_handler(self.signal())?;
        }
        Ok(())
    }

    fn signal(&self) -> i32 {
        self.0.load(Ordering::Relaxed) as i32
    }
}
