//! The packed model against the plain one, on random play under random rules.

use std::collections::{HashMap, HashSet};

use winnable_state::packed::{Layout, Portable, Position, Reach};
use winnable_state::{Game, Move, Place};
use winnable_testkit::{Random, scaled};

/// All that the packed model holds to matter about a position.
type Essence = (u64, Reach, u8);

fn essence(layout: &Layout, position: Position) -> Essence {
    (position.card_key(), position.stock.reach(Portable, layout), position.stock.redeals())
}

fn after(game: &Game, step: Move) -> Game {
    let mut next = game.clone();
    next.play(step).unwrap();
    next
}

/// The plain model's answer to "what can happen next?", with crossings and draws made for free.
fn plain_successors(game: &Game, layout: &Layout) -> HashSet<Essence> {
    let pack = |game: &Game| essence(layout, layout.pack(game).expect("play keeps the layout"));
    let is_in_view = |step: &Move| matches!(step, Move::Card { from, .. } if *from != Place::Waste);
    let in_view = |game: &Game| -> Vec<Game> {
        game.legal_moves().into_iter().filter(is_in_view).map(|step| after(game, step)).collect()
    };
    let crossed = in_view(game).into_iter().filter(|next| pack(next) == pack(game));
    let mut found: HashSet<_> =
        crossed.chain([game.clone()]).flat_map(|game| in_view(&game)).map(|g| pack(&g)).collect();
    found.remove(&pack(game));

    let (mut drawn, mut seen) = (game.clone(), HashSet::new());
    for _ in 0..52 {
        let moves = drawn.legal_moves();
        if drawn.waste().last().is_some_and(|&top| seen.insert(top)) {
            let plays = moves.iter().filter(|m| matches!(m, Move::Card { from: Place::Waste, .. }));
            found.extend(plays.map(|&step| pack(&after(&drawn, step))));
        }
        if let Some(&turn @ (Move::Draw | Move::Redeal)) = moves.last() {
            drawn.play(turn).unwrap();
        }
    }
    found
}

fn random_start(random: &mut Random) -> Game {
    let (rules, cards) = (random.rules(), random.range(8..=48));
    if random.one_in(2) { Game::new(&random.deal(), rules) } else { random.position(rules, cards) }
}

#[test]
fn both_models_have_the_same_moves() {
    let mut random = Random::new(1);
    for _ in 0..scaled(300) {
        let mut game = random_start(&mut random);
        let layout = Layout::new(&game);
        for _ in 0..20 {
            let mut packed = HashSet::new();
            layout.pack(&game).unwrap().for_each_successor(Portable, &layout, |next| {
                packed.insert(essence(&layout, next));
            });
            assert_eq!(packed, plain_successors(&game, &layout), "{game:?}");
            random.play(&mut game, 5);
        }
    }
}

#[test]
fn equal_keys_mean_equal_positions() {
    let mut random = Random::new(2);
    for _ in 0..scaled(30) {
        let start = random_start(&mut random);
        let (layout, mut by_key) = (Layout::new(&start), HashMap::new());
        let mut open = vec![layout.pack(&start).unwrap()];
        while let Some(position) = open.pop().filter(|_| by_key.len() < 3000) {
            match by_key.insert((position.key(), position.stock.redeals()), position) {
                Some(earlier) => assert_eq!(earlier, position),
                None => position.for_each_successor(Portable, &layout, |next| open.push(next)),
            }
        }
    }
}

#[test]
fn a_layout_refuses_another_game() {
    let mut random = Random::new(3);
    for _ in 0..scaled(200) {
        let rules = random.rules();
        let [one, other] = [(); 2].map(|()| Game::new(&random.deal(), rules));
        assert_eq!(Layout::new(&one).pack(&other), None);
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn every_processor_deposits_alike() {
    use winnable_state::packed::{Bmi2, Cpu};
    assert_eq!(Portable.deposit(0b101, 0b1101_0000), 0b1001_0000);
    let mut random = Random::new(4);
    for cpu in Bmi2::detect().into_iter().cycle().take(scaled(10_000)) {
        let [pattern, mask] = [(); 2].map(|()| random.range(0..=u32::MAX as usize) as u32);
        assert_eq!(cpu.deposit(pattern, mask), Portable.deposit(pattern, mask));
    }
}
