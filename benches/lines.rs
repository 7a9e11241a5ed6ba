//! Times each kind of line on fixed deals: `cargo bench --bench lines [-- NAME]`.
//!
//! The nodes and the means are the same on every machine, so a refactoring leaves them alone.
#![expect(clippy::print_stdout, reason = "the table is the benchmark's result")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use winnable_lines::{Goal, Optimizer, tidy};
use winnable_solver::{Budget, Solver, Verdict};
use winnable_state::{Deal, Game, Rules, Scorecard, Scoring, line_length};

fn solved(rules: Rules, deals: u64) -> Vec<(Game, Verdict)> {
    let mut solver = Solver::new(Budget::default());
    let games = (1..=deals).map(|seed| Game::new(&Deal::from_seed(seed), rules));
    games.map(|game| (game.clone(), solver.solve(&game).verdict)).collect()
}

fn time_tidy(rules: Rules) {
    let (mut time, mut lines, mut before, mut after) = (Duration::ZERO, 0, 0, 0);
    for (game, verdict) in solved(rules, 200) {
        let Some(solution) = verdict.solution() else { continue };
        let run = |_| {
            let start = Instant::now();
            black_box(tidy(&game, solution));
            start.elapsed()
        };
        // The quicker of two runs, since one interruption would outweigh all the rest.
        time += (0..2).map(run).min().unwrap_or_default();
        let tidied = tidy(&game, solution);
        lines += 1;
        before += line_length(solution.moves()) as u32;
        after += line_length(tidied.moves()) as u32;
    }
    let (time, before, after) = (time / lines, before / lines, after / lines);
    println!("tidy ({rules}): {lines} lines, {time:.1?} each, {before} moves became {after}");
}

fn time_goal(name: &str, goal: Goal, rules: Rules, deals: u64) {
    let (games, mut optimizer) = (solved(rules, deals), Optimizer::default());
    let (mut lines, mut proved, mut nodes, mut total) = (0, 0, 0, 0);
    let start = Instant::now();
    for (game, verdict) in games {
        let Some(line) = optimizer.optimize(&game, &verdict, goal) else { continue };
        lines += 1;
        proved += u32::from(line.optimal());
        nodes += line.nodes();
        total += if let Goal::BestScore(scoring) = goal {
            let mut card = Scorecard::new(game, scoring);
            for &step in line.moves() {
                card.play(step).expect("the line was replayed");
            }
            card.score()
        } else {
            line.length() as i32
        };
    }
    let (time, mean) = (start.elapsed() / lines, f64::from(total) / f64::from(lines));
    println!(
        "{name} ({rules}): {lines} lines, {time:.1?} each, mean {mean:.2}, {proved} proved, \
         {nodes} nodes"
    );
}

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let is_wanted = |name: &str| filter.as_ref().is_none_or(|filter| filter == name);
    for draw in [1, 3] {
        let rules = |vegas| Rules::builder().draw(draw).vegas(vegas).build().expect("valid rules");
        if is_wanted("tidy") {
            time_tidy(rules(false));
        }
        for (name, goal, deals) in [
            ("short", Goal::Short, 50),
            ("shortest", Goal::Shortest, 8),
            ("standard", Goal::BestScore(Scoring::Standard), 10),
            ("vegas", Goal::BestScore(Scoring::Vegas), 200),
        ] {
            if is_wanted(name) {
                time_goal(name, goal, rules(name == "vegas"), deals);
            }
        }
    }
}
