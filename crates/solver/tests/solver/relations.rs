//! What must hold between the verdicts of one deal under different rules.

use winnable_solver::{Budget, Solver};
use winnable_state::{Game, Rules, RunRule, SpaceRule, StockRule};
use winnable_testkit::{Random, scaled};

use crate::{draw, verdict};

fn solver() -> Solver {
    Solver::new(Budget::default().with_max_nodes(Some(20_000)))
}

/// Checks on random deals that a win under the first rules is a win under the second.
fn win_carries_over(seed: u64, pair: impl Fn(&mut Random) -> [Rules; 2]) {
    let (mut random, mut solver, mut wins) = (Random::new(seed), solver(), 0);
    for _ in 0..scaled(250) {
        let (deal, [harder, easier]) = (random.deal(), pair(&mut random));
        if verdict(&mut solver, &Game::new(&deal, harder)) == Some(true) {
            wins += 1;
            let found = verdict(&mut solver, &Game::new(&deal, easier));
            assert_ne!(found, Some(false), "{deal} is won at {harder}, but not at {easier}");
        }
    }
    assert!(wins > 30);
}

#[test]
fn more_passes_never_hurt() {
    win_carries_over(1, |random| {
        let (rules, passes) =
            (Rules::builder().draw(random.range(1..=3) as u8), random.range(1..=4) as u32);
        let more = (!random.one_in(3)).then_some(passes + 1);
        [Some(passes), more].map(|passes| rules.passes(passes).build().unwrap())
    });
}

#[test]
fn worry_back_never_hurts() {
    win_carries_over(2, |random| {
        let rules = random.any_rules().to_builder();
        [false, true].map(|allowed| rules.worry_back(allowed).build().unwrap())
    });
}

#[test]
fn freer_spaces_and_runs_never_hurt() {
    win_carries_over(8, |random| {
        let rules = random.any_rules().to_builder();
        [SpaceRule::Kings, SpaceRule::Any].map(|spaces| rules.spaces(spaces).build().unwrap())
    });
    win_carries_over(9, |random| {
        let rules = random.any_rules().to_builder();
        [RunRule::Whole, RunRule::Any].map(|runs| rules.runs(runs).build().unwrap())
    });
}

#[test]
fn a_win_at_a_multiple_of_the_draw_is_a_win_at_the_draw() {
    win_carries_over(3, |random| {
        let cards = random.range(1..=3) as u8;
        [draw(cards * random.range(2..=3) as u8), draw(cards)]
    });
}

#[test]
fn a_loss_at_draw_1_is_a_loss_under_all_rules() {
    win_carries_over(4, |random| [random.rules(), draw(1)]);
}

#[test]
fn the_ring_at_draw_1_is_plain_draw_1() {
    let ring = Rules::builder().stock(StockRule::Ring).build().unwrap();
    win_carries_over(5, |_| [ring, draw(1)]);
    win_carries_over(5, |_| [draw(1), ring]);
}

#[test]
fn a_reused_solver_is_as_a_new_one() {
    let (mut random, mut reused) = (Random::new(6), solver());
    for _ in 0..scaled(60) {
        let deal = random.deal();
        for game in [(); 3].map(|()| Game::new(&deal, random.any_rules())) {
            assert_eq!(reused.solve(&game), solver().solve(&game));
        }
    }
}

#[test]
fn every_position_along_a_solution_is_winnable() {
    let (mut random, mut solver, mut positions) = (Random::new(7), solver(), 0);
    for _ in 0..scaled(25) {
        let mut game = Game::new(&random.deal(), random.any_rules());
        let outcome = solver.solve(&game);
        for &step in outcome.verdict.solution().map_or(&[][..], |solution| solution.moves()) {
            game.play(step).unwrap();
            assert_ne!(verdict(&mut solver, &game), Some(false), "{game:?}");
            positions += 1;
        }
    }
    assert!(positions > 1000);
}
