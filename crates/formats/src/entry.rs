//! What a [`Reader`](crate::Reader) finds.

use winnable_state::{Deal, Setup};

use crate::{DealRange, StatedRules};

/// One line of a list, one board, or one JSON object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it begins on, from 1.
    pub line: u64,
    /// The id given with its cards. It holds no control character.
    pub id: Option<String>,
    /// The deals.
    pub content: Content,
    /// The rules that it states. They go together.
    pub rules: StatedRules,
}

/// The deals of an [`Entry`], in the form that they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// One deal or more, by number.
    Numbers(DealRange),
    /// A fresh deal, by its cards.
    Deal(Deal),
    /// A game in progress. It has passed every check that does not depend on the rules.
    Position(Box<Setup>),
}

impl Entry {
    pub(crate) fn new(line: u64, content: Content) -> Self {
        Self { line, id: None, content, rules: StatedRules::default() }
    }
}
