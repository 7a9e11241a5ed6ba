//! The transposition table: exact keys, and dominance between positions that share a key.

use hashbrown::HashTable;
use winnable_state::packed::bits::{self, Cards};
use winnable_state::packed::{Position, Reach};

use crate::shortage::Shortage;

/// All that a position's future depends on.
///
/// The key says where the cards are. The rest is the position's *access* to those that are not in
/// play yet, and more access is never worse. The cursor counts only through the cards that it
/// reaches, because taking a card leaves the cursor at that card's place wherever it was before.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// The exact key of the cards, above eight bits for the redeals left.
    key: u64,
    /// The reserve, and the stock cards that can be reached without using up a redeal. In an
    /// entry, the bits from [`WORTH_SHIFT`] up hold the logarithm of the nodes that it cost.
    free: Cards,
    /// One bit for each pair of reserve twins of which neither is laid.
    whole_pairs: u32,
    /// In the entry of a lost position, its packed [`Shortage`].
    shortage: u32,
}

const WORTH_SHIFT: u32 = 58;
const _: () = assert!(size_of::<Signature>() == 24);

impl Signature {
    #[inline(always)]
    pub const fn new(position: &Position, reach: Reach) -> Self {
        Self {
            key: position.card_key() << 8 | position.stock.redeals() as u64,
            free: position.reserve | reach.free,
            whole_pairs: bits::fold_classes(bits::both_twins(position.reserve & !position.placed)),
            shortage: 0,
        }
    }

    /// Whether this position can do all that `other` can. `fresh` is what a redeal would bring
    /// within reach, which is the same wherever the cards are the same.
    #[inline(always)]
    pub fn dominates(&self, other: &Self, fresh: Cards) -> bool {
        let free = self.free | if self.key > other.key { fresh } else { 0 };
        let lacks =
            other.free & !free & bits::ALL | u64::from(other.whole_pairs & !self.whole_pairs);
        ((self.key ^ other.key) >> 8 | lacks == 0) & (self.key >= other.key)
    }

    /// Positions that may dominate each other have one hash, so one probe meets them all.
    #[inline(always)]
    fn hash(&self) -> u64 {
        let product = u128::from(self.key >> 8) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    }
}

/// The signatures of positions that have one verdict in one kind of game.
type Shelf = HashTable<Signature>;

/// The positions that are known to be won or lost. A signature says which cards keep their order,
/// so all the strict games share their entries, and so do all the loose ones.
#[derive(Debug, Default)]
pub struct Table {
    shelves: [Shelf; 4],
    /// The most bytes that the shelves may hold together.
    memory: usize,
    has_forgotten: bool,
}

#[inline(always)]
const fn shelf(loose: bool, won: bool) -> usize {
    2 * loose as usize + won as usize
}

impl Table {
    /// Entries that a shelf keeps room for from deal to deal, and may have under any cap. So few
    /// stay in the cache, and are cleared in a bounded time.
    const RESTING: usize = 4096 / 8 * 7;

    pub fn set_memory(&mut self, bytes: usize) {
        if bytes < self.memory {
            self.clear();
        }
        self.memory = bytes;
    }

    pub fn clear(&mut self) {
        self.has_forgotten = false;
        for entries in &mut self.shelves {
            if entries.capacity() > Self::RESTING {
                *entries = Shelf::new();
            }
            entries.clear();
        }
    }

    /// Whether the memory cap has cost the table any entry.
    pub const fn has_forgotten(&self) -> bool {
        self.has_forgotten
    }

    /// The refutation of this position, or with `dominance` of a better one, if there is one.
    #[inline(always)]
    pub fn refutation(
        &self,
        loose: bool,
        position: &Signature,
        fresh: Cards,
        dominance: bool,
    ) -> Option<Shortage> {
        let refutes = |lost: &&Signature| {
            lost.dominates(position, fresh) && (dominance || position.dominates(lost, fresh))
        };
        // Picked by value, for the search must not depend on where entries happen to lie.
        let refutations =
            self.shelves[shelf(loose, false)].iter_hash(position.hash()).filter(refutes);
        let shortages = refutations.map(|lost| lost.shortage);
        shortages.min_by_key(|&packed| (packed.count_ones(), packed)).map(Shortage::unpack)
    }

    /// Whether this position, or with `dominance` a worse one, is known to be won.
    #[inline(always)]
    pub fn is_won(&self, loose: bool, position: &Signature, fresh: Cards, dominance: bool) -> bool {
        let proves = |won: &Signature| {
            position.dominates(won, fresh) && (dominance || won.dominates(position, fresh))
        };
        self.shelves[shelf(loose, true)].find(position.hash(), proves).is_some()
    }

    /// Stores a loss with its shortage, or else a win, that took so many nodes to find.
    #[inline(always)]
    pub fn insert(&mut self, loose: bool, position: Signature, loss: Option<Shortage>, nodes: u64) {
        let at = shelf(loose, loss.is_none());
        if self.shelves[at].len() == self.shelves[at].capacity() && !self.can_grow(at) {
            forget(&mut self.shelves[at]);
            self.has_forgotten = true;
        }
        let free = position.free | u64::from((nodes | 1).ilog2()) << WORTH_SHIFT;
        let entry = Signature { free, shortage: loss.unwrap_or_default().pack(), ..position };
        self.shelves[at].insert_unique(entry.hash(), entry, Signature::hash);
    }

    /// Whether there is room for a shelf twice as large beside all the present ones, and then for
    /// the largest to set half of its entries aside while it forgets.
    #[cold]
    fn can_grow(&self, at: usize) -> bool {
        let sizes = self.shelves.each_ref().map(Shelf::allocation_size);
        let largest = sizes.into_iter().max().unwrap_or(0);
        let needed = sizes.iter().sum::<usize>() + 2 * sizes[at] + largest / 2;
        needed <= self.memory || self.shelves[at].capacity() < Self::RESTING
    }
}

/// Drops the half of the entries that are cheapest to find again.
#[cold]
fn forget(shelf: &mut Shelf) {
    let worth = |entry: &Signature| (entry.free >> WORTH_SHIFT) as usize;
    let mut room = [0; 64];
    shelf.iter().for_each(|entry| room[worth(entry)] += 1);
    let mut left = shelf.len() / 2;
    for room in room.iter_mut().rev() {
        *room = left.min(*room);
        left -= *room;
    }
    // Refilled rather than thinned in place, which would leave tombstones and make it grow.
    let mut kept = Vec::with_capacity(shelf.len() / 2);
    for entry in shelf.drain() {
        if room[worth(&entry)] > 0 {
            room[worth(&entry)] -= 1;
            kept.push(entry);
        }
    }
    for entry in kept {
        shelf.insert_unique(entry.hash(), entry, Signature::hash);
    }
}
