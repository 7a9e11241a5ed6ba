//! `winnable solve`: a verdict for each deal, and a line of play.

mod one;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use winnable_formats::Notation;

use crate::batch::task::{Named, Purpose, SolutionKind};
use crate::batch::{Batch, Ledger, List, Shard, Task};
use crate::destination::Destination;
use crate::flags::{SearchFlags, values};
use crate::input::{self, DealArgs, Deals};
use crate::output;
use crate::status::Status;
use crate::words::{counted, number};

const EXAMPLES: &str = "\
Examples:
  winnable solve 43 --draw 3                    The verdict, and a short win in words
  winnable solve 43 --html game.html            A page that steps through the win
  winnable solve greenfelt:815                  Another program's deal
  winnable solve 43 --solution shortest --timeout 60
                                                The fewest moves, proved if time allows
  winnable solve 43 --vegas --draw 3 --solution best-score --scores
                                                The best payout, move by move
  winnable solve position.txt                   A game in progress
  winnable solve 1-1000 --json                  A JSON object for each deal

Exit status for one deal: 0 winnable, 1 unwinnable, 3 unknown.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The line of play to find [default: short for one deal, none for many]
    #[arg(long, value_name = "KIND")]
    solution: Option<SolutionKind>,

    /// Show the score move by move
    #[arg(long, conflicts_with_all = ["json", "notation"])]
    scores: bool,

    /// Write the moves as another solver does; for one deal, print nothing else
    #[arg(long, value_name = "NAME", value_parser = input::notation())]
    notation: Option<Notation>,

    /// Print a JSON object for each deal
    #[arg(long)]
    json: bool,

    /// Also write a page that steps through one deal's solution
    #[arg(long, value_name = "FILE", value_parser = values::page())]
    html: Option<PathBuf>,

    #[command(flatten)]
    deals: DealArgs,

    #[command(flatten)]
    search: SearchFlags,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut deals = args.search.open(&args.deals)?;
    let is_single = deals.is_single();
    let usual = if is_single { SolutionKind::Short } else { SolutionKind::None };
    let purpose = Purpose::Solve { json: args.json, notation: args.notation.map(Named) };
    let task = args.search.task(purpose, args.solution.unwrap_or(usual))?;
    ensure!(
        is_single || (args.html.is_none() && !args.scores),
        "--html and --scores show one deal's game: name a single deal"
    );
    ensure!(
        task.solution.has_lines() || (args.notation.is_none() && !args.scores),
        "there are no moves to show: add --solution short"
    );
    if is_single {
        warn_of_skipped(deals.skipped());
        one::solve(args, &task, &deals.single()?)
    } else {
        solve_many(args, &task, deals)
    }
}

fn solve_many(args: &Args, task: &Task, mut deals: Deals) -> Result<Status> {
    let limits = &args.search.limits;
    task.scoring.scoring(deals.rules()?)?;
    let batch = Batch { task, limits, shard: Shard::WHOLE, first: None, count: None };
    let (mut ledger, mut list) = (Ledger::default(), List::new(Destination::stdout(), task));
    let ran = batch.run(deals, &mut ledger, &mut list);
    ran.and(list.finish())?;
    if !limits.quiet && !args.json {
        let counts = ledger.total().counts();
        let [winnable, unwinnable, unknown] =
            [counts.winnable, counts.unwinnable, counts.unknown].map(number);
        output::note(format_args!(
            "{}: {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown.",
            counted(counts.deals(), "deal")
        ));
    }
    warn_of_skipped(ledger.skipped);
    Ok(Status::Success)
}

pub fn warn_of_skipped(lines: u64) {
    if lines > 0 {
        output::warn(format_args!("skipped {}", counted(lines, "invalid line")));
    }
}
