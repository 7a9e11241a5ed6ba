//! The argument for the check rests on the length of a win: no easing may add to it, unless there has
//! been progress. That is tested here one easing at a time, in positions of every easier game.

use std::collections::HashMap;
use std::mem::discriminant;

use winnable_checker::model::{Easing, Layout, Listed, Position, Turn};
use winnable_state::{Card, CardSet, RunRule};
use winnable_testkit::{Random, scaled};

const LOST: usize = usize::MAX;

fn successors(layout: &Layout, position: Position) -> impl Iterator<Item = Position> {
    position.moves(layout).filter_map(move |step| position.play(layout, step))
}

/// The fewest moves that leave nothing to play but the reserve, or `None` if that is hard to tell.
fn length(layout: &Layout, start: Position) -> Option<usize> {
    let mut seen: Listed = [start].into_iter().collect();
    let (mut from, mut moves) = (0, 0);
    while from < seen.len() {
        let level = from..seen.len();
        from = level.end;
        for at in level {
            let position = seen[at];
            if position.waiting.is_empty() && (position.placed - position.home).is_empty() {
                return Some(moves);
            }
            seen.extend(successors(layout, position));
            if seen.len() > 150 {
                return None;
            }
        }
        moves += 1;
    }
    Some(LOST)
}

fn any_easing(random: &mut Random, position: &Position) -> Option<Easing> {
    let card: Card = random.pick(&(!position.home).iter().collect::<Vec<_>>())?;
    let redeals = position
        .turn
        .redeals
        .saturating_add(random.range(0..=1) as u8)
        .saturating_sub(random.range(0..=1) as u8);
    Some(match random.range(0..=39) {
        0 => Easing::Loosen,
        1 => Easing::Endless(CardSet::class_of(card)),
        2..4 => Easing::Prefix(random.range(0..=4) as u8),
        4..6 => Easing::Rewind(Turn { cursor: random.range(0..=6) as u8, redeals }),
        6..14 => Easing::Reserve(card),
        14..22 => Easing::Open(card),
        22..28 => Easing::Place(card),
        _ => Easing::Home(card),
    })
}

#[test]
fn no_easing_loses_a_win_or_without_progress_lengthens_it() {
    let (mut random, mut tested) = (Random::new(16), HashMap::new());
    for _ in 0..scaled(800) {
        let (rules, cards) = (random.any_rules(), random.range(4..=11));
        let game = random.position(rules, cards);
        let layout = Layout::new(&game);
        let mut position = Position::new(&layout, &game);
        let (mut waited, mut shortest) = (position.waiting, length(&layout, position));
        for _ in 0..60 {
            if random.one_in(12) {
                waited = position.waiting;
                let moves: Vec<_> = successors(&layout, position).collect();
                position = random.pick(&moves).unwrap_or(position);
                shortest = length(&layout, position);
            }
            let Some(easing) = any_easing(&mut random, &position) else { break };
            let eased = position.ease(&layout, easing, waited);
            let Some(eased) = eased.filter(|&eased| eased != position) else { continue };
            let after = length(&layout, eased);
            if let (Some(before @ ..LOST), Some(after)) = (shortest, after) {
                let most = if eased.waiting == waited { before } else { LOST - 1 };
                assert!(
                    after <= most,
                    "{easing:?} makes {before} moves {after}: {position:?} {game:?}"
                );
                *tested.entry(discriminant(&easing)).or_insert(0) += 1;
            }
            (position, shortest) = (eased, after);
        }
    }
    assert!(tested.len() == 8 && tested.values().all(|&times| times >= 30), "{tested:?}");
}

/// A pin that can be dropped is too rare among the positions above.
#[test]
fn dropping_a_pin_lengthens_no_win() {
    let (mut random, mut tested) = (Random::new(17), 0);
    for _ in 0..scaled(1000) {
        let rules = random.rules().to_builder().runs(RunRule::Whole).build().unwrap();
        let game = random.position(rules, 10);
        let layout = Layout::new(&game);
        let next = |&at: &Position| random.pick(&successors(&layout, at).collect::<Vec<_>>());
        let walk = std::iter::successors(Some(Position::new(&layout, &game)), next).take(12);
        for (position, pin) in walk.flat_map(|at| at.pins.iter().map(move |pin| (at, pin))) {
            let eased = position.ease(&layout, Easing::Unpin(pin), position.waiting).unwrap();
            if eased != position
                && let (Some(before), Some(after)) =
                    (length(&layout, position), length(&layout, eased))
            {
                assert!(after <= before, "{game:?}");
                tested += 1;
            }
        }
    }
    assert!(tested >= 20, "{tested}");
}
