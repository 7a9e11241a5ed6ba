//! What is fixed for the whole of one search.

use winnable_state::packed::Layout;

use crate::order::Weights;
use crate::shortcut::{Shortcut, Shortcuts};

/// The deal, and how it is to be searched.
#[derive(Clone, Copy)]
pub struct Plan<'a, C> {
    pub cpu: C,
    pub layout: &'a Layout,
    pub shortcuts: Shortcuts,
    pub weights: &'a Weights,
    /// Whether a win must come with its line, so that a table entry will not do.
    pub wants_line: bool,
}

impl<C> Plan<'_, C> {
    #[inline(always)]
    pub const fn uses(&self, shortcut: Shortcut) -> bool {
        self.shortcuts.has(shortcut)
    }
}
