//! The fewest moves.

use super::{Cost, NEVER, Objective, Spent};
use crate::bound::{Stacks, talon_moves};
use crate::key::Stem;
use crate::layout::Layout;
use crate::position::{Position, Step};
use crate::steps::Stakes;

/// Both the cost and what is spent are moves.
#[derive(Debug)]
pub struct Length<'a> {
    layout: &'a Layout,
    stacks: Stacks<'a>,
}

impl<'a> Length<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, stacks: Stacks::new(layout) }
    }
}

impl Objective for Length<'_> {
    /// The first sweeps mostly find the shortest line, which leaves raising the bound as the work.
    const PROOF_SHARE: u64 = 16;

    fn layout(&self) -> &Layout {
        self.layout
    }

    fn value(cost: Cost) -> i32 {
        cost.into()
    }

    fn spent_at_start(&self, _: &Position) -> Spent {
        0
    }

    #[inline]
    fn play(&self, position: &mut Position, spent: Spent, step: Step) -> Spent {
        spent.saturating_add(position.play(self.layout, step).into())
    }

    #[inline]
    fn cost(&self, position: &Position, spent: Spent) -> Cost {
        if position.cards_out == 0 { spent } else { NEVER }
    }

    /// The three terms count different moves: those to the foundations, those from the stacks to
    /// the piles, and the draws with the moves from the talon to the piles.
    #[inline]
    fn bound(&mut self, position: &Position, spent: Spent) -> Cost {
        self.stacks.placements(position).map_or(NEVER, |placements| {
            let moves = position.cards_out + placements + talon_moves(self.layout, position);
            spent.saturating_add(moves.into())
        })
    }

    /// The bound, with a little more weight on the moves still to come, since it counts too few
    /// of them: 9 for each of those, and 8 for each move made.
    #[inline]
    fn guess(&self, _: &Position, spent: Spent, bound: Cost) -> u16 {
        bound.saturating_mul(9) - spent
    }

    #[inline]
    fn identity(&self, stem: Stem) -> Stem {
        stem
    }

    #[inline]
    fn stakes(&self, _: &Position, _: Cost) -> Stakes {
        Stakes::Cards
    }
}
