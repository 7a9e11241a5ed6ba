//! Rows under a header that names their columns.

use super::kind::Kind;
use super::record::{self, Field};
use super::{Reader, body, row};
use crate::entry::Draft;
use crate::error::Result;
use crate::format::section::Section;
use crate::id;
use crate::limits::{FIELDS, LINE_BYTES};
use crate::text::csv::{self, DELIMITERS};
use crate::text::json::plain_name;
use crate::text::{Cell, Piece, Span};

/// The lines that one quoted cell may run over: a pack with one card a line, and to spare.
const CELL_LINES: usize = 100;

pub(super) struct Header {
    delimiter: char,
    names: Vec<String>,
}

impl Header {
    /// The header that this line is, if it names a column of ids or of cards.
    pub fn read(line: Span<'_>) -> Option<Self> {
        let read = |delimiter| {
            let names = csv::cells(line, delimiter).map(|cell| plain_name(&cell.text));
            Self { delimiter, names: names.collect() }
        };
        let header = DELIMITERS.map(read).into_iter().max_by_key(|header| header.names.len())?;
        // A row can have `name` or `deal` for its id, but no name of a column begins with a digit.
        let is_data = |name: &String| name.starts_with(char::is_numeric) && header.names.len() < 52;
        let is_header = header.names.iter().any(|name| record::names_deal(name));
        (is_header && !header.names.iter().any(is_data)).then_some(header)
    }

    /// Whether a line is one of its rows. A lone word such as "Cards" may only be a title.
    pub fn claims(&self, line: Span<'_>) -> bool {
        self.names.iter().filter(|name| !name.is_empty()).count() > 1
            && (line.text.contains(self.delimiter) || Section::open(line).is_none())
    }

    /// Whether a row can be read cell by cell. It cannot if its cards have a cell each, or if it
    /// has another delimiter than the header.
    fn fits(&self, cells: &[Cell<'_>], row: &Piece) -> bool {
        let is_even = cells.len() == self.names.len() && cells.len() < 52;
        is_even
            || cells.len() > 1 && cells.iter().any(|cell| body::is_whole(cell.span()))
            || row.span().tally().cards < 2
                && !row::split_id(row.span(), true).is_some_and(|(_, body)| body::is_coded(body))
    }
}

impl Reader<'_> {
    pub(super) fn read_table_row(&mut self, mut piece: Piece) -> Result<Option<Draft>> {
        let Some(header) = self.header.take() else { return Ok(None) };
        // Files that were joined repeat their header.
        if matches!(Kind::of(&piece), Kind::Text)
            && let Some(next) = Header::read(piece.span())
            && next.names.iter().filter(|name| header.names.contains(name)).count() > 1
        {
            self.header = Some(next);
            return Ok(None);
        }
        self.close_quote(&mut piece, header.delimiter);
        let entry = self.read_cells(piece, &header);
        self.header = Some(header);
        entry.map(Some)
    }

    fn read_cells(&mut self, piece: Piece, header: &Header) -> Result<Draft> {
        let line = piece.span();
        let cells: Vec<_> = csv::cells(line, header.delimiter).collect();
        if cells.len() > FIELDS {
            return Err(line.error(format!("the row has over {FIELDS} columns")));
        }
        if !header.fits(&cells, &piece) {
            self.has_ids = record::names_id(&header.names[0]);
            return self.read_row(piece);
        }
        let is_in_place = |(name, cell): (&String, &Cell<'_>)| {
            record::names_cards(name) && body::is_whole(cell.span())
        };
        if let Some(extra) = cells.iter().skip(header.names.len()).find(|c| !c.text.is_empty())
            && !header.names.iter().zip(&cells).any(is_in_place)
        {
            let fix = "quote any cell that holds the separator";
            return Err(extra.at.error(format!("the row has more columns than the header: {fix}")));
        }
        let fields = header.names.iter().zip(cells).map(|(name, cell)| {
            let cell = if record::names_id(name) { id::unguard(cell) } else { cell };
            Field { name, cell }
        });
        let needs_cards = header.names.iter().any(|name| record::names_cards(name));
        record::read(&fields.collect::<Vec<_>>(), line, needs_cards, self.forced)
    }

    /// Adds the lines up to the end of a quoted cell. A stray quote leaves them for later.
    fn close_quote(&mut self, piece: &mut Piece, delimiter: char) {
        if !csv::has_open_quote(piece.span(), delimiter) {
            return;
        }
        let mut taken = Vec::new();
        while taken.len() < CELL_LINES {
            let Some(next) = self.source.next() else { break };
            let is_own_row = next.as_ref().map_or(true, |next| {
                next.text.len() > LINE_BYTES / CELL_LINES
                    || matches!(Kind::of(next), Kind::Deal | Kind::Json)
            });
            let closes = next.as_ref().is_ok_and(|next| next.text.matches('"').count() % 2 == 1);
            taken.push(next);
            if is_own_row {
                break;
            } else if closes {
                taken.iter().flatten().for_each(|next| piece.text.extend(["\n", &next.text]));
                return;
            }
        }
        taken.into_iter().rev().for_each(|next| self.source.put_back(next));
    }
}
