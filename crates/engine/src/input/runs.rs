//! Reads the sources in turn, and settles the rules of each entry.

use std::collections::VecDeque;
use std::{fmt, mem};

use winnable_formats::{Content, DealRange, Entry, Format, ReadError, Reader, StatedRules};
use winnable_state::{PartialGame, Rules};

use super::item::{Id, Start};
use super::source::{Origin, Source};
use crate::error::{At, ensure};
use crate::notice::Notices;
use crate::{Error, Result};

/// The sources that are still to be read.
pub enum Sources {
    Listed(VecDeque<Source>),
    Lazy(Box<dyn Iterator<Item = Result<Source>> + Send>),
}

impl Sources {
    /// Unlike a line of a file, text that was given by itself can be checked before any work.
    pub fn check(&self, reading: &Reading) -> Result<()> {
        let Self::Listed(sources) = self else { return Ok(()) };
        for (Source { label: text, origin }, number) in sources.iter().zip(1..) {
            if matches!(origin, Origin::Inline)
                && let Some(fault) = reading.reader(text.as_bytes()).find_map(Result::err)
            {
                let is_name = fault.column() == Some(1) && !text.contains(char::is_whitespace);
                let cause = if is_name { Error::new(fault.cause()) } else { explain(&fault) };
                return Err(cause.at(format_args!("argument {number}")));
            }
        }
        Ok(())
    }

    fn next(&mut self) -> Result<Option<Source>> {
        match self {
            Self::Listed(sources) => Ok(sources.pop_front()),
            Self::Lazy(sources) => sources.next().transpose(),
        }
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(sources) => sources.fmt(f),
            Self::Lazy(_) => f.write_str("[..]"),
        }
    }
}

/// How to read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub format: Option<Format>,
    /// The caller's rules, which win over all others.
    pub rules: StatedRules,
    /// The rules that a file of moves states. The deal's own file wins over them.
    pub move_rules: StatedRules,
    pub skip_invalid: bool,
    /// Whether every deal must have the rules of the first.
    pub same_rules: bool,
    pub notices: Notices,
}

impl Reading {
    fn reader<'a>(&self, text: impl std::io::Read + Send + 'a) -> Reader<'a> {
        Reader::new(text).format(self.format)
    }
}

/// A reader's fault, with the command that takes a board which it has refused.
fn explain(fault: &ReadError) -> Error {
    let remedy =
        if fault.has_unknown_cards() { ". `winnable advise` takes such a board" } else { "" };
    Error::new(format_args!("{fault}{remedy}"))
}

/// The deals of one entry or one range.
#[derive(Debug)]
pub enum Run {
    Numbers(DealRange, Rules),
    One(Id, Start),
}

impl Run {
    pub const fn count(&self) -> u64 {
        match self {
            Self::Numbers(range, _) => range.count(),
            Self::One(..) => 1,
        }
    }
}

/// The runs of some sources. Bad lines that are skipped are reported and counted.
#[derive(Debug)]
pub struct Runs {
    pub reading: Reading,
    sources: Sources,
    /// How many sources have been begun.
    begun: u64,
    /// What messages call the last of them, and whether it was given by itself.
    name: String,
    is_inline: bool,
    reader: Option<Reader<'static>>,
    pub first_rules: Option<Rules>,
    pub skipped: u64,
    has_ended: bool,
    has_warned_of_rules: bool,
    has_warned_of_passes: bool,
}

impl Runs {
    pub const fn new(sources: Sources, reading: Reading) -> Self {
        Self {
            reading,
            sources,
            begun: 0,
            name: String::new(),
            is_inline: false,
            reader: None,
            first_rules: None,
            skipped: 0,
            has_ended: false,
            has_warned_of_rules: false,
            has_warned_of_passes: false,
        }
    }

    fn warn(&self, message: impl fmt::Display) {
        self.reading.notices.warn(message);
    }

    fn settle_rules(&mut self, stated: StatedRules) -> Result<Rules> {
        let rules = self.reading.rules.over(stated.over(self.reading.move_rules)).to_rules()?;
        for (stated, is_own) in [(stated, true), (self.reading.move_rules, false)] {
            if !self.has_warned_of_rules
                && stated != StatedRules::default()
                && !stated.agree_with(rules)
            {
                self.has_warned_of_rules = true;
                let file = if is_own { &self.name } else { "the file of moves" };
                let stated = stated.to_rules()?;
                self.warn(format!("{file} is for {stated}, but is overruled: playing {rules}"));
            }
        }
        let first = *self.first_rules.get_or_insert(rules);
        ensure!(
            rules == first || !self.reading.same_rules,
            "this deal is for {rules}, but the first is for {first}: settle the rules with flags, \
             or run them apart"
        );
        Ok(rules)
    }

