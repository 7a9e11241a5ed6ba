//! The solver from the outside.

mod budgets;
mod differential;
mod reference;
mod relations;

use winnable_solver::Solver;
use winnable_state::{Deal, Game, Rules};

fn draw(cards: u8) -> Rules {
    Rules::builder().draw(cards).build().unwrap()
}

fn solvitaire(number: u32) -> Deal {
    let numbering = winnable_formats::Numbering::Solvitaire;
    winnable_formats::DealNumber::new(numbering, number.into()).unwrap().deal()
}

/// The solver's verdict, with any win replayed once more.
fn verdict(solver: &mut Solver, game: &Game) -> Option<bool> {
    let verdict = solver.solve(game).verdict;
    if let Some(solution) = verdict.solution() {
        let mut game = game.clone();
        game.replay(solution.moves()).unwrap();
        assert!(game.is_won());
    }
    verdict.is_winnable()
}
