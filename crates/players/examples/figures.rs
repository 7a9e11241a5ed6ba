//! Remakes the tables of `docs/players.md`, in Markdown:
//!
//! ```sh
//! cargo run --release -p winnable-players --example figures -- rates 100000
//! ```
//!
//! The first argument is `rates`, `tips`, `grades` or `speed`. The second is the number of deals,
//! counted from deal 1.

#![allow(clippy::print_stdout, reason = "a program")]

use std::error::Error;
use std::hint::black_box;

use cpu_time::ThreadTime;
use winnable_players::lab::{Tip, wins_with_tips};
use winnable_players::{Grade, Player, grade};
use winnable_solver::{Budget, Solver};
use winnable_state::{Deal, Game, Rules, RulesError, StockRule};

const USAGE: &str = "give a table (rates, tips, grades or speed) and a number of deals";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [table, deals] = arguments.as_slice() else { return Err(USAGE.into()) };
    let deals = deals.parse().ok().filter(|&deals| deals > 0).ok_or(USAGE)?;
    let draws = [Rules::default(), Rules::builder().draw(3).build()?];
    match table.as_str() {
        "rates" => rates(deals)?,
        "tips" => tips(deals, draws),
        "grades" => grades(deals, draws),
        "speed" => speed(deals, draws),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn games(deals: u64, rules: Rules) -> impl Iterator<Item = Game> {
    (1..=deals).map(move |number| Game::new(&Deal::from_seed(number), rules))
}

/// The mean of samples that are each −1, 0 or 1, and half its 95% interval, in percent.
fn mean(samples: impl Iterator<Item = i8>) -> (f64, f64) {
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for sample in samples.map(f64::from) {
        (count, sum, squares) = (count + 1.0, sum + sample, squares + sample * sample);
    }
    let mean = sum / count;
    (100.0 * mean, 196.0 * ((squares / count - mean * mean) / count).sqrt())
}

fn header(cells: &[&str]) {
    println!("| {} |\n|{}", cells.join(" | "), "---|".repeat(cells.len()));
}

fn rates(deals: u64) -> Result<(), RulesError> {
    let draw = |cards| Rules::builder().draw(cards);
    let rule_sets = [
        ("draw 1", draw(1)),
        ("draw 3", draw(3)),
        ("draw 3, ring stock", draw(3).stock(StockRule::Ring)),
        ("draw 1, Vegas (1 pass)", draw(1).vegas(true)),
        ("draw 3, Vegas (3 passes)", draw(3).vegas(true)),
    ];
    header(&[&["Rules"], Player::ALL.map(Player::name).as_slice()].concat());
    for (name, rules) in rule_sets {
        let rules = rules.build()?;
        let cells = Player::ALL.map(|player| {
            let (rate, error) = mean(games(deals, rules).map(|game| player.wins(&game, 0).into()));
            format!("{rate:.2}% ± {error:.2}")
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
    Ok(())
}

/// What each tip adds, on the same deals: to no tips at all, and to the usual ones besides it.
fn tips(deals: u64, draws: [Rules; 2]) {
    let advice = [
        (Tip::AcesUp, "Aces and twos up at once"),
        (Tip::MoveOnlyToFree, "Move between piles only to free a face-down card"),
        (Tip::DrawLast, "Draw only when nothing else moves"),
        (Tip::FreeFirst, "Turn up a card before any other move"),
        (Tip::DeepestFirst, "Turn up a card first, in the deepest pile"),
        (Tip::KingWaiting, "Empty a pile only for a waiting king"),
        (Tip::HomeLast, "Above the twos, play to the foundations last"),
    ];
    header(&[
        "Tip",
        "Draw 1, alone",
        "Draw 1, with `tips`",
        "Draw 3, alone",
        "Draw 3, with `tips`",
    ]);
    for (tip, words) in advice {
        let others: Vec<Tip> = Tip::USUAL.into_iter().filter(|&other| other != tip).collect();
        let worth = |rules, without: &[Tip]| {
            let with = [without, &[tip]].concat();
            let wins = |tips, game: &Game| i8::from(wins_with_tips(tips, game, 0));
            let (gain, error) =
                mean(games(deals, rules).map(|g| wins(&with, &g) - wins(without, &g)));
            format!("{gain:+.1} ± {error:.1}")
        };
        let cells = draws.map(|rules| format!("{} | {}", worth(rules, &[]), worth(rules, &others)));
        println!("| {words} | {} |", cells.join(" | "));
    }
}

/// The share of each grade among the winnable deals.
fn grades(deals: u64, draws: [Rules; 2]) {
    let names = Grade::ALL.map(Grade::name);
    header(&[&["Rules", "Winnable deals"], names.as_slice()].concat());
    let mut solver = Solver::new(Budget::default());
    for rules in draws {
        let is_winnable = |game: &Game| solver.solve(game).verdict.is_winnable() == Some(true);
        let winnable = games(deals, rules).filter(is_winnable);
        let given: Vec<Grade> = winnable.map(|game| grade(&game).grade()).collect();
        let shares = Grade::ALL.map(|grade| mean(given.iter().map(|&g| (g == grade).into())).0);
        let shares = shares.map(|share| format!("{share:.0}%")).join(" | ");
        println!("| draw {} | {} | {shares} |", rules.draw(), given.len());
    }
}

/// The mean processor time of a game, and of a grade.
fn speed(deals: u64, draws: [Rules; 2]) {
    header(&[&["Rules"], Player::ALL.map(Player::name).as_slice(), &["A grade"]].concat());
    for rules in draws {
        let micros = |work: &dyn Fn(&Game) -> bool| {
            let start = ThreadTime::now();
            black_box(games(deals, rules).filter(work).count());
            1e6 * start.elapsed().as_secs_f64() / deals as f64
        };
        let cells = Player::ALL.map(|p| format!("{:.0} µs", micros(&|game| p.wins(game, 0))));
        let millis = micros(&|game| grade(game).grade() == Grade::Easy) / 1000.0;
        println!("| draw {} | {} | {millis:.1} ms |", rules.draw(), cells.join(" | "));
    }
}
