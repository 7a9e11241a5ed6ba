//! Turns arguments into deals: numbers, ranges, cards, files and pipes.

mod argument;
mod deals;
mod fingerprint;
mod item;
mod moves;
mod rules;
mod runs;

use std::ffi::{OsStr, OsString};
use std::fmt;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use winnable_formats::{Format, Notation};

use crate::flags::RuleFlags;
use argument::Argument;
use runs::Plan;

pub use deals::{Deals, Single};
pub use fingerprint::Fingerprint;
pub use item::Item;
pub use moves::MoveFile;

/// Any number of deals, and how to read them.
#[derive(Clone, Debug, clap::Args)]
pub struct DealArgs {
    /// A number (42, greenfelt:815), a range (1-1M), 52 cards, a file, or - for standard input
    #[arg(value_name = "DEALS")]
    deals: Vec<OsString>,

    /// Report and count the lines that are no deal, and go on
    #[arg(long, help_heading = "Input")]
    skip_invalid: bool,

    #[command(flatten)]
    input: InputFlags,
}

/// How to read deals, for commands that name their deal themselves.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputFlags {
    /// Read cards in this format only [default: told by the content]
    #[arg(long, value_name = "FORMAT", value_parser = input_format())]
    input_format: Option<Format>,

    /// Start after these moves: a list of them, a file, or - for standard input
    #[arg(long, value_name = "MOVES")]
    played: Option<OsString>,

    /// Read moves in this notation only [default: told by the content]
    #[arg(long, value_name = "NAME", value_parser = notation())]
    input_notation: Option<Notation>,
}

impl DealArgs {
    /// These arguments, or our own numbering from 1 on if they name no deal.
    pub fn or_seeds(&self) -> Self {
        let mut args = self.clone();
        if args.deals.is_empty() {
            args.deals.push(all_seeds().into());
        }
        args
    }

    /// The arguments that may be paths: the deals, then the moves played.
    pub fn words(&self) -> impl Iterator<Item = &OsStr> {
        self.deals.iter().map(OsString::as_os_str).chain(self.input.played())
    }

    pub fn is_empty(&self) -> bool {
        self.deals.is_empty()
    }

    /// Checks every argument, and gets ready to read. Flags win over the rules that a file states.
    pub fn open(&self, flags: &RuleFlags) -> Result<Deals> {
        ensure!(
            !self.is_empty(),
            "name a deal: a number such as 42, a range, 52 cards, a file or -"
        );
        let plan = self.input.plan(&self.deals, flags)?;
        self.input.start(Plan { skip_invalid: self.skip_invalid, ..plan })
    }
}

/// The arguments in words, for a heading.
impl fmt::Display for DealArgs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.deals[..] {
            [only] if *only == *all_seeds() => f.write_str("seeds from 1"),
            [only] if only == "-" => f.write_str("standard input"),
            deals if deals.len() > 3 => write!(f, "{} arguments", deals.len()),
            deals => {
                let words: Vec<_> = deals.iter().map(|deal| deal.to_string_lossy()).collect();
                f.write_str(&crate::output::printable(&words.join(" ")))
            }
        }
    }
}

fn all_seeds() -> String {
    format!("1-{}", u64::MAX)
}

impl InputFlags {
    /// The one deal that `words` name. `moves` are to be played from it, and may state the rules.
    pub fn single(
        &self,
        words: &[OsString],
        flags: &RuleFlags,
        moves: Option<&MoveFile>,
    ) -> Result<Single> {
        let mut plan = self.plan(words, flags)?;
        if let Some(moves) = moves {
            plan.take_rules_of(moves)?;
        }
        self.start(plan)?.single()
    }

    /// The argument of `--played`, which may be a path.
    pub fn played(&self) -> Option<&OsStr> {
        self.played.as_deref()
    }

    pub const fn notation(&self) -> Option<Notation> {
        self.input_notation
    }

    fn plan(&self, words: &[OsString], flags: &RuleFlags) -> Result<Plan> {
        flags.rules()?;
        Ok(Plan::new(
            Argument::parse_all(words, self.input_format)?,
            self.input_format,
            flags.stated(),
        ))
    }

    fn start(&self, mut plan: Plan) -> Result<Deals> {
        let Some(played) = &self.played else { return Ok(Deals::new(plan)) };
        let played = MoveFile::read(played, "--played")?;
        plan.take_rules_of(&played)?;
        Deals::new(plan).after(&played, self.input_notation)
    }
}

/// Parses the name of a format that can be forced. An index is a deal number, with its prefix.
fn input_format() -> impl TypedValueParser<Value = Format> {
    format_among(Format::ALL.iter().filter(|&&format| format != Format::Index))
}

/// Parses a format's name, and lists the names in `--help`.
pub fn format_among<'a>(
    formats: impl IntoIterator<Item = &'a Format>,
) -> impl TypedValueParser<Value = Format> {
    let choice = |format: &Format| PossibleValue::new(format.name()).help(format.summary());
    PossibleValuesParser::new(formats.into_iter().map(choice))
        .try_map(|name| name.parse::<Format>())
}

/// Parses a notation's name, and lists the names in `--help`.
pub fn notation() -> impl TypedValueParser<Value = Notation> {
    let names = Notation::ALL.iter().map(|notation| notation.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Notation>())
}
