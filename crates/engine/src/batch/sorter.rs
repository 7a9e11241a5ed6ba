//! Puts rows in order, in memory that does not grow with their number.
//!
//! Rows are sorted a bufferful at a time, and each bufferful is a section of a temporary journal,
//! whose sections are merged at the end.

use tempfile::TempPath;

use crate::Result;
use crate::checkpoint::journal::{InOrder, Section, Writer};
use crate::error::At;

/// Small enough for the memory that every run sets aside.
const BUFFER: usize = 3 << 20;
/// What a row costs beyond its bytes.
const ROW_BYTES: usize = 64;
/// The low bits of a key hold the row's place, so that equal ranks keep their order.
const PLACE_BITS: u32 = 44;

#[derive(Default)]
pub struct Sorter {
    rows: Vec<(u64, Vec<u8>)>,
    bytes: usize,
    pushed: u64,
    /// The journal, once the buffer has been full.
    spilled: Option<(TempPath, Vec<Section>)>,
}

impl Sorter {
    /// Adds a row with its rank, which must be under 2^20.
    pub fn push(&mut self, rank: u32, row: &[u8]) -> Result<()> {
        debug_assert!(rank < 1 << (u64::BITS - PLACE_BITS));
        self.rows.push((u64::from(rank) << PLACE_BITS | self.pushed, row.to_vec()));
        (self.pushed, self.bytes) = (self.pushed + 1, self.bytes + ROW_BYTES + row.len());
        if self.bytes < BUFFER { Ok(()) } else { self.spill() }
    }

    /// Hands over every row, from the lowest rank.
    pub fn finish(mut self, mut take: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        if self.spilled.is_some() {
            self.spill()?;
        }
        let Some((path, sections)) = &self.spilled else {
            self.rows.sort_unstable();
            return self.rows.iter().try_for_each(|(_, row)| take(row));
        };
        let mut rows = InOrder::default();
        rows.add(path, sections)?;
        while let Some(row) = rows.next_row()? {
            take(&row)?;
        }
        Ok(())
    }

    fn spill(&mut self) -> Result<()> {
        let mut write = || -> Result<()> {
            let (path, sections) = match &mut self.spilled {
                Some(spilled) => spilled,
                none => none.insert((tempfile::NamedTempFile::new()?.into_temp_path(), Vec::new())),
            };
            sections.push(Section::default());
            let mut journal = Writer::open(path, sections)?;
            self.rows.sort_unstable();
            self.rows.drain(..).try_for_each(|(key, row)| journal.push(key, &row))?;
            (*sections, self.bytes) = (journal.sync()?, 0);
            Ok(())
        };
        write().at("cannot sort in the temporary folder, which TMPDIR can move")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_beyond_the_buffer_come_out_by_rank_and_then_by_place() {
        let row = |place: u32| (place * 7919 % 101, format!("{place:01000}").into_bytes());
        let mut rows: Vec<_> = (0..8000).map(row).collect();
        let (mut sorter, mut sorted) = (Sorter::default(), Vec::new());
        for (rank, row) in &rows {
            sorter.push(*rank, row).unwrap();
            assert!(sorter.bytes < BUFFER);
        }
        assert!(sorter.spilled.as_ref().is_some_and(|(_, sections)| sections.len() == 2));
        let take = |row: &[u8]| {
            sorted.push(row.to_vec());
            Ok(())
        };
        sorter.finish(take).unwrap();
        rows.sort_by_key(|&(rank, _)| rank);
        assert!(rows.into_iter().map(|(_, row)| row).eq(sorted));
    }
}