    /// No other program's format records the passes used, and under a limit they decide the game.
    fn warn_of_passes(&mut self, rules: Rules) {
        if let Some(limit @ 2..) = rules.passes()
            && !mem::replace(&mut self.has_warned_of_passes, true)
        {
            let fix = "if it is not, lower --passes, or give a board with a Pass: line";
            self.warn(format!("{} is taken to be in pass 1 of {limit}: {fix}", self.name));
        }
    }

    fn run_of(&mut self, entry: Entry) -> Result<Run> {
        let rules = self.settle_rules(entry.rules)?;
        let start = match entry.content {
            Content::Numbers(range) => return Ok(Run::Numbers(range, rules)),
            Content::Deal(deal) => Start::Fresh(deal, rules),
            Content::Position(setup) => {
                let game = setup.to_game(rules)?;
                if game.redeals() == 0 && entry.rules.passes.is_none() {
                    self.warn_of_passes(rules);
                }
                Start::InProgress(Box::new(game))
            }
        };
        Ok(Run::One(self.id(entry.id, entry.line), start))
    }

    fn id(&self, given: Option<String>, line: u64) -> Id {
        given.map_or(Id::Line(if self.is_inline { self.begun - 1 + line } else { line }), Id::Given)
    }

    /// The one board of the one source, which may have unknown cards.
    pub fn partial(mut self) -> Result<(Id, PartialGame)> {
        let source = self.sources.next()?.ok_or_else(|| Error::new("there is no deal"))?;
        ensure!(self.sources.next()?.is_none(), "this command takes one deal, but there are more");
        let entry = self.open(source)?.partial().at(&self.name)?;
        for warning in &entry.warnings {
            self.warn(format_args!("{}: {warning}", self.name));
        }
        let rules = self.settle_rules(entry.rules).at(&self.name)?;
        let board = entry.setup.to_game(rules).at(&self.name)?;
        Ok((self.id(entry.id, 1), board))
    }

    /// The run of an entry, or `None` if it is a bad line that is skipped.
    fn accept(&mut self, entry: Result<Entry, ReadError>) -> Result<Option<Run>> {
        let (fault, is_line) = match entry {
            Ok(entry) => {
                let line = entry.line;
                match self.run_of(entry) {
                    Ok(run) => return Ok(Some(run)),
                    Err(cause) => (cause.at(format_args!("line {line}")), true),
                }
            }
            Err(fault) => (explain(&fault), fault.line().is_some()),
        };
        if !(is_line && self.reading.skip_invalid) {
            return Err(fault.at(&self.name));
        }
        self.skipped += 1;
        self.warn(format!("skipped {}: {fault}", self.name));
        Ok(None)
    }

    /// Starts on a source. A range needs no reader, and is one run.
    fn begin(&mut self, source: Source) -> Result<Option<Run>> {
        let Origin::Numbers(range) = source.origin else {
            self.reader = Some(self.open(source)?);
            return Ok(None);
        };
        (self.begun, self.name) = (self.begun + 1, source.label);
        Ok(Some(Run::Numbers(range, self.settle_rules(StatedRules::default()).at(range)?)))
    }

    fn open(&mut self, source: Source) -> Result<Reader<'static>> {
        (self.begun, self.is_inline) = (self.begun + 1, source.is_inline());
        self.name = match self.is_inline {
            true => format!("argument {}", self.begun),
            false => source.label.clone(),
        };
        Ok(self.reading.reader(source.open()?))
    }

    fn next_run(&mut self) -> Result<Option<Run>> {
        loop {
            let run = if let Some(reader) = &mut self.reader {
                let (entry, warnings) = (reader.next(), reader.take_warnings());
                for warning in warnings {
                    self.warn(format_args!("{}: {warning}", self.name));
                }
                self.reader.take_if(|_| entry.is_none());
                entry.map(|entry| self.accept(entry)).transpose()?.flatten()
            } else if let Some(source) = self.sources.next()? {
                self.begin(source)?
            } else {
                let has_deal = self.first_rules.is_some();
                ensure!(has_deal || self.begun == 0, "there is no deal: every line is invalid");
                return Ok(None);
            };
            if run.is_some() {
                return Ok(run);
            }
        }
    }
}

/// It ends after an error.
impl Iterator for Runs {
    type Item = Result<Run>;

    fn next(&mut self) -> Option<Self::Item> {
        let run = if self.has_ended { None } else { self.next_run().transpose() };
        self.has_ended = !matches!(run, Some(Ok(_)));
        run
    }
}
