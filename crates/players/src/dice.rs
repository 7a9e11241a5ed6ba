//! Seeded tie-breaks.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use winnable_state::CardSet;

use crate::view::View;

/// The source of all of a player's random choices in one game.
pub(crate) struct Dice(SplitMix64);

impl Dice {
    /// Starts from the caller's seed and the cards in view. So one seed serves a million deals
    /// with a million different streams, and none of them depends on a hidden card.
    pub(crate) fn new(seed: u64, view: &View) -> Self {
        let mix = |word| SplitMix64::seed_from_u64(word).next_u64();
        let state = view.runs.iter().fold(mix(seed), |state, run| mix(state ^ run.bits()));
        Self(SplitMix64::seed_from_u64(state))
    }

    /// Starts from the caller's seed and a set of cards.
    pub(crate) fn for_cards(seed: u64, cards: CardSet) -> Self {
        Self(SplitMix64::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64() ^ cards.bits()))
    }

    /// A number below `count`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (((self.0.next_u64() >> 32) * count as u64) >> 32) as usize
    }

    /// Puts the items in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number between 0 and 1, and never either.
    pub(crate) fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << 22;
        (self.below(STEPS) as f32 + 0.5) / STEPS as f32
    }
}
