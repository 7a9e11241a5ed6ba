//! `winnable export`: a list of the deals that can be won.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use winnable_players::Grade;
use winnable_state::Rules;

use crate::batch::task::{Format, Named, Purpose, Selection, SolutionKind};
use crate::batch::{Batch, Ledger, List, Task};
use crate::checkpoint::Checkpoint;
use crate::destination::Destination;
use crate::flags::{RunFlags, SearchFlags, values};
use crate::input::{DealArgs, Deals};
use crate::output;
use crate::status::Status;
use crate::words::{counted, number};

const EXAMPLES: &str = "\
Examples:
  winnable export --count 10000 --draw 3 -o seeds.txt   Winnable deals, from number 1
  winnable export --count 1000 --grade easy             Only those that simple play wins
  winnable export 1-500 --cards --solution short -o deals.json
                                                        With their cards and solutions
  my-game --print-decks | winnable export - --count 365
                                                        Filter a game's own shuffles";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop after N deals have been exported
    #[arg(long, value_name = "N", value_parser = values::count)]
    count: Option<u64>,

    /// Export the deals that cannot be won
    #[arg(long)]
    unwinnable: bool,

    /// Export only deals of these grades, such as easy or hard,expert
    #[arg(long, value_delimiter = ',', value_parser = values::one_of(&Grade::ALL))]
    #[arg(conflicts_with = "unwinnable")]
    grade: Vec<Grade>,

    /// Write to FILE, which replaces an older one only when it is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to write the deals [default: by FILE's extension, else list]
    #[arg(long)]
    format: Option<Format>,

    /// The same as --format jsonl
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Write each deal's 52 cards, even where its id names them
    #[arg(long)]
    cards: bool,

    /// Write a line of play for each deal, with its moves and score
    #[arg(long, value_name = "KIND", default_value = "none")]
    solution: SolutionKind,

    #[command(flatten)]
    deals: DealArgs,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    run: RunFlags,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut deals = args.search.open(&args.deals.or_seeds())?;
    deals.require_same_rules();
    let rules = deals.rules()?;
    let task = task(args, &deals, rules)?;
    let limits = &args.search.limits;
    let batch =
        Batch { task: &task, limits, shard: args.run.shard(), first: None, count: args.count };
    args.run.check_output(args.output.as_deref())?;
    let open = || Destination::create(args.output.as_deref().unwrap_or(Path::new("-")));
    let (destination, mut ledger) = (open()?, Ledger::default());
    let name = destination.name().to_owned();
    let (list, ran) = match Checkpoint::open(&args.run, &batch, &mut deals)? {
        Some(mut checkpoint) => {
            // The output is known to work. A draft kept for days would be left behind by a kill.
            let stream = Some(destination).filter(|destination| !destination.is_draft());
            checkpoint.run(&batch, deals, &mut ledger)?;
            if !ledger.finished {
                return Ok(Status::Success);
            }
            let mut list = List::new(stream.map_or_else(open, Ok)?, &task);
            checkpoint.write_rows(&mut list)?;
            (list, Ok(()))
        }
        None => {
            let mut list = List::new(destination, &task);
            let ran = batch.run(deals, &mut ledger, &mut list);
            (list, ran)
        }
    };
    if !ledger.finished {
        ran.and(list.abandon())?;
        warn_of_gaps(&ledger);
        return Ok(Status::Success);
    }
    let rows = list.finish()?;
    if !limits.quiet {
        report(rows, &name, &task, rules, &ledger);
    }
    warn_of_gaps(&ledger);
    if args.count.is_some_and(|count| rows < count) {
        let found = counted(rows, "deal");
        output::warn(format_args!("the input ran out with {found} exported, short of --count"));
    }
    Ok(Status::Success)
}

fn task(args: &Args, deals: &Deals, rules: Rules) -> Result<Task> {
    let by_name = || Format::from_str(args.output.as_ref()?.extension()?.to_str()?, true).ok();
    let asked = args.format.or(args.json.then_some(Format::Jsonl));
    let format = asked.or_else(by_name).unwrap_or(Format::List);
    let selection = Selection {
        unwinnable: args.unwinnable,
        grades: args.grade.iter().copied().map(Named).collect(),
        format,
        // A table has the column for every row or for none.
        cards: args.cards || (format == Format::Csv && !deals.all_numbered()),
    };
    let task = args.search.task(Purpose::Export(selection), args.solution)?;
    task.scoring.scoring(rules)?;
    ensure!(
        !task.solution.has_lines() || format != Format::List,
        "a plain list has no room for solutions: add --format csv, jsonl or json"
    );
    ensure!(
        !task.solution.has_lines() || !args.unwinnable || task.seeks_payout(rules),
        "an unwinnable deal has no solution: drop --solution, or ask for the most cards home \
         with --vegas --solution best-score"
    );
    ensure!(
        args.run.shard.is_none() || (args.count.is_none() && !args.deals.is_empty()),
        "a shard cannot know how many deals the others have found: give a range, and no --count"
    );
    ensure!(
        !args.deals.is_empty() || args.count.is_some() || !writes_to_disk(args),
        "this list would never end: give --count, or a range such as 1-100k"
    );
    Ok(task)
}

/// An endless list is fine for a pipe, whose reader ends it.
fn writes_to_disk(args: &Args) -> bool {
    args.run.checkpoint.is_some() || args.output.as_deref().is_some_and(|path| path != "-")
}

/// Says what a finished list holds.
pub fn report(rows: u64, name: &str, task: &Task, rules: Rules, ledger: &Ledger) {
    let unwinnable = task.selection().is_some_and(|selection| selection.unwinnable);
    let rows = counted(rows, if unwinnable { "unwinnable deal" } else { "winnable deal" });
    let counts = ledger.total().counts();
    let tried = number(counts.deals());
    let undecided = if counts.unknown == 0 { " None was undecided." } else { "" };
    output::note(format_args!("Wrote {rows} of {tried} tried ({rules}) to {name}.{undecided}"));
}

/// Says what a list may lack.
pub fn warn_of_gaps(ledger: &Ledger) {
    let unknown = ledger.undecided.counts().unknown;
    if unknown > 0 {
        let deals = counted(unknown, "undecided deal");
        output::warn(format_args!(
            "left out {deals}: raise --max-nodes or --timeout to decide more"
        ));
    }
    super::solve::warn_of_skipped(ledger.skipped);
}
