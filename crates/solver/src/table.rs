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
    /// The reserve, and the stock cards that can be reached without using up a redeal.
    free: Cards,
    /// One bit for each pair of reserve twins of which neither is laid.
    whole_pairs: u32,
    /// In the entry of a lost position, its packed [`Shortage`].
    shortage: u32,
}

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
        let lacks = other.free & !free | u64::from(other.whole_pairs & !self.whole_pairs);
        ((self.key ^ other.key) >> 8 | lacks == 0) & (self.key >= other.key)
    }

    /// Positions that may dominate each other have one hash, so one probe meets them all.
    #[inline(always)]
    fn hash(&self) -> u64 {
        let product = u128::from(self.key >> 8) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    }
}

/// The signatures of positions that have one verdict in one game.
#[derive(Debug, Default)]
struct Shelf(HashTable<Signature>);

/// The positions that are known to be won or lost in one game.
#[derive(Debug, Default)]
pub struct Table {
    won: Shelf,
    lost: Shelf,
    /// The most entries that a shelf may hold.
    limit: usize,
}

impl Table {
    /// Entries that a shelf keeps room for from deal to deal. So few stay in the cache, and are
    /// cleared in a bounded time.
    const RESTING: usize = 4096 / 8 * 7;

    /// Caps the table's size. Each shelf gets two fifths, which leaves room for one of them to hold
    /// half as much again while it grows or forgets.
    pub fn set_memory(&mut self, bytes: usize) {
        let buckets = (bytes * 2 / 5 / (size_of::<Signature>() + 1)).max(64);
        let limit = (1 << buckets.ilog2()) / 8 * 7;
        if limit < self.won.0.capacity().max(self.lost.0.capacity()) {
            *self = Self::default();
        }
        self.limit = limit;
    }

    pub fn clear(&mut self) {
        for Shelf(entries) in [&mut self.won, &mut self.lost] {
            if entries.capacity() > Self::RESTING {
                *entries = HashTable::new();
            }
            entries.clear();
        }
    }

    /// The refutation of this position, or with `dominance` of a better one, if there is one.
    #[inline(always)]
    pub fn refutation(
        &self,
        position: &Signature,
        fresh: Cards,
        dominance: bool,
    ) -> Option<Shortage> {
        let refutes = |lost: &Signature| {
            lost.dominates(position, fresh) && (dominance || position.dominates(lost, fresh))
        };
        // Picked by value, for the search must not depend on where entries happen to lie.
        let refutations = self.lost.0.iter_hash(position.hash()).filter(|lost| refutes(lost));
        let shortages = refutations.map(|lost| lost.shortage);
        shortages.min_by_key(|&packed| (packed.count_ones(), packed)).map(Shortage::unpack)
    }

    /// Whether this position, or with `dominance` a worse one, is known to be won.
    #[inline(always)]
    pub fn is_won(&self, position: &Signature, fresh: Cards, dominance: bool) -> bool {
        let proves = |won: &Signature| {
            position.dominates(won, fresh) && (dominance || won.dominates(position, fresh))
        };
        self.won.0.find(position.hash(), proves).is_some()
    }

    #[inline(always)]
    pub fn insert_won(&mut self, position: Signature) {
        self.won.insert(position, self.limit);
    }

    #[inline(always)]
    pub fn insert_lost(&mut self, position: Signature, shortage: Shortage) {
        self.lost.insert(Signature { shortage: shortage.pack(), ..position }, self.limit);
    }
}

impl Shelf {
    #[inline(always)]
    fn insert(&mut self, entry: Signature, limit: usize) {
        if self.0.len() >= limit {
            self.forget();
        }
        self.0.insert_unique(entry.hash(), entry, Signature::hash);
    }

    /// Drops the later half of the game: positions with few cards waiting are the cheapest to
    /// search again.
    #[cold]
    fn forget(&mut self) {
        let waiting = |entry: &Signature| (entry.key >> 8).count_ones() as usize;
        let mut room = [0; 65];
        self.0.iter().for_each(|entry| room[waiting(entry)] += 1);
        let mut left = self.0.len() / 2;
        for room in room.iter_mut().rev() {
            *room = left.min(*room);
            left -= *room;
        }
        // Refilled rather than thinned in place, which would leave tombstones and make it grow.
        let mut kept = Vec::with_capacity(self.0.len() / 2);
        for entry in self.0.drain() {
            if room[waiting(&entry)] > 0 {
                room[waiting(&entry)] -= 1;
                kept.push(entry);
            }
        }
        for entry in kept {
            self.0.insert_unique(entry.hash(), entry, Signature::hash);
        }
    }
}
