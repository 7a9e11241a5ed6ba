//! Which of its two parents each rider lies on.

use winnable_state::{Card, CardSet};

/// How the riders of each class lie, in that class's own two bits.
///
/// ```text
/// bits of 6♦ 6♥    6♦ on   6♥ on
///         1  .      7♣      7♠      straight: each on the card four bits up
///         .  1      7♠      7♣      crossed
///         .  .      undecided: both parents are face up, and nothing has told them apart yet
/// ```
///
/// Twins cannot share a parent, so where one lies says where the other does. Kings have no ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ties(CardSet);

impl Ties {
    /// The bits that a tie may use.
    pub const MASK: u64 = CardSet::ALL.bits() & !CardSet::KINGS.bits();

    #[inline]
    pub const fn pack(self) -> u64 {
        self.0.bits()
    }

    /// Undoes [`Ties::pack`], and ignores any higher bits.
    #[inline]
    pub const fn unpack(word: u64) -> Self {
        Self(CardSet::from_bits(word & Self::MASK))
    }

    /// Whether `child` is known to lie on `parent`.
    #[inline]
    pub const fn holds(self, child: Card, parent: Card) -> bool {
        self.0.contains(bit(child, parent))
    }

    /// The cards that one of `riders` is known to lie on.
    #[inline]
    pub fn holders(self, riders: CardSet) -> CardSet {
        let straight = (self.0 & CardSet::FIRST_TWINS).either_twin();
        let crossed = (self.0 - CardSet::FIRST_TWINS).either_twin();
        (riders & straight | (riders & crossed).twins()).parent_classes()
    }

    /// Records that `child` lies on `parent`. Its class must not be tied the other way.
    #[inline]
    pub const fn tie(&mut self, child: Card, parent: Card) {
        debug_assert!(!self.holds(child, parent.twin()));
        self.0.insert(bit(child, parent));
    }

    /// Makes the class of `child` undecided.
    #[inline]
    pub fn untie(&mut self, child: Card) {
        self.0 -= CardSet::class_of(child);
    }

    /// Decides each undecided class as `later` has it.
    pub fn anticipate(&mut self, later: Self) {
        self.0 |= later.0 - self.0.either_twin();
    }

    /// The most crossings that it takes to do all that `other` can: one for each class that is
    /// tied here, and not tied the same way there.
    #[inline]
    pub fn crossings_to(self, other: Self) -> usize {
        (self.0 - other.0).len()
    }

    /// Whether each class is tied one way at most, and only if it has a card among `riders`.
    pub fn are_possible(self, riders: CardSet) -> bool {
        self.0.both_twins().is_empty() && self.0.is_subset(riders.either_twin())
    }
}

/// Of the child's class, the first bit if the two cards are straight, and the second if crossed.
#[inline]
const fn bit(child: Card, parent: Card) -> Card {
    Card::unpack((child.index() ^ parent.index() & 1) as u8)
}
