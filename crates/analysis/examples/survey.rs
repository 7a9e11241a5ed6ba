//! Measures the analyzer over a range of deals.
//!
//! ```sh
//! cargo run --release -p winnable-analysis --example survey -- hints 3 1000
//! cargo run --release -p winnable-analysis --example survey -- reasons 1 1000
//! ```
//!
//! The numbers are the draw, and how many winnable or lost deals to take.

#![allow(clippy::print_stdout, reason = "the figures are this program's output")]

use std::error::Error;
use std::time::Instant;

use winnable_analysis::Analyzer;
use winnable_solver::{Budget, Solver};
use winnable_state::{Deal, Game, Rules, line_length};

/// Past the deals on which the searches' limits were chosen.
const FIRST_DEAL: u64 = 2_000_001;

const USAGE: &str = "usage: survey hints|reasons DRAW DEALS";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [topic, draw, deals] = &args[..] else { return Err(USAGE.into()) };
    let rules = Rules::builder().draw(draw.parse()?).build()?;
    let count = deals.parse::<std::num::NonZeroUsize>()?.get();
    match topic.as_str() {
        "hints" => hints(games(rules, true).take(count)),
        "reasons" => reasons(games(rules, false).take(count)),
        _ => Err(USAGE.into()),
    }
}

fn games(rules: Rules, winnable: bool) -> impl Iterator<Item = (u64, Game)> {
    let mut solver = Solver::new(Budget::default());
    let all = (FIRST_DEAL..).map(move |seed| (seed, Game::new(&Deal::from_seed(seed), rules)));
    all.filter(move |(_, game)| solver.solve(game).verdict.is_winnable() == Some(winnable))
}

fn hints(games: impl Iterator<Item = (u64, Game)>) -> Result<(), Box<dyn Error>> {
    let mut analyzer = Analyzer::new(Budget::default());
    let (mut lengths, mut times) = (Vec::new(), Vec::new());
    for (seed, mut game) in games {
        let mut line = Vec::new();
        while !game.is_won() {
            let asked = Instant::now();
            let hint = analyzer.guide(&game).hint.ok().flatten().filter(|_| line.len() < 5_000);
            times.push(asked.elapsed());
            let step = hint.ok_or_else(|| format!("the hints do not win deal {seed}"))?.step();
            game.play(step)?;
            line.push(step);
        }
        lengths.push(line_length(&line));
    }
    lengths.sort_unstable();
    let (won, median, most) =
        (lengths.len(), lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    println!("hints won all {won} deals, in {median} moves at the median and {most} at most");
    times.sort_unstable();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("a hint took {median:.0?} at the median, and {slow:.0?} at the 99th percentile");
    Ok(())
}

fn reasons(games: impl Iterator<Item = (u64, Game)>) -> Result<(), Box<dyn Error>> {
    let mut analyzer = Analyzer::new(Budget::default());
    let (mut lost, mut short, mut any, mut buried, mut easier) = (0, 0, 0, 0, 0);
    for (seed, game) in games {
        let loss =
            analyzer.analyze(&game).loss.ok_or_else(|| format!("deal {seed} is not lost"))?;
        lost += 1;
        short += u32::from(loss.block.as_ref().is_some_and(|block| block.is_short()));
        any += u32::from(loss.block.is_some());
        buried += u32::from(!loss.never_turned_up.is_empty());
        easier += u32::from(loss.easier_rules.iter().any(|e| e.verdict.solution().is_some()));
    }
    println!("of {lost} lost deals:");
    println!("{short:6} have a block of at most 12 cards");
    println!("{any:6} have a block of at most 20 cards");
    println!("{buried:6} have cards that are never turned up");
    println!("{easier:6} can be won under easier rules");
    Ok(())
}
