//! The public interface, on real deals.

mod budgets;
mod goals;
mod minima;
mod pinned;
mod scoring;

use winnable_formats::DealNumber;
use winnable_lines::{Goal, Line, Optimizer};
use winnable_solver::{Budget, Solver, Verdict};
use winnable_state::{Game, Move, Rules, Scorecard, Scoring};

fn draw(cards: u8) -> Rules {
    Rules::builder().draw(cards).build().unwrap()
}

fn game(deal: &str, rules: Rules) -> Game {
    Game::new(&deal.parse::<DealNumber>().unwrap().deal(), rules)
}

fn verdict(game: &Game) -> Verdict {
    Solver::new(Budget::default()).solve(game).verdict
}

fn nodes(max: u64) -> Budget {
    Budget::default().with_max_nodes(Some(max))
}

fn best(game: &Game, goal: Goal, budget: Budget) -> Line {
    Optimizer::new(budget).optimize(game, &verdict(game), goal).unwrap()
}

fn scored(game: &Game, line: &[Move], scoring: Scoring) -> Scorecard {
    let mut card = Scorecard::new(game.clone(), scoring);
    for &step in line {
        card.play(step).unwrap();
    }
    card
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
