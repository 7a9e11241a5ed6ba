//! The transposition table.

use hashbrown::HashTable;
use winnable_state::packed::bits::{ALL, Cards};
use winnable_state::packed::{Position, Reach};

/// What a position is looked up by.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    key: u64,
    /// The cards playable without a redeal, in the reserve or the stock.
    free: Cards,
    /// Those, and the cards that a redeal brings within reach.
    all: Cards,
    redeals: u8,
}

impl Probe {
    #[inline(always)]
    pub fn new(position: &Position, reach: Reach) -> Self {
        Self {
            key: position.card_key(),
            free: position.reserve | reach.free,
            all: position.reserve | reach.all,
            redeals: position.stock.redeals(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    /// Bits 0-51: free cards. 52-56: redeals. 57: won. 58-63: log2 of the nodes that it cost.
    data: u64,
}

impl Entry {
    #[inline(always)]
    fn free(self) -> Cards {
        self.data & ALL
    }
    #[inline(always)]
    fn redeals(self) -> u8 {
        (self.data >> 52) as u8 & 31
    }
    #[inline(always)]
    fn won(self) -> bool {
        self.data >> 57 & 1 == 1
    }
    fn worth(self) -> usize {
        (self.data >> 58) as usize
    }
}

#[inline(always)]
fn hash(key: u64) -> u64 {
    let wide = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    (wide >> 64) as u64 ^ wide as u64
}

#[derive(Debug, Default)]
pub struct Table {
    entries: HashTable<Entry>,
    pub max_entries: usize,
}

impl Table {
    pub fn clear(&mut self) {
        if self.entries.capacity() > 4096 {
            self.entries = HashTable::with_capacity(1024);
        }
        self.entries.clear();
    }

    #[inline(always)]
    pub fn get(&self, probe: &Probe, wins: bool, dominance: bool) -> Option<bool> {
        let decides = |entry: &Entry| {
            entry.key == probe.key
                && if !dominance {
                    (wins || !entry.won())
                        && entry.free() == probe.free
                        && entry.redeals() == probe.redeals
                } else if entry.won() {
                    let has = if probe.redeals > entry.redeals() { probe.all } else { probe.free };
                    wins && probe.redeals >= entry.redeals() && entry.free() & !has == 0
                } else {
                    probe.redeals <= entry.redeals() && probe.free & !entry.free() == 0
                }
        };
        self.entries.find(hash(probe.key), decides).map(|entry| entry.won())
    }

    #[inline(always)]
    pub fn insert(&mut self, probe: &Probe, won: bool, nodes: u64) {
        if self.entries.len() >= self.max_entries {
            self.forget();
        }
        let worth = u64::from((nodes | 1).ilog2());
        let data = probe.free | u64::from(probe.redeals) << 52 | u64::from(won) << 57 | worth << 58;
        self.entries
            .insert_unique(hash(probe.key), Entry { key: probe.key, data }, |e| hash(e.key));
    }

    #[cold]
    fn forget(&mut self) {
        let mut counts = [0; 64];
        self.entries.iter().for_each(|entry| counts[entry.worth()] += 1);
        let mut room = self.entries.len() / 2;
        let mut least = 63;
        while counts[least] <= room && least > 0 {
            room -= counts[least];
            least -= 1;
        }
        self.entries.retain(|entry| entry.worth() > least);
    }
}
