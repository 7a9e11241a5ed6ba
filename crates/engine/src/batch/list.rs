//! Rows on their way to an output, with what their format puts around them.

use std::io::Write;

use super::ledger::Ledger;
use super::row::csv_header;
use super::run::Sink;
use super::{ListFormat, plan::Plan};
use crate::Result;

const BUFFER: usize = 1 << 16;

pub struct List<'a> {
    output: &'a mut dyn Write,
    /// Whole rows only, so that a kill leaves no half of one.
    buffer: Vec<u8>,
    is_array: bool,
    rows: u64,
    /// After a failed write, nothing more is written.
    broken: bool,
    /// Holds the rows of a sorted list until its end.
    #[cfg(feature = "files")]
    sorter: Option<super::sorter::Sorter>,
}

impl<'a> List<'a> {
    pub fn new(output: &'a mut dyn Write, plan: &Plan) -> Self {
        let task = &plan.task;
        let opening = task.selection().map_or(String::new(), |selection| match selection.format {
            ListFormat::Csv => csv_header(selection, plan) + "\n",
            ListFormat::Json => "[".to_owned(),
            ListFormat::List | ListFormat::Jsonl => String::new(),
        });
        let is_array = task.selection().is_some_and(|s| s.format == ListFormat::Json);
        Self {
            output,
            buffer: opening.into_bytes(),
            is_array,
            rows: 0,
            broken: false,
            #[cfg(feature = "files")]
            sorter: task.is_sorted().then(Default::default),
        }
    }

    pub fn push(&mut self, row: &[u8]) -> Result<()> {
        #[cfg(feature = "files")]
        if let Some(sorter) = &mut self.sorter {
            let (rank, text) = super::row::split_rank(row);
            return sorter.push(rank, text);
        }
        let (before, after) = match (self.is_array, self.rows) {
            (false, _) => ("", "\n"),
            (true, 0) => ("\n", ""),
            (true, _) => (",\n", ""),
        };
        for part in [before.as_bytes(), row, after.as_bytes()] {
            self.buffer.extend_from_slice(part);
        }
        self.rows += 1;
        if self.buffer.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    /// Ends the list, whole or not, so that it can be read.
    pub fn close(mut self) -> Result<()> {
        #[cfg(feature = "files")]
        if let Some(sorter) = self.sorter.take() {
            sorter.finish(|row| self.push(row))?;
        }
        if self.is_array {
            self.buffer.extend(b"\n]\n");
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<()> {
        if self.buffer.is_empty() || self.broken {
            return Ok(());
        }
        let written = self.output.write_all(&self.buffer).and_then(|()| self.output.flush());
        self.buffer.clear();
        self.broken = written.is_err();
        Ok(written?)
    }
}

impl Sink for List<'_> {
    fn row(&mut self, _index: u64, row: &[u8]) -> Result<()> {
        self.push(row)
    }

    fn tick(&mut self, _ledger: &Ledger) -> Result<()> {
        self.flush()
    }
}
