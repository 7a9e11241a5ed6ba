//! The one error type, and the short ways to make one.

use std::fmt::Display;
use std::io;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal or a failure. It displays as the place, the cause and the fix, in the words that the
/// program prints.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A deal, a move, an option or a stored file makes no sense.
    Input,
    /// Something could not be read or written.
    Io(io::ErrorKind),
    /// This library is at fault. Please report it.
    Bug,
}

impl Error {
    /// An error of the kind [`ErrorKind::Input`].
    pub fn new(message: impl Display) -> Self {
        Self { kind: ErrorKind::Input, message: message.to_string() }
    }

    pub(crate) fn bug(what: impl Display) -> Self {
        let message = format!("internal error: {what}; this is a bug, so please report it");
        Self { kind: ErrorKind::Bug, message }
    }

    /// Whose fault it is.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Names the place where it happened.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {self}"), ..self }
    }

    /// Adds a sentence on what to do next.
    #[cfg(feature = "files")]
    pub(crate) fn and(self, advice: &str) -> Self {
        Self { message: format!("{self}. {advice}"), ..self }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self { kind: ErrorKind::Io(error.kind()), message: error.to_string() }
    }
}

macro_rules! input_errors {
    ($($cause:ty),* $(,)?) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::new(cause)
            }
        }
    )*};
}

input_errors!(
    winnable_formats::MoveFault,
    winnable_formats::ReadError,
    winnable_formats::WriteError,
    winnable_players::AdviceError,
    winnable_state::IllegalMove,
    winnable_state::PartialError,
    winnable_state::ReplayError,
    winnable_state::RulesError,
    winnable_state::SetupError,
);

/// [`Error::at`], for a result.
pub(crate) trait At<T> {
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Into<Error>> At<T> for Result<T, E> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|error| error.into().at(place))
    }
}

/// Returns an error of the input.
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::Error::new(format_args!($($message)+)).into())
    };
}

/// Returns an error of the input, unless a condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::error::bail!($($message)+);
        }
    };
}

pub(crate) use {bail, ensure};
