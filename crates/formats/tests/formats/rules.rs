//! Rules as files state them, and games that are not played.

use winnable_formats::{Board, Format, Notation, WriteError, one_line};
use winnable_state::{Game, Move, Rules, SpaceRule};

use crate::support::*;

fn rules_of(text: impl AsRef<[u8]>) -> String {
    game(text).rules().to_string()
}

/// A rule file for Solvitaire, with more settings for the piles and for the whole.
fn rule_file(piles: &str, rest: &str) -> String {
    format!(
        "{{\"tableau piles\": {{\"count\": 7, \"diagonal deal\": true, \"face up cards\": \"top\",\n\
         {piles}}},\n{rest}}}\n"
    )
}

#[test]
fn spaces_and_runs_are_read_wherever_rules_are() {
    let board = Format::Pysol.write(&Game::new(&start(), Rules::default())).unwrap();
    for text in [
        "id,spaces,runs\n7,Any,whole".to_owned(),
        "id,rules\n7,runs whole spaces any".into(),
        r#"{"id":7,"spaces":"any","runs":"whole"}"#.into(),
        r#"{"id":7,"rules":{"spaces":"any","runs":"whole"}}"#.into(),
        format!("Rules: any spaces, whole runs\n{board}"),
    ] {
        assert_eq!(rules_of(&text), "draw 1, unlimited passes, worry-back, any spaces, whole runs");
        assert_eq!(warnings(&text), [""; 0]);
    }
    assert_refused("id,runs\n7,hole", &["column 3", "give any or whole"]);
    assert_refused("id,spaces,rules\n7,kings,any spaces", &["contradicts"]);
    assert_warned("id,runs,spaces\n7,1000,2", &["not used: \"runs\", \"spaces\""]);
}

#[test]
fn they_are_written_only_where_they_are_not_the_default() {
    let usual = mid(draw(3));
    for text in [Board::new(&usual).to_string(), one_line(&usual)] {
        assert!(!text.contains("spaces") && !text.contains("runs"), "{text}");
    }
}

#[test]
fn letters_cannot_take_part_of_a_run_to_an_empty_pile() {
    let game = mid(Rules::builder().spaces(SpaceRule::Any).build().unwrap());
    let [part, whole] = ["TC:5-1", "JH:5-1"].map(|step| step.parse::<Move>().unwrap());
    for notation in [Notation::Lonelybot, Notation::MinimalKlondike] {
        assert_eq!(notation.write(&game, &[whole]).unwrap(), "JF");
        assert_eq!(notation.write(&game, &[part]), Err(WriteError::PartOfRun(part)));
    }
    assert_eq!(Notation::Sigoden.write(&game, &[part]).unwrap(), "T5:T1@2");
}

#[test]
fn solvitaires_rule_file_holds_for_the_deals_after_it() {
    let usual = rule_file(
        r#""build policy": "red-black", "spaces policy": "kings", "move built group": "yes""#,
        r#""foundations": {"removable": true}, "stock": {"size": 24, "deal count": 3, "redeal": true}"#,
    );
    let deal = sample("start.solvitaire.json");
    assert_eq!(game(format!("{usual}{deal}")), Game::new(&start(), draw(3)));
    assert_refused(&usual, &["only rules (draw 3, unlimited passes, worry-back)"]);

    let piles = r#""build policy": "red-black", "move built group": "maximal-group""#;
    let sparse = rule_file(piles, r#""stock": {"size": 24}"#) + "7";
    assert_eq!(rules_of(&sparse), "draw 1, 1 pass, no worry-back, any spaces, whole runs");
    for (text, phrase) in [
        (sparse.replace("red-black", "same-suit"), "\"build policy\" is \"same-suit\""),
        (sparse.replace("maximal-group", "whole-pile"), "line 2"),
        (sparse.replace("\"stock\"", "\"two decks\": true, \"stock\""), "\"two decks\""),
        (sparse.replace("build policy", "note"), "\"any-suit\" by default"),
    ] {
        assert_refused(text, &["another game", phrase]);
    }
}

#[test]
fn a_file_that_asks_for_another_game_is_refused() {
    let board = Board::new(&mid(draw(3))).to_string();
    for text in [
        "id,build\n7,same-suit".to_owned(),
        "id,rules\n7,draw 3 two packs".into(),
        r#"{"id":7,"decks":2}"#.into(),
        r#"{"seeds":[7,8],"twoDecks":true}"#.into(),
        r#"{"id":7,"rules":{"building":"any suit"}}"#.into(),
        format!("Build: by suit\n{board}"),
        format!("{board}My notes\nPacks: 2"),
        board.replace("worry-back", "build in any suit"),
    ] {
        assert_refused(text, &["asks for another game"]);
    }
    assert_eq!(outline("id,build,decks\n7,1.2.3,1\n8,red-black,1"), ["7", "8"]);
}
