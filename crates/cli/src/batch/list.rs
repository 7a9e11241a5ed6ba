//! Rows on their way to an output, with what their format puts around them.

use std::io::{self, IsTerminal};

use anyhow::Result;

use super::row::csv_header;
use super::task::{Format, Task};
use super::{Ledger, Sink};
use crate::destination::Destination;
use crate::progress;

const BUFFER: usize = 1 << 16;

pub struct List {
    destination: Destination,
    /// Whole rows only, so that a kill leaves no half of one.
    buffer: Vec<u8>,
    is_array: bool,
    rows: u64,
    /// Whether the rows share a terminal with the progress bar.
    on_screen: bool,
    broken: bool,
}

impl List {
    pub fn new(destination: Destination, task: &Task) -> Self {
        let opening = task.selection().map_or(String::new(), |selection| match selection.format {
            Format::Csv => csv_header(selection, task.solution) + "\n",
            Format::Json => "[".to_owned(),
            Format::List | Format::Jsonl => String::new(),
        });
        Self {
            on_screen: destination.is_stdout() && io::stdout().is_terminal(),
            destination,
            buffer: opening.into_bytes(),
            is_array: task.selection().is_some_and(|selection| selection.format == Format::Json),
            rows: 0,
            broken: false,
        }
    }

    pub fn push(&mut self, row: &[u8]) -> Result<()> {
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

    /// Ends a whole list, and returns its length.
    pub fn finish(mut self) -> Result<u64> {
        self.close()?;
        self.destination.commit().map(|()| self.rows)
    }

    /// Ends a list that was cut short, keeping its rows and any older file.
    pub fn abandon(mut self) -> Result<()> {
        if self.broken || (self.rows == 0 && self.destination.is_draft()) {
            return Ok(());
        }
        self.close()?;
        self.destination.keep_unfinished()
    }

    fn close(&mut self) -> Result<()> {
        if self.is_array {
            self.buffer.extend(b"\n]\n");
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        let mut write = || self.destination.write_all(&self.buffer);
        let written = if self.on_screen { progress::around(write) } else { write() };
        self.buffer.clear();
        self.broken = written.is_err();
        written
    }
}

impl Sink for List {
    fn row(&mut self, _index: u64, row: &[u8]) -> Result<()> {
        self.push(row)
    }

    fn tick(&mut self, _ledger: &Ledger) -> Result<()> {
        self.flush()
    }
}
