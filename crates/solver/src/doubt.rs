//! When a node asks the next rung about its position.
//!
//! It asks only once a move has failed, so a dive that goes straight to a win pays nothing for the
//! ladder, and it asks at most once.
//!
//! ```text
//!            failure           failure         easier game lost, or out of nodes
//!   NotYet ──────────► Slight ────────► Raised ────────────────────────────────► Decisive
//!      └────── telling failure ──────────┘
//!
//!   from any of the three, easier game won ──► Cleared
//! ```

/// How far a node has got with asking the next rung.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doubt {
    #[default]
    NotYet,
    /// One move has failed, for a reason that the easier game would not see.
    Slight,
    /// The node asks before it tries another move.
    Raised,
    /// The easier game is won, or there is none.
    Cleared,
    /// The easier game has answered for the whole node.
    Decisive,
}

/// What a node can learn.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// A move of progress is refuted. That is telling if the easier game would see the reason.
    Failure { is_telling: bool },
    /// The easier game is won from the node, or from a position that follows it.
    EasierWon,
    /// The easier game was asked, and is lost or ran out of nodes.
    EasierNotWon,
}

impl Doubt {
    /// The one way in which a doubt changes.
    #[inline(always)]
    pub const fn hear(&mut self, news: News) {
        *self = match (*self, news) {
            (_, News::EasierWon) => Self::Cleared,
            (_, News::EasierNotWon) => Self::Decisive,
            (Self::NotYet, News::Failure { is_telling: false }) => Self::Slight,
            (Self::NotYet | Self::Slight, News::Failure { .. }) => Self::Raised,
            (unchanged, News::Failure { .. }) => unchanged,
        };
    }
}
