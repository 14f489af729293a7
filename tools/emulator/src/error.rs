//! What can go wrong when driving a device.

/// The result of driving a [`Device`](crate::Device).
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a device did not do as asked.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("the device has no database named {0:?}")]
    NoDatabase(String),
    #[error(transparent)]
    Database(#[from] palm_resources::database::Error),
    #[error("{0:?} is not an application")]
    NotAnApp(String),
    #[error("the launcher's Delete list has no entry named {0:?}")]
    NotListed(String),
    #[error(transparent)]
    Fault(#[from] crate::Fault),
    /// Asked for by [`Settings::cut_power`](crate::Settings::cut_power).
    #[error("the power was cut")]
    PowerCut,
    /// Found by [`Device::repaint`](crate::Device::repaint).
    #[error("the screen was out of date from {} {} to {} {}", from.0, from.1, to.0, to.1)]
    StaleScreen { from: (i16, i16), to: (i16, i16) },
    #[error("cannot write {}: {cause}", path.display())]
    Screenshot {
        path: std::path::PathBuf,
        cause: image::ImageError,
    },
    /// A failure of a real ROM, or of the program that runs it.
    #[error("{0}")]
    Rom(String),
    /// Raised by a device that checks another.
    #[error("{0}")]
    Check(String),
}
