//! What a solver keeps from one search to the next.

use crate::step::Step;
use crate::table::{Signature, Table};

/// The buffers that a solver reuses from deal to deal.
#[derive(Debug, Default)]
pub struct Memory {
    /// One for the strict games, and one for the loose. A signature says which cards keep their
    /// order, so games that differ only in that can share.
    pub tables: [Table; 2],
    /// The members seen so far of each node on the path.
    pub members: Vec<Signature>,
    /// The steps of the win, from the last to the first.
    pub line: Vec<Step>,
}

impl Memory {
    /// Gets ready for a search that may hold so many bytes, and may keep the last one's entries.
    pub fn prepare(&mut self, bytes: usize, keep_entries: bool) {
        self.line.clear();
        for table in &mut self.tables {
            table.set_memory(bytes / 2);
            if !keep_entries {
                table.clear();
            }
        }
    }
}
