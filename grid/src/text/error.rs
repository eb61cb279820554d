//! Why a text was refused.

use super::Place;

/// An error that can be shown the way a compiler shows one. Its `Display` is the cause.
pub trait Diagnostic: std::error::Error + Send + Sync + 'static {
    /// Where in the text the error is, if it came from a text and has one place.
    fn place(&self) -> Option<Place>;

    /// A suggested fix: the text shown after `help:`.
    fn cure(&self) -> Option<String>;
}

/// A text that does not have the form asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    place: Option<Place>,
    cause: String,
    help: Option<String>,
}

impl Error {
    /// An error at `place`. The `cause` is a phrase in lower case, with no full stop.
    pub fn new(place: Place, cause: impl Into<String>) -> Self {
        Self { place: Some(place), cause: cause.into(), help: None }
    }

    /// An error about the text as a whole.
    pub(crate) fn without_place(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), help: None }
    }

    /// Any other error, with its place, its cause and its cure.
    #[doc(hidden)]
    pub fn of(error: &impl Diagnostic) -> Self {
        Self { place: error.place(), cause: error.to_string(), help: error.cure() }
    }

    /// Adds a suggested fix: the text shown after `help:`.
    #[must_use]
    pub fn with_cure(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Where in the text the error is, unless it concerns the whole text.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl Diagnostic for Error {
    fn place(&self) -> Option<Place> {
        self.place
    }

    fn cure(&self) -> Option<String> {
        self.help.clone()
    }
}
