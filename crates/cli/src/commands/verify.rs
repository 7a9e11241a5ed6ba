//! `verify`: replays moves in the plain rules model, and scores them.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use serde::Serialize;
use winnable_formats::{Notation, Replay};
use winnable_state::{Scorecard, line_length};

use crate::flags::{RuleFlags, ScoringFlags};
use crate::input::{self, InputFlags, MoveFile};
use crate::json::{self, RulesJson, Text};
use crate::status::Status;
use crate::{output, words};

const EXAMPLES: &str = "\
Examples:
  winnable verify 42 moves.txt --draw 3          Is this a legal game, and a win?
  winnable solve 42 | winnable verify 42 -       Check a solution
  winnable verify 42 \"draw draw\" --scores        The score move by move
  winnable verify 42 moves.txt --seconds 95      The score of a timed game

The exit status is 0 if every move is legal, won or not, and 1 if one is illegal.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A number (42, greenfelt:815), 52 cards, a file, or - for standard input
    deal: OsString,

    /// A file of moves, - for standard input, or the moves themselves
    moves: OsString,

    /// The notation of the moves [default: told by the content]
    #[arg(long, value_name = "NAME", value_parser = input::notation())]
    notation: Option<Notation>,

    /// List the moves, with the score after each
    #[arg(long)]
    scores: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    scoring: ScoringFlags,
}

/// `moves`, `score` and `won` describe the legal moves, up to any illegal one.
#[derive(Serialize)]
struct Verified<'a> {
    id: &'a str,
    rules: RulesJson,
    notation: Text<Notation>,
    legal: bool,
    won: bool,
    moves: usize,
    scoring: &'static str,
    score: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<i32>>,
    error: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let file = MoveFile::read(&args.moves, "MOVES")?;
    let deal = args.input.single(std::slice::from_ref(&args.deal), &args.rules, Some(&file))?;
    // A program that failed and printed nothing must not pass for one that played legally.
    ensure!(!file.list.is_empty() || deal.game.is_won(), "{}: there are no moves", file.name);
    let replay = file.replay(&deal.game, args.notation.or(args.input.notation()))?;

    let scoring = args.scoring.scoring(deal.game.rules())?;
    let mut card = Scorecard::new(deal.game.clone(), scoring);
    let mut scores = Vec::new();
    for &step in &replay.moves {
        card.play(step)?;
        scores.push(card.score());
    }
    let verified = Verified {
        id: &deal.id,
        rules: RulesJson(deal.game.rules()),
        notation: Text(replay.notation),
        legal: replay.fault.is_none(),
        won: replay.game.is_won(),
        moves: line_length(&replay.moves),
        scoring: ScoringFlags::name(scoring),
        score: args.scoring.final_score(&card),
        scores: args.scores.then_some(scores),
        error: replay.fault.as_ref().map(ToString::to_string),
    };
    if args.json {
        json::print(&verified)?;
    } else {
        if args.scores && !replay.moves.is_empty() {
            output::print(words::listing(&deal.game, &replay.moves, Some(scoring)) + "\n")?;
        }
        output::print(summary(&verified, &replay, args.scoring.seconds))?;
    }
    Ok(if verified.legal { Status::Success } else { Status::No })
}

fn summary(verified: &Verified<'_>, replay: &Replay, seconds: Option<u32>) -> String {
    let moves = words::counted(verified.moves as u64, "move");
    let home = replay.game.cards_home();
    let outcome = match &verified.error {
        Some(fault) => format!("Not legal: {fault}."),
        None if verified.won => format!("Legal, and won in {moves}."),
        None => {
            format!("Legal, but not won: {home} of 52 cards are on the foundations after {moves}.")
        }
    };
    let time = seconds.map(|s| format!(", after {}", words::counted(s.into(), "second")));
    let until = if verified.legal { "" } else { ", before that move" };
    let mut text = format!(
        "{outcome}\nScore: {} ({} scoring{}{until})\nRules: {}\n",
        verified.score,
        verified.scoring,
        time.unwrap_or_default(),
        replay.game.rules()
    );
    if replay.notation != Notation::Winnable {
        text += &format!("Notation: {}\n", replay.notation);
    }
    text
}
