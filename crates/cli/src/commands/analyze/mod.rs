//! `analyze`: each move's verdict, a hint, the grade, the losing move, and why a game is lost.

mod fields;
mod page;
mod text;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use winnable_analysis::{Analysis, Analyzer, LosingMove, Review};
use winnable_players::{Grading, grade};
use winnable_solver::{Budget, Limit, Verdict};
use winnable_state::{Game, Move};

use crate::destination::Destination;
use crate::flags::{LimitFlags, RuleFlags};
use crate::input::{InputFlags, Single};
use crate::status::Status;
use crate::{interrupt, json, output};

const EXAMPLES: &str = "\
Examples:
  winnable analyze 7 --draw 3                     What should I play?
  winnable analyze 52                             Why can this deal not be won?
  winnable analyze 7 --played moves.txt           Where did I go wrong?
  winnable analyze game.txt --html game.html      A page that steps through the win

Following the hints, one call after another, wins any game that can be won.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("played", |arg| arg.help(
    "Review these moves, and analyse the position after them: a list, a file, or - for standard input"
)))]
pub struct Args {
    /// A number (42, greenfelt:815), 52 cards, a file, or - for standard input
    #[arg(required = true)]
    deal: Vec<OsString>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Also write a page that steps through the game, and marks the losing move or blocking cards
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    input: InputFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &Args) -> Result<Status> {
    let deal = args.input.single(&args.deal, &args.rules, None)?;
    let inputs = args.deal.iter().map(AsRef::as_ref).chain(args.input.played());
    let page_file =
        args.html.as_deref().map(|path| Destination::create_page(path, inputs)).transpose()?;
    let page_takes_stdout = page_file.as_ref().is_some_and(Destination::is_stdout);
    ensure!(
        !(page_takes_stdout && args.json),
        "--json and --html - both write to standard output: give --html a file"
    );

    let findings = Findings::new(deal, args.limits.budget())?;
    if args.json {
        json::print(&fields::Analyzed::new(&findings))?;
    } else if !page_takes_stdout {
        output::print(text::report(&findings))?;
    }
    // An interrupted analysis must not replace an earlier page.
    if let Some(mut file) = page_file.filter(|_| !interrupt::caught()) {
        file.write_all(page::page(&findings).render()?.as_bytes())?;
        file.commit()?;
    }
    Ok(Status::Success)
}

/// All that the command reports, in whichever form.
struct Findings {
    deal: Single,
    /// Of the position after the moves played.
    analysis: Analysis,
    /// Of the moves played, if there are any.
    review: Option<Review>,
    /// Of the position before the moves played, if it can be won.
    grading: Option<Grading>,
    nodes: u64,
}

impl Findings {
    /// The review has first call on the budget, since it is what `--played` asks for.
    fn new(deal: Single, budget: Budget) -> Result<Self> {
        let mut meter = budget.start();
        let mut analyzer = Analyzer::new(budget);
        let mut review = None;
        if !deal.played.is_empty() {
            review = Some(analyzer.review(&deal.start, &deal.played)?);
            meter.add(analyzer.nodes());
            analyzer.set_budget(meter.remaining());
        }
        let analysis = analyzer.analyze(&deal.game);
        meter.add(analyzer.nodes());

        let was_winnable = matches!(analysis.verdict, Verdict::Winnable(_))
            || matches!(
                review,
                Some(Review::Winnable | Review::Lost(_))
                    | Some(Review::Unknown { winnable_after: Some(_), .. })
            );
        let grading = (was_winnable && !deal.start.is_won()).then(|| grade(&deal.start));
        Ok(Self { deal, analysis, review, grading, nodes: meter.nodes() })
    }

    /// What ran out, if that left some question open.
    fn stopped(&self) -> Option<Limit> {
        let in_review = match self.review {
            Some(Review::Unknown { limit, .. }) => Some(limit),
            _ => self.losing_move().and_then(|losing| losing.instead.stopped),
        };
        in_review.or(self.analysis.stopped)
    }

    fn losing_move(&self) -> Option<&LosingMove> {
        match &self.review {
            Some(Review::Lost(losing)) => Some(losing),
            _ => None,
        }
    }
}

/// The moves that are known to keep the win.
fn winning_moves(analysis: &Analysis) -> impl Iterator<Item = Move> {
    let winning = analysis.options.iter().filter(|option| option.verdict.solution().is_some());
    winning.map(|option| option.step)
}

/// The hint and the moves that it prepares; empty if there is no hint.
fn plan(analysis: &Analysis) -> &[Move] {
    analysis.hint.iter().flatten().next().map_or(&[], |hint| hint.plan())
}

/// A win from the analysed position without needless moves; empty if none is known.
fn tidy_win(game: &Game, analysis: &Analysis) -> Vec<Move> {
    let tidy = |solution| winnable_lines::tidy(game, solution).into_moves();
    analysis.verdict.solution().map(tidy).unwrap_or_default()
}
