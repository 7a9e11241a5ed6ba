//! Cells set apart by tabs, semicolons or commas.
//!
//! The `csv` crate parts a row into cells. Each is then found in the row, so that a message can
//! give its column.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Position, ReaderBuilder, Terminator};

use super::{Cell, Span, is_space};
use crate::limits::FIELDS;

pub(crate) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// Parts one row after another. Making one is slow, so a table keeps its own.
pub(crate) struct Splitter {
    delimiter: u8,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    record: ByteRecord,
}

pub(crate) struct Row<'a> {
    /// The cells, up to one over the limit. Those without quotes are trimmed.
    pub cells: Vec<Cell<'a>>,
    /// Whether the text ends inside a quoted cell.
    pub is_open: bool,
}

impl Splitter {
    /// A splitter for one of the [`DELIMITERS`].
    pub fn new(delimiter: char) -> Self {
        let delimiter = delimiter as u8;
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            // No text has this byte, so whatever is given is one row.
            .terminator(Terminator::Any(0xFF))
            .from_reader(Cursor::default());
        Self { delimiter, reader, record: ByteRecord::new() }
    }

    pub const fn delimiter(&self) -> char {
        self.delimiter as char
    }

    pub fn split<'a>(&mut self, row: Span<'a>) -> Row<'a> {
        self.parse(row.text);
        let delimiter = self.delimiter;
        let is_typed = |cell: &[u8]| match cell.first() {
            Some(b' ' | 0x80..) => {
                let cell = String::from_utf8_lossy(cell);
                cell.trim_start_matches(is_space).starts_with(['"', '“'])
            }
            _ => false,
        };
        if self.record.iter().any(is_typed) {
            self.parse(&with_plain_quotes(row.text));
        }
        let is_open = self.record.iter().next_back().is_some_and(|last| !last.is_empty());
        let mut ends = memchr::memchr_iter(delimiter, row.text.as_bytes());
        let mut start = 0;
        let cell = |cell: &[u8]| {
            let end = ends.nth(memchr::memchr_iter(delimiter, cell).count());
            let end = end.unwrap_or(row.text.len());
            let written = row.text.get(start..end).unwrap_or(row.end().text);
            start = end + 1;
            unquoted(row.of(written).trim())
        };
        let cells = self.record.len() - usize::from(!is_open);
        Row { cells: self.record.iter().take(cells.min(FIELDS + 1)).map(cell).collect(), is_open }
    }

    /// Parses the text and one more delimiter, which adds an empty cell unless a quote is open.
    fn parse(&mut self, text: &str) {
        let input = self.reader.get_mut().get_mut();
        input.clear();
        input.extend_from_slice(text.as_bytes());
        input.push(self.delimiter);
        let read = (self.reader.seek_raw(SeekFrom::Start(0), Position::new()))
            .and_then(|()| self.reader.read_byte_record(&mut self.record));
        read.expect("memory can be read, and a row may have any length");
    }
}

/// People type a space before a quote, and word processors curl it.
fn with_plain_quotes(text: &str) -> String {
    let curls: &[char] = if text.contains('"') { &[] } else { &['“', '”'] };
    text.replace(|c| c != '\t' && is_space(c), "").replace(curls, "\"")
}

fn unquoted(written: Span<'_>) -> Cell<'_> {
    let within = |open, close| written.text.strip_prefix(open)?.strip_suffix(close);
    let Some(inner) = within('"', '"').or_else(|| within('“', '”')) else {
        return written.into();
    };
    let mut cell = Cell::from(written.of(inner));
    if inner.contains('"') {
        cell.text = inner.replace("\"\"", "\"").into();
    }
    cell
}
