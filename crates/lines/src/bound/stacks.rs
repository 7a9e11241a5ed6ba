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

use winnable_state::PILES;

use crate::bits::{self, ALL, KINGS, SUITS, bit, both, either};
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
        let stacked = position.dealt & !self.layout.talon_cards;
        let entry = self.entry(position.depths, stacked, position.exposed);
        (entry != LOST).then(|| entry - 1)
    }

    #[inline]
    fn entry(&mut self, depths: u32, stacked: u64, exposed: u64) -> u8 {
        if self.table[depths as usize] == UNSOLVED {
            self.table[depths as usize] = self.solve(depths, stacked, exposed);
        }
        self.table[depths as usize]
    }

    fn solve(&mut self, depths: u32, stacked: u64, exposed: u64) -> u8 {
        let layout = self.layout;
        let blocked = SUITS.into_iter().fold(0, |blocked, suit| {
            let lowest = stacked & suit & (stacked & suit).wrapping_neg();
            blocked | suit & (lowest << 1).wrapping_neg()
        });
        let stuck = blocked & !stacked & !layout.talon_cards;
        let mut best = if stacked == 0 { 1 } else { LOST };
        for card in bits::each(exposed) {
            let (left, hosts) = (stacked ^ bit(card), exposed ^ bit(card));
            // The move is checked before it frees anything: a card on its way home is no parent.
            let placements = if blocked & bit(card) == 0 && stands(stuck, stacked, hosts, exposed) {
                0
            } else if stands(stuck | bit(card), left, hosts, exposed) {
                1
            } else {
                continue;
            };
            let depths = depths - layout.stride[usize::from(card)];
            let rest = self.entry(depths, left, hosts | layout.beneath[usize::from(card)]);
            best = best.min(rest.saturating_add(placements));
        }
        best
    }
}

/// Whether the `placed` cards can all have places, given `hosts` as parents that need none, and
/// any card that is not `stacked` as a parent that needs one. Each of `piles` fills a pile.
fn stands(placed: u64, stacked: u64, hosts: u64, piles: u64) -> bool {
    // The classes with at least one card placed, and with two.
    let (mut one, mut two) = (either(placed), both(placed));
    loop {
        let wants_one = (one << 4 & !either(hosts) | two << 4 & !both(hosts)) & ALL;
        let wants_two = two << 4 & !either(hosts) & ALL;
        if wants_one & !one | wants_two & !two == 0 {
            break;
        }
        (one, two) = (one | wants_one, two | wants_two);
    }
    let kings = ((one & KINGS).count_ones() + (two & KINGS).count_ones()) / 2;
    one & both(stacked) | two & either(stacked) == 0 && kings + piles.count_ones() <= PILES as u32
}
