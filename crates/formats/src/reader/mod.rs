//! The streaming reader: it tells the formats apart, and finds where each entry ends.

mod block;
mod body;
mod kind;
mod partial;
mod record;
mod row;
mod table;

use std::io::Read;

use crate::entry::Draft;
use crate::error::{ReadError, Result};
use crate::limits::TITLE_LINES;
use crate::text::{Piece, Source, Span};
use crate::{Content, Entry, Format};
use kind::Kind;
pub use partial::read_partial;
use table::Header;

/// After this many, more warnings would only bury the results.
const WARNINGS: usize = 3;

/// Reads deals in every format, one entry at a time, in bounded memory.
///
/// An error with a [line](ReadError::line) costs only its entry, and reading may go on. Input
/// with no entry at all is an error.
///
/// ```
/// use winnable_formats::{Content, Reader};
/// use winnable_state::Deal;
///
/// let text = format!("# mine\nsolvitaire:1-10\nlevel-1,{}\nAS KH\n", Deal::from_seed(7));
/// let mut reader = Reader::new(text.as_bytes());
/// assert!(matches!(reader.next().unwrap()?.content, Content::Numbers(_)));
///
/// let entry = reader.next().unwrap()?;
/// assert_eq!(entry.id.as_deref(), Some("level-1"));
/// assert_eq!(entry.content, Content::Deal(Deal::from_seed(7)));
///
/// assert_eq!(reader.next().unwrap().unwrap_err().line(), Some(4));
/// assert!(reader.next().is_none());
/// # Ok::<(), winnable_formats::ReadError>(())
/// ```
pub struct Reader<'a> {
    source: Source<'a>,
    forced: Option<Format>,
    header: Option<Header>,
    /// Whether the last row of cards had an id.
    has_ids: bool,
    /// Whether an entry has been met, good or bad. Titles stand only before that.
    has_begun: bool,
    titles: usize,
    first_title: Option<ReadError>,
    warnings: Vec<ReadError>,
    warnings_left: usize,
}

impl<'a> Reader<'a> {
    /// A reader that recognises each entry's format by its content. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            source: Source::new(input),
            forced: None,
            header: None,
            has_ids: false,
            has_begun: false,
            titles: 0,
            first_title: None,
            warnings: Vec::new(),
            warnings_left: WARNINGS,
        }
    }

    /// Forces a format: cards in any other are refused, and bare lists are read in its order.
    /// Deal numbers are read whatever the format.
    #[must_use]
    pub fn format(self, format: Option<Format>) -> Self {
        Self { forced: format, ..self }
    }

    /// What was passed over since the last call, such as a title. Only the first few are kept.
    pub fn take_warnings(&mut self) -> Vec<ReadError> {
        std::mem::take(&mut self.warnings)
    }

    fn warn(&mut self, warning: ReadError) {
        if let Some(left) = self.warnings_left.checked_sub(1) {
            self.warnings_left = left;
            self.warnings.push(warning);
        }
    }

    /// The entry that begins with this piece, unless it is a blank, a header or a title.
    fn entry(&mut self, piece: Piece) -> Result<Option<Draft>> {
        let line = piece.span();
        match Kind::of(&piece) {
            Kind::Blank => Ok(None),
            Kind::Json => record::read_json(line, self.forced).map(Some),
            _ if self.header.as_ref().is_some_and(|header| header.claims(line)) => {
                self.read_table_row(piece)
            }
            Kind::Game(range) => Ok(Some(Draft::new(piece.origin.line, Content::Numbers(range?)))),
            Kind::Labelled(_) => self.read_board(piece),
            Kind::Cards(_) | Kind::Deal => self.read_row(piece).map(Some),
            Kind::Text => self.read_text(piece),
        }
    }

    fn read_text(&mut self, piece: Piece) -> Result<Option<Draft>> {
        let line = piece.span();
        if let Some(header) = Header::read(line) {
            self.header = Some(header);
            Ok(None)
        } else if self.has_begun || kind::is_faulty_deal(line) || self.titles == TITLE_LINES {
            self.read_row(piece).map(Some)
        } else {
            self.pass_title(line);
            Ok(None)
        }
    }

    fn pass_title(&mut self, line: Span<'_>) {
        self.titles += 1;
        self.first_title.get_or_insert_with(|| row::not_a_deal(line));
        let title = line.trim();
        self.warn(title.error(format!("{} is no deal, so it is taken as a title", title.quoted())));
    }

    /// The fault of input that has ended without an entry.
    fn nothing_found(&mut self) -> ReadError {
        self.warnings.clear();
        match (self.first_title.take(), &self.header) {
            (Some(fault), None) => fault,
            (_, Some(_)) => ReadError::of_input("there is no deal: nothing follows the header row"),
            (_, None) => ReadError::of_input("there is no deal: it is empty, or all comments"),
        }
    }

    fn next_draft(&mut self) -> Option<Result<Draft>> {
        while let Some(piece) = self.source.next() {
            if let Some(entry) = piece.and_then(|piece| self.entry(piece)).transpose() {
                self.has_begun = true;
                return Some(entry);
            }
        }
        (!std::mem::replace(&mut self.has_begun, true)).then(|| Err(self.nothing_found()))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_draft()?.and_then(Draft::into_entry))
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("format", &self.forced).finish_non_exhaustive()
    }
}
