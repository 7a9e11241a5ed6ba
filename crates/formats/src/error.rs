//! Why input is refused, and where.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// A place in the input. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub line: u64,
    pub column: usize,
}

impl Spot {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place that follows `text`, if that begins here.
    pub fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            None => Self { column: self.column + text.chars().count(), ..self },
            Some((before, last)) => Self {
                line: self.line + 1 + before.matches('\n').count() as u64,
                column: 1 + last.chars().count(),
            },
        }
    }

    pub fn error(self, cause: impl fmt::Display) -> ReadError {
        ReadError { spot: Some(self), ..ReadError::of_input(cause) }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A fault in the input. It displays as the line, the column and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    spot: Option<Spot>,
    cause: String,
    has_unknown_cards: bool,
}

impl ReadError {
    /// The line at fault, from 1. There is none when the input as a whole is at fault: it cannot
    /// be read, or it is empty.
    pub fn line(&self) -> Option<u64> {
        self.spot.map(|spot| spot.line)
    }

    /// The column at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.spot.map(|spot| spot.column)
    }

    /// What is wrong, and how to put it right.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Whether the position has unknown cards, and so is one for
    /// [`read_partial`](crate::read_partial).
    pub const fn has_unknown_cards(&self) -> bool {
        self.has_unknown_cards
    }

    pub(crate) fn of_input(cause: impl fmt::Display) -> Self {
        Self { spot: None, cause: cause.to_string(), has_unknown_cards: false }
    }

    pub(crate) fn of_unknown_cards(self) -> Self {
        Self { has_unknown_cards: true, ..self }
    }

    pub(crate) fn with_hint(self, hint: impl fmt::Display) -> Self {
        Self { cause: format!("{} ({hint})", self.cause), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spot {
            Some(spot) => write!(f, "{spot}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}
