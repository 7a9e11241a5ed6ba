//! `show`: draws a deal, or converts it to another format.

use std::ffi::OsString;

use anyhow::Result;
use serde::Serialize;
use winnable_formats::{Board, DealNumber, Format, one_line};
use winnable_state::{Deal, Game};

use crate::flags::RuleFlags;
use crate::input::{self, InputFlags, Single};
use crate::json::{self, RulesJson, Text};
use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  winnable show 42                               Draw the layout
  winnable show greenfelt:815 --format cards     The 52 cards in dealing order
  winnable show game.json --format pysol         Convert a file
  winnable show 42 --played \"draw draw\" > g.txt  Save a game in progress: any command reads it";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A number (42, greenfelt:815), 52 cards, a file, or - for standard input
    #[arg(required = true)]
    deal: Vec<OsString>,

    /// Write the position in this format
    #[arg(long, default_value = "board", value_parser = input::format_among(Format::ALL))]
    format: Format,

    /// Print one JSON object: id, rules, and cards and index, or position
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    input: InputFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Shown<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<Text<Deal>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<Text<DealNumber>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    rules: RulesJson,
}

pub fn run(args: &Args) -> Result<Status> {
    let Single { id, game, .. } = args.input.single(&args.deal, &args.rules, None)?;
    if args.json {
        let deal = game.fresh_deal();
        json::print(&Shown {
            id: &id,
            index: deal.as_ref().map(|deal| Text(DealNumber::index_of(deal))),
            position: deal.is_none().then(|| one_line(&game)),
            cards: deal.map(Text),
            rules: RulesJson(game.rules()),
        })?;
    } else if args.format == Format::Board {
        let board = Board::new(&game).index(true).color(output::color());
        let board = if id.starts_with("line:") { board } else { board.id(&id) };
        output::print(board.to_string())?;
    } else {
        output::print(args.format.write(&game)?)?;
        warn_of_losses(args.format, &game);
    }
    Ok(Status::Success)
}

/// Whoever reads the file back would otherwise play another game without knowing it.
fn warn_of_losses(format: Format, game: &Game) {
    let rules = game.rules();
    if game.redeals() > 0 && rules.passes().is_some() && !format.keeps_passes() {
        output::warn(format!("{format} has no room for the passes used; board and line have"));
    } else if format.rules_kept(rules) != rules && game.fresh_deal().is_none() {
        output::warn(format!("{format} has no room for the rules ({rules}); board and line have"));
    }
}
