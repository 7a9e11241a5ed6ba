//! The checker, against an exhaustive search and against proofs that must not pass.

mod border;
mod faults;
mod files;
mod lemmas;
mod lengths;
mod naive;

use std::sync::LazyLock;

use winnable_state::Game;
use winnable_testkit::{Random, scaled, unpruned_winnable};

/// Positions, and whether an exhaustive search of the plain rules won each: random ones under
/// random rules, and those of the border that are not whole deals.
static DECIDED: LazyLock<Vec<(Game, bool)>> = LazyLock::new(|| {
    let mut random = Random::new(15);
    let small = (0..scaled(1000)).filter_map(|_| {
        let (rules, cards) = (random.any_rules(), random.range(6..=22));
        let game = random.position(rules, cards);
        unpruned_winnable(&game, 600).map(|winnable| (game, winnable))
    });
    let border = border::border_positions().into_iter();
    small.chain(border.filter(|(game, _)| game.fresh_deal().is_none())).collect()
});
