//! The stored format: a sample of each version, and what becomes of files that are not whole.

use winnable_checker::model::seal;
use winnable_checker::{MAX_PROOF_BYTES, Refusal, RefusalKind, check};
use winnable_state::{Deal, Game, Move, Rules, RulesBuilder, RunRule, SpaceRule};

/// A proof that deal [`SEED`] is lost under Vegas at draw 3. It uses every easing of those rules.
const SAMPLE: &[u8] = include_bytes!("../data/v1.proof");
const SEED: u64 = 31;

fn game(rules: RulesBuilder) -> Game {
    Game::new(&Deal::from_seed(SEED), rules.build().unwrap())
}

fn vegas() -> RulesBuilder {
    Rules::builder().draw(3).vegas(true)
}

fn refusal(file: &[u8]) -> Refusal {
    check(&game(vegas()), file).unwrap_err()
}

#[test]
fn the_sample_of_version_1_is_accepted() {
    assert_eq!(check(&game(vegas()), SAMPLE).unwrap().positions, 59);
}

#[test]
fn the_samples_of_version_1_under_other_rules_are_accepted_only_for_those() {
    let usual = Rules::builder().draw(3);
    let any_spaces: &[u8] = include_bytes!("../data/v1-any-spaces.proof");
    let whole_runs: &[u8] = include_bytes!("../data/v1-whole-runs.proof");
    for (file, seed, rules, positions) in [
        (any_spaces, 23, usual.spaces(SpaceRule::Any), 48),
        (whole_runs, 31, usual.runs(RunRule::Whole), 61),
    ] {
        let game = |rules: RulesBuilder| Game::new(&Deal::from_seed(seed), rules.build().unwrap());
        assert_eq!(check(&game(rules), file).unwrap().positions, positions);
        assert!(matches!(check(&game(usual), file), Err(Refusal::OtherRules { .. })));
    }
}

#[test]
fn a_proof_is_bound_to_its_rules_but_not_to_their_scoring() {
    assert!(check(&game(Rules::builder().draw(3).passes(Some(3))), SAMPLE).is_ok());
    let refusal = check(&game(vegas().passes(Some(2)).worry_back(false)), SAMPLE).unwrap_err();
    assert_eq!(refusal.kind(), RefusalKind::DoesNotProve);
    assert_eq!(
        refusal.to_string(),
        "this proof is for the rules \"draw 3, passes 3\", not \"draw 3, passes 2, no worry-back\": \
         check the rules"
    );
}

#[test]
fn a_proof_is_bound_to_its_position() {
    let mut drawn = game(vegas());
    drawn.play(Move::Draw).unwrap();
    let mut redealt = game(vegas());
    redealt.replay(&[&[Move::Draw; 8][..], &[Move::Redeal]].concat()).unwrap();
    let other = Game::new(&Deal::from_seed(SEED + 1), drawn.rules());
    for game in [drawn, redealt, other] {
        assert_eq!(check(&game, SAMPLE), Err(Refusal::OtherPosition));
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut() {
    assert_eq!(refusal(b""), Refusal::Foreign);
    for length in 1..SAMPLE.len() {
        assert_eq!(refusal(&SAMPLE[..length]), Refusal::Cut, "{length}");
    }
}

#[test]
fn any_changed_bit_makes_it_no_proof_file() {
    for bit in 0..8 * SAMPLE.len() {
        let mut file = SAMPLE.to_vec();
        file[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(refusal(&file).kind(), RefusalKind::NoProofFile, "{bit}");
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    assert_eq!(refusal(b"{\"verdict\": \"unwinnable\"}\n"), Refusal::Foreign);
    assert_eq!(refusal(&[SAMPLE, b"\n"].concat()), Refusal::Damaged);
    assert_eq!(refusal(&seal(&game(vegas()), &[240])), Refusal::Damaged);
    assert_eq!(refusal(b"winnable proof\0\x02 and whatever follows"), Refusal::LaterVersion(2));

    let mut huge = vec![0; MAX_PROOF_BYTES + 1];
    assert_eq!(refusal(&huge), Refusal::Foreign);
    huge[..SAMPLE.len()].copy_from_slice(SAMPLE);
    assert_eq!(refusal(&huge), Refusal::TooLarge);
}
