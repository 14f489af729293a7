//! What kind of Palm the model is, and what goes wrong with it.

/// How a [`Model`](crate::Model) behaves. The default is a healthy Palm III.
#[derive(Clone, Debug)]
pub struct Settings {
    /// As `FtrGet` gives it.
    pub rom_version: u32,
    /// From 0 to 64.
    pub game_volume: u32,
    /// The tick counter after a reset.
    pub starting_ticks: u32,
    /// The clock when the model is made, in seconds since the start of 1904.
    pub starting_seconds: u32,
    /// Lets this many allocations succeed, fails one, and becomes `None`. They are of chunks, forms
    /// and the pixels behind a dialog.
    pub fail_allocation: Option<u32>,
    /// The same for calls that create, open or mark a database, or make, attach or query a record.
    pub fail_database_call: Option<u32>,
    /// Lets this many calls change storage, resets the device before the next, and becomes `None`.
    pub cut_power: Option<u32>,
    /// Fails every call that needs more storage.
    pub storage_full: bool,
    /// Lets only waiting take time, so that what is on the screen does not depend on how fast the
    /// app's code is. Cycles are still counted.
    pub instant: bool,
    /// Runs the app nearly twice as fast, for long runs. Every check is still made, but cycles, the
    /// peak of the stack and the offset of a fault are estimates.
    pub hurried: bool,
    /// Fills [`Meter::calls`](crate::Meter::calls).
    pub log_calls: bool,
    /// Fills [`Meter::profile`](crate::Meter::profile).
    pub profile: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rom_version: 0x0300_3000,
            game_volume: 64,
            starting_ticks: 0,
            starting_seconds: crate::palm_seconds(jiff::civil::datetime(2000, 1, 1, 12, 0, 0, 0))
                .expect("the clock covers 2000"),
            fail_allocation: None,
            fail_database_call: None,
            cut_power: None,
            storage_full: false,
            instant: false,
            hurried: false,
            log_calls: false,
            profile: false,
        }
    }
}

/// Counts down to a planned failure, and returns whether this call is the one to fail.
pub(crate) fn is_failure_due(countdown: &mut Option<u32>) -> bool {
    let due = *countdown == Some(0);
    *countdown = countdown.and_then(|left| left.checked_sub(1));
    due
}
