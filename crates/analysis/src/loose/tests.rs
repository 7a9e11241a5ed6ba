use hashbrown::HashSet;
use winnable_solver::{Budget, Solver};
use winnable_state::{Move, Place};
use winnable_testkit::{Random, scaled, unpruned_winnable};

use super::*;

fn random_naming(random: &mut Random, game: &Game) -> Naming {
    let ordered = random.pick(&orders_worth_keeping(game)).unwrap();
    // A long ordered stock gets few wild slots, because each doubles the states.
    let wild_one_in = if ordered > 9 { 12 } else { random.range(2..=12) };
    let all = random.one_in(4);
    Naming { cards: Card::all().filter(|_| all || !random.one_in(wild_one_in)).collect(), ordered }
}

/// The states that follow from moving `card`, after any wild cards are taken from the stock.
fn follow(loosened: &Loosened, mut pending: Vec<State>, card: Card) -> Vec<State> {
    let (mut seen, mut moved) = (HashSet::new(), HashSet::new());
    while let Some(state) = pending.pop() {
        for (mover, next) in loosened.moves(&state) {
            match mover {
                None if seen.insert(next) => pending.push(next),
                Some(mover) if mover == card => drop(moved.insert(next)),
                _ => {}
            }
        }
    }
    moved.into_iter().collect()
}

/// Checks the argument of this module move by move, and returns the named cards that moved.
fn assert_allows(start: &Game, naming: Naming, line: &[Move]) -> usize {
    let loosened = Loosened::new(start, naming);
    let mut states = vec![*loosened.start()];
    for (index, &step) in line.iter().enumerate() {
        let Move::Card { card, to, .. } = step else { continue };
        if states[0].unmoved().contains(card) {
            states = follow(&loosened, states, card);
        }
        states.retain(|state| to != Place::Foundation || state.home.contains(card));
        assert!(!states.is_empty(), "{step} after {:?} in {start:?}, {naming:?}", &line[..index]);
    }
    (loosened.start().unmoved() - states[0].unmoved()).len()
}

#[test]
fn it_allows_random_play() {
    let mut random = Random::new(1);
    let mut moved = 0;
    for _ in 0..scaled(4_000) {
        let (rules, cards) = (random.any_rules(), random.range(8..=52));
        let start = random.position(rules, cards);
        let line = random.play(&mut start.clone(), 150);
        moved += assert_allows(&start, random_naming(&mut random, &start), &line);
    }
    assert!(moved > 10_000, "{moved}");
}

#[test]
fn it_allows_winning_play() {
    let mut random = Random::new(2);
    let mut solver = Solver::new(Budget::default().with_max_nodes(Some(5_000)));
    let mut moved = 0;
    for _ in 0..scaled(3_000) {
        let (rules, cards) = (random.any_rules(), random.range(20..=52));
        let fresh = Game::new(&random.deal(), rules);
        let start = if random.one_in(3) { fresh } else { random.position(rules, cards) };
        if let Some(win) = solver.solve(&start).verdict.solution() {
            moved += assert_allows(&start, random_naming(&mut random, &start), win.moves());
        }
    }
    assert!(moved > 10_000, "{moved}");
}

#[test]
fn what_it_refutes_an_unpruned_search_cannot_win() {
    let mut random = Random::new(3);
    let mut meter = Budget::default().start();
    let mut refuter = Refuter::new(&mut meter, usize::MAX);
    let mut confirmed = 0;
    for _ in 0..scaled(4_000) {
        let (rules, cards) = (random.any_rules(), random.range(6..=22));
        let game = random.position(rules, cards);
        let naming = random_naming(&mut random, &game);
        if refuter.refute(&Loosened::new(&game, naming), 2_000).is_some() {
            let winnable = unpruned_winnable(&game, 1_000);
            assert_ne!(winnable, Some(true), "{game:?}, {naming:?}");
            confirmed += usize::from(winnable.is_some());
        }
    }
    assert!(confirmed > 100, "{confirmed}");
}
