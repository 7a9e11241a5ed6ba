//! The stack game: how many stack cards must be placed before they go home.
//!
//! Forget the talon's order and the foundations, and keep only the depths of the stacks. A card
//! that has left its stack, with a lower card of its suit still in one, is *stuck*: it cannot be
//! home, so it must have a place, and so must the parents that it needs. Any card outside the
//! stacks may be such a parent. A card leaves its stack for nothing if it would not be stuck and
//! no stuck card needs it; otherwise it must be placed, for one move. That counts every deadlock,
//! across suits and piles.
//!
//! A real win, reduced to the moves that take cards off the stacks, is a win here with no more
//! placements. That holds under all rules. There are at most 5⁷ positions, solved on demand.

use winnable_state::{CardSet, PILES};

use crate::layout::Layout;
use crate::position::Position;

const UNSOLVED: u8 = 0;
const LOST: u8 = u8::MAX;

#[derive(Debug)]
pub struct Stacks<'a> {
    layout: &'a Layout,
    /// By [`Position::depths`]: `UNSOLVED`, `LOST`, or one more than the placements.
    table: Vec<u8>,
}

impl<'a> Stacks<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, table: vec![UNSOLVED; layout.depth_choices] }
    }

    /// The fewest stack cards that a win places, or `None` if there is no win.
    #[inline]
    pub fn placements(&mut self, position: &Position) -> Option<u8> {
        let stacked = position.dealt - self.layout.talon_cards;
        let entry = self.entry(position.depths, stacked, position.exposed);
        (entry != LOST).then(|| entry - 1)
    }

    #[inline]
    fn entry(&mut self, depths: u32, stacked: CardSet, exposed: CardSet) -> u8 {
        if self.table[depths as usize] == UNSOLVED {
            self.table[depths as usize] = self.solve(depths, stacked, exposed);
        }
        self.table[depths as usize]
    }

    fn solve(&mut self, depths: u32, stacked: CardSet, exposed: CardSet) -> u8 {
        let layout = self.layout;
        let blocked = stacked.higher_in_suit();
        let stuck = blocked - stacked - layout.talon_cards;
        let mut best = if stacked.is_empty() { 1 } else { LOST };
        for card in exposed.iter() {
            let (left, hosts) = (stacked ^ CardSet::of(card), exposed ^ CardSet::of(card));
            // The move is checked before it frees anything: a card on its way home is no parent.
            let placements = if !blocked.contains(card) && stands(stuck, stacked, hosts, exposed) {
                0
            } else if stands(stuck | CardSet::of(card), left, hosts, exposed) {
                1
            } else {
                continue;
            };
            let depths = depths - layout.stride[card.index()];
            let rest = self.entry(depths, left, hosts | layout.beneath[card.index()]);
            best = best.min(rest.saturating_add(placements));
        }
        best
    }
}

/// Whether the `placed` cards can all have places, given `hosts` as parents that need none, and
/// any card that is not `stacked` as a parent that needs one. Each of `piles` fills a pile.
fn stands(placed: CardSet, stacked: CardSet, hosts: CardSet, piles: CardSet) -> bool {
    // The classes with at least one card placed, and with two.
    let (mut one, mut two) = (placed.either_twin(), placed.both_twins());
    loop {
        let (over_one, over_two) = (one.parent_classes(), two.parent_classes());
        let wants_one = (over_one - hosts.either_twin()) | (over_two - hosts.both_twins());
        let wants_two = over_two - hosts.either_twin();
        if ((wants_one - one) | (wants_two - two)).is_empty() {
            break;
        }
        (one, two) = (one | wants_one, two | wants_two);
    }
    let kings = ((one & CardSet::KINGS).len() + (two & CardSet::KINGS).len()) / 2;
    (one & stacked.both_twins() | two & stacked.either_twin()).is_empty()
        && kings + piles.len() <= PILES
}
