//! The stack game: how many stack cards must be placed before they go home.
//!
//! Forget the talon's order and the foundations, and keep only the depths of the stacks. A card
//! that has left its stack, with a lower card of its suit still in one, is *stuck*: it cannot be
//! home, so it must have a place, and so must the parents that it needs. Any card outside the
//! stacks may be such a parent. A card leaves its stack for nothing if it would not be stuck and
//! no stuck card needs it; otherwise it must be placed, for one move. That counts every deadlock,
//! across suits and piles. Where any card may fill a space, one that lacks a parent takes a pile.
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
            let stands = |placed, stacked| {
                let (kings, orphans) = piles_needed(placed, stacked, hosts);
                (orphans == 0 || layout.any_spaces) && kings + orphans + exposed.len() <= PILES
            };
            let placements = if !blocked.contains(card) && stands(stuck, stacked) {
                0
            } else if stands(stuck | CardSet::of(card), left) {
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

/// The kings, and the other cards with no parent, that the `placed` cards come to rest on.
///
/// `hosts` are parents that need no place, and any card that is not `stacked` is a parent that
/// needs one. Taking such a parent never costs a pile: at worst it takes its child's.
fn piles_needed(placed: CardSet, stacked: CardSet, hosts: CardSet) -> (usize, usize) {
    // The classes with at least one card placed, and with two.
    let (mut one, mut two) = (placed.either_twin(), placed.both_twins());
    let (one_host, two_hosts) = (hosts.either_twin(), hosts.both_twins());
    loop {
        let (over_one, over_two) = (one.parent_classes(), two.parent_classes());
        let wants_one = ((over_one - one_host) | (over_two - two_hosts)) - stacked.both_twins();
        let wants_two = over_two - one_host - stacked.either_twin();
        if ((wants_one - one) | (wants_two - two)).is_empty() {
            let lacks_one = over_one - one_host - one;
            let lacks_two = over_two - two_hosts - two - (one_host & one);
            let cards = |one: CardSet, two: CardSet| (one.len() + two.len()) / 2;
            return (
                cards(one & CardSet::KINGS, two & CardSet::KINGS),
                cards(lacks_one, lacks_two),
            );
        }
        (one, two) = (one | wants_one, two | wants_two);
    }
}
