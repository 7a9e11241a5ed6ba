//! `winnable rate`: the share of some deals that can be won.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use winnable_players::Player;

use crate::batch::task::{Named, Purpose, SolutionKind};
use crate::batch::{Batch, Ledger};
use crate::checkpoint::Checkpoint;
use crate::destination::Destination;
use crate::flags::{RunFlags, SearchFlags, values};
use crate::input::{DealArgs, Deals};
use crate::output;
use crate::status::Status;
use crate::summary::{Summary, stats};
use crate::words::number;

const EXAMPLES: &str = "\
Examples:
  winnable rate 1-1M --draw 3                     A million deals, on every core
  winnable rate --precision 0.1% --passes 3       As many deals as that interval needs
  winnable rate 1-100k --player careful           Beside a player who does not peek
  winnable rate 1-1k --vegas --draw 3 --solution best-score
                                                  The mean payout of the best play
  winnable rate 1-1G --checkpoint billion.ckpt    Stop at any time; the same command goes on";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rate as many deals as give an interval of ± MARGIN, such as 0.1% [default deals: from 1]
    #[arg(long, value_name = "MARGIN", value_parser = values::share)]
    precision: Option<f64>,

    /// Also rate a player who cannot see the hidden cards
    #[arg(long, value_name = "NAME", value_parser = values::one_of(&Player::ALL))]
    player: Option<Player>,

    /// Find a line for each deal, and show the spread of their lengths or scores
    #[arg(long, value_name = "KIND", default_value = "none")]
    solution: SolutionKind,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Also write a page with charts
    #[arg(long, value_name = "FILE", value_parser = values::page())]
    html: Option<PathBuf>,

    #[command(flatten)]
    deals: DealArgs,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    run: RunFlags,
}

pub fn run(args: &Args) -> Result<Status> {
    let task = args.search.task(Purpose::Rate { player: args.player.map(Named) }, args.solution)?;
    let first = args.precision.map(stats::deals_for_precision);
    let (mut deals, label) = open(args, first)?;
    let rules = deals.rules()?;
    task.scoring.scoring(rules)?;
    args.run.check_output(args.html.as_deref())?;
    let create = |path| Destination::create_page(path, args.deals.words());
    let page = args.html.as_deref().map(create).transpose()?;
    let shard = args.run.shard();
    let batch = Batch { task: &task, limits: &args.search.limits, shard, first, count: None };
    let mut ledger = Ledger::default();
    let ran = match Checkpoint::open(&args.run, &batch, &mut deals)? {
        Some(mut checkpoint) => checkpoint.run(&batch, deals, &mut ledger),
        None => batch.run(deals, &mut ledger, &mut ()),
    };
    let rated = ledger.total().counts().deals();
    if ran.is_ok() || rated > 0 {
        let summary = Summary::new(label, rules, &task, &ledger).of_shard(shard);
        summary.print(args.json)?;
        page.map_or(Ok(()), |page| summary.write_page(page))?;
    }
    if ledger.finished && first.is_some_and(|first| rated < shard.share_of(first)) {
        output::warn("the deals ran out, so the interval may be wider than --precision asks");
    }
    ran.map(|()| Status::Success)
}

/// Opens the deals, and puts them into words.
fn open(args: &Args, first: Option<u64>) -> Result<(Deals, String)> {
    ensure!(
        first.is_some() || !args.deals.is_empty(),
        "name the deals to rate, such as 1-100k, or give --precision"
    );
    let named = args.deals.or_seeds();
    let mut deals = args.search.open(&named)?;
    deals.require_same_rules();
    let Some(first) = first else { return Ok((deals, named.to_string())) };
    ensure!(first < u64::MAX, "that precision needs more deals than there are: ask for less");
    if let Some(total) = deals.total().filter(|&total| total < first) {
        let (first, total) = (number(first), number(total));
        bail!("that precision needs {first} deals, but {total} are given: give more");
    }
    if !args.search.limits.quiet {
        output::note(format_args!("That precision takes {} deals.", number(first)));
    }
    Ok((deals, format!("the first {} of {named}", number(first))))
}
