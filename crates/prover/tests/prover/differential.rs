//! Every loss gets a proof that the checker accepts, and no win does.

use winnable_formats::one_line;
use winnable_prover::{ProveError, Prover};
use winnable_solver::{Budget, Limit, Solver};
use winnable_state::{Game, Rules, RunRule, SpaceRule};
use winnable_testkit::{Random, scaled, unpruned_winnable};

use crate::border::border_positions;
use crate::verdict;

/// Compares the prover with `judge` on each game that both decide, and counts losses and wins.
fn compare(
    games: impl Iterator<Item = Game>,
    mut judge: impl FnMut(&Game) -> Option<bool>,
) -> [usize; 2] {
    let mut prover = Prover::new(Budget::default().with_max_nodes(Some(20_000)));
    let mut counts = [0; 2];
    for game in games {
        let Some(winnable) = judge(&game) else { continue };
        match verdict(&mut prover, &game) {
            Ok(proof) => assert_eq!(proof.is_none(), winnable, "{}", one_line(&game)),
            Err(ProveError::Stopped(Limit::Nodes)) => continue,
            Err(ProveError::RestsOnWholeRuns) if has_both_rules(game.rules()) => continue,
            Err(error) => panic!("{error}: {}", one_line(&game)),
        }
        counts[usize::from(winnable)] += 1;
    }
    counts
}

fn has_both_rules(rules: Rules) -> bool {
    (rules.spaces(), rules.runs()) == (SpaceRule::Any, RunRule::Whole)
}

fn solver() -> impl FnMut(&Game) -> Option<bool> {
    let mut solver = Solver::new(Budget::default().with_max_nodes(Some(3000)));
    move |game| solver.solve(game).verdict.is_winnable()
}

#[test]
fn small_positions_agree_with_the_unpruned_search() {
    let mut random = Random::new(1);
    let games = (0..scaled(600)).map(|_| {
        let (rules, cards) = (random.any_rules(), random.range(6..=18));
        random.position(rules, cards)
    });
    let [lost, won] = compare(games, |game| unpruned_winnable(game, 2000));
    assert!(lost >= 50 && won >= 200, "{lost} lost, {won} won");
}

#[test]
fn lopsided_positions_agree_with_the_solver() {
    let mut random = Random::new(2);
    let games = (0..scaled(4000)).map(|_| {
        let (rules, cards) = (random.rules(), random.range(15..=48));
        random.position(rules, cards)
    });
    let [lost, won] = compare(games, solver());
    assert!(lost >= 1000 && won >= 500, "{lost} lost, {won} won");
}

#[test]
fn deals_and_games_in_progress_agree_with_the_solver() {
    let mut random = Random::new(3);
    let games = (0..scaled(400)).map(|_| {
        let mut game = Game::new(&random.deal(), random.rules());
        let steps = random.range(0..=150).saturating_sub(50);
        random.play(&mut game, steps);
        game
    });
    let [lost, won] = compare(games, solver());
    assert!(lost >= 100 && won >= 100, "{lost} lost, {won} won");
}

#[test]
fn positions_on_the_border_get_their_verdicts() {
    let mut prover = Prover::default();
    let positions = border_positions();
    assert!(positions.len() > 1000);
    for (game, winnable) in positions {
        let proof = verdict(&mut prover, &game);
        if proof == Err(ProveError::RestsOnWholeRuns) && has_both_rules(game.rules()) {
            continue;
        }
        assert_eq!(proof.map(|proof| proof.is_none()), Ok(winnable), "{}", one_line(&game));
    }
}
