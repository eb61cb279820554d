//! Why a text was refused.

use super::Place;

/// An error that can be shown the way a compiler shows one. Its `Display` is the cause.
pub trait Diagnostic: std::error::Error + Send + Sync + 'static {
    /// Where in the text the fault is, if it came from a text and has one place.
    fn place(&self) -> Option<Place>;

    /// What would probably mend it.
    fn cure(&self) -> Option<String>;
}

/// A text that does not have the form asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    place: Option<Place>,
    cause: String,
    cure: Option<String>,
}

impl Error {
    /// An error at `place`. The `cause` is a phrase in lower case, with no full stop.
    pub fn new(place: Place, cause: impl Into<String>) -> Self {
        Self { place: Some(place), cause: cause.into(), cure: None }
    }

    /// An error about the text as a whole.
    pub(crate) fn nowhere(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), cure: None }
    }

    /// Adds what would probably mend the fault.
    #[must_use]
    pub fn with_cure(self, cure: impl Into<String>) -> Self {
        Self { cure: Some(cure.into()), ..self }
    }

    /// Where in the text the fault is, unless it concerns the whole text.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl Diagnostic for Error {
    fn place(&self) -> Option<Place> {
        self.place
    }

    fn cure(&self) -> Option<String> {
        self.cure.clone()
    }
}
