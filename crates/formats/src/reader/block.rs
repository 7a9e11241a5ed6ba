//! Gathers the lines of one board, and hands them to its format.

use winnable_state::PILES;

use super::kind::Kind;
use super::{Reader, body};
use crate::error::Result;
use crate::format::section::{Label, sections};
use crate::format::{board, pysol, sigoden};
use crate::limits::ENTRY_BYTES;
use crate::text::Piece;
use crate::{Entry, Format};

#[derive(Default)]
struct Block {
    lines: Vec<Piece>,
    labels: Vec<Label>,
    /// The lines of cards since the last label.
    unlabelled: usize,
    /// Where the last paragraph begins in `lines`, if it has no cards so far.
    settings_from: Option<usize>,
    /// The first line that is no part of a board, such as a solver's summary.
    ignored: Option<Piece>,
}

impl Block {
    fn has_cards(&self) -> bool {
        self.labels.iter().any(|label| label.holds_cards())
    }

    /// A PySol board ends with its seventh pile, and any other only where something else begins.
    fn is_full(&self) -> bool {
        self.labels.last() == Some(&Label::Talon) && self.unlabelled == PILES
    }

    fn is_ended_by(&self, kind: &Kind) -> bool {
        match kind {
            Kind::Labelled(Label::Id) => {
                !self.labels.is_empty() && (self.has_cards() || self.labels.contains(&Label::Id))
            }
            Kind::Labelled(Label::Talon) if self.labels.iter().any(|l| l.format().is_some()) => {
                true
            }
            Kind::Labelled(label) => self.labels.contains(label),
            Kind::Cards(_) => !self.has_cards(),
            Kind::Json | Kind::Game(_) | Kind::Deal => true,
            Kind::Blank | Kind::Text => false,
        }
    }

    fn add(&mut self, piece: Piece, kind: &Kind) {
        match *kind {
            Kind::Labelled(label) => {
                self.labels.push(label);
                self.unlabelled = 0;
                self.settings_from = self.settings_from.filter(|_| label.format().is_none());
                self.lines.push(piece);
            }
            Kind::Cards(_) => {
                self.unlabelled += 1;
                self.lines.push(piece);
            }
            Kind::Blank => self.settings_from = Some(self.lines.len()),
            _ => drop(self.ignored.get_or_insert(piece)),
        }
    }
}

impl Reader<'_> {
    pub(super) fn read_board(&mut self, first: Piece) -> Result<Option<Entry>> {
        let block = self.gather_board(first)?;
        let start = block.lines[0].span().trim();
        if block.labels == [Label::Id] && !self.has_begun {
            self.pass_title(start);
            return Ok(None);
        }
        let ignored = block.ignored.as_ref().map(|line| line.span().trim());
        match (self.read_sections(&block), ignored) {
            (Ok(entry), Some(line)) => {
                self.warn(line.error(format!("{} is no part of a board: ignored", line.quoted())));
                Ok(Some(entry))
            }
            (Err(fault), Some(line)) => {
                let number = line.spot().line;
                Err(fault
                    .with_hint(format!("line {number}, {}, was not understood", line.quoted())))
            }
            (entry, None) => entry.map(Some),
        }
    }

    fn read_sections(&mut self, block: &Block) -> Result<Entry> {
        let start = block.lines[0].span().trim();
        let sections = sections(block.lines.iter().map(Piece::span))?;
        let format = block.labels.iter().find_map(|label| label.format()).ok_or_else(|| {
            start.error("the board has no piles: give each a line, such as \"2: (4C) AS\"")
        })?;
        body::admit(format, self.forced, start)?;
        match format {
            Format::Pysol => pysol::read(&sections, start),
            Format::Sigoden => sigoden::read(&sections, start, |warning| self.warn(warning)),
            _ => board::read::read(&sections, start),
        }
    }

    fn gather_board(&mut self, first: Piece) -> Result<Block> {
        let (mut block, mut bytes, start) = (Block::default(), 0, first.origin);
        self.source.put_back(Ok(first));
        while !block.is_full() {
            let piece = match self.source.next() {
                Some(Ok(piece)) => piece,
                // A line that could not be read may have stated the rules.
                Some(Err(fault)) => return Err(fault),
                None => break,
            };
            let kind = Kind::of(&piece);
            if block.is_ended_by(&kind) {
                self.source.put_back(Ok(piece));
                // The opening lines of the next board may be ones that this board left out.
                if let (Kind::Labelled(_), Some(from @ 1..)) = (kind, block.settings_from) {
                    self.give_back(&mut block, from);
                }
                break;
            }
            bytes += piece.text.len() + 1;
            if bytes > ENTRY_BYTES {
                return Err(start.error(format!("the board is over {ENTRY_BYTES} bytes long")));
            }
            block.add(piece, &kind);
        }
        Ok(block)
    }

    /// Returns the lines from this one on to the source, if the board has its piles without them.
    fn give_back(&mut self, block: &mut Block, from: usize) {
        let is_labelled = |line: &&Piece| matches!(Kind::of(line), Kind::Labelled(_));
        let labels = block.lines[..from].iter().filter(is_labelled).count();
        let opens_section = block.lines.get(from).is_some_and(|line| is_labelled(&line));
        if opens_section && block.labels[..labels].iter().any(|label| label.format().is_some()) {
            block.labels.truncate(labels);
            block.lines.drain(from..).rev().for_each(|line| self.source.put_back(Ok(line)));
        }
    }
}
