//! The prover's proofs, tampered with and given a good checksum, do not pass.

use winnable_checker::model::{END, seal, unseal};
use winnable_checker::{Refusal, RefusalKind, check};
use winnable_prover::Prover;
use winnable_solver::Solver;
use winnable_state::{Game, Rules, RunRule, Setup, SpaceRule, StockRule};
use winnable_testkit::{Random, scaled};

use crate::border::border_positions;
use crate::{draw_three, lost_deals};

fn easings(game: &Game) -> Option<Vec<u8>> {
    let proof = Prover::default().prove(game).ok()?;
    Some(unseal(game, proof.as_bytes()).unwrap().to_vec())
}

/// The same position under each set of rules that differs in one way, and that it is legal under.
fn under_other_rules(game: &Game) -> impl Iterator<Item = Game> {
    let (rules, passes) = (game.rules().to_builder(), game.rules().passes());
    let others = [
        rules.draw(1),
        rules.draw(game.rules().draw() + 1),
        rules.worry_back(!game.rules().worry_back()),
        rules.passes(Some(passes.map_or(game.redeals() + 1, |passes| passes + 1))),
        rules.passes(passes.map(|passes| passes - 1)),
        rules.vegas(false).passes(None).stock(StockRule::Ring),
        rules.vegas(false).passes(None).stock(StockRule::Redeal),
        rules.spaces(SpaceRule::Kings),
        rules.spaces(SpaceRule::Any),
        rules.runs(RunRule::Whole),
    ];
    let others = others.into_iter().filter_map(|rules| rules.build().ok());
    let others = others.filter(move |&other: &Rules| other != game.rules());
    others.filter_map(move |rules| Setup::from(game).to_game(rules).ok())
}

#[test]
fn a_proof_does_not_pass_for_rules_under_which_the_deal_is_won() {
    let mut forgeries = 0;
    for game in lost_deals(draw_three()).take(scaled(40)) {
        let (proof, easings) = (Prover::default().prove(&game).unwrap(), easings(&game).unwrap());
        for other in under_other_rules(&game) {
            let refusal = check(&other, proof.as_bytes()).unwrap_err();
            assert!(matches!(refusal, Refusal::OtherRules { .. }), "{refusal}");
            let is_easier = other.rules().draw() == 1 || other.rules().stock() == StockRule::Ring;
            if is_easier && Solver::default().solve(&other).verdict.is_winnable() == Some(true) {
                let refusal = check(&other, &seal(&other, &easings)).unwrap_err();
                assert_eq!(refusal.kind(), RefusalKind::DoesNotProve);
                forgeries += 1;
            }
        }
    }
    assert!(forgeries >= 10, "{forgeries}");
}

#[test]
fn no_proof_of_a_neighbour_passes_for_a_winnable_border_position() {
    let (mut random, mut forgeries) = (Random::new(4), 0);
    let small = border_positions().into_iter().filter(|(game, _)| game.cards_home() > 0);
    for (game, _) in small.filter(|&(_, winnable)| winnable) {
        for easings in under_other_rules(&game).filter_map(|other| easings(&other)) {
            assert!(check(&game, &seal(&game, &easings)).is_err(), "{game:?}");
            for _ in 0..scaled(20) {
                let mut changed = easings.clone();
                changed[random.range(0..=easings.len() - 1)] = random.range(0..=255) as u8;
                changed.extend([END; 8].iter().take(random.range(0..=8)));
                assert!(check(&game, &seal(&game, &changed)).is_err(), "{game:?}");
            }
            forgeries += 1;
        }
    }
    assert!(forgeries >= 100, "{forgeries}");
}
