//! The flags that choose the rules.

use serde_json::{Value, json};

use crate::harness::winnable;

fn rules(flags: &str, board: &str) -> Value {
    winnable(&format!("show - --json {flags}")).stdin(board).ok().json()["rules"].take()
}

#[test]
fn redeals_are_one_fewer_than_passes() {
    for (redeals, passes) in [("0", "1"), ("2", "3"), ("unlimited", "unlimited")] {
        assert_eq!(
            rules(&format!("--redeals {redeals}"), "7"),
            rules(&format!("--passes {passes}"), "7")
        );
    }
    winnable("show 7 --redeals 4294967295").fails(&["--redeals", "whole number"]);
    winnable("show 7 --redeals 1 --passes 2").fails(&["cannot be used with"]);
}

#[test]
fn a_flag_can_restore_a_default_that_a_file_has_changed() {
    let board = winnable("show 7 --vegas --no-worry-back").ok().stdout;
    assert_ne!(rules("", &board), rules("", "7"));
    assert_eq!(rules("--passes unlimited --worry-back", &board), rules("", "7"));
    winnable("show 7 --vegas --passes unlimited").fails(&["Vegas has a limit"]);
}

#[test]
fn spaces_and_runs_are_named_only_where_they_are_not_the_default() {
    let usual = json!({"draw":1,"passes":null,"worry_back":true,"stock":"redeal","vegas":false});
    assert_eq!(rules("--spaces kings --runs any", "7"), usual);
    let other = rules("--spaces any --runs whole", "7");
    assert_eq!((&other["spaces"], &other["runs"]), (&json!("any"), &json!("whole")));
    let header = |flags| winnable(&format!("export 7 --format csv {flags}")).ok().stdout;
    assert!(header("").contains("vegas,nodes"));
    assert!(header("--runs whole").contains("vegas,runs,nodes"));
}

#[test]
fn what_we_write_keeps_the_rules_for_spaces_and_runs() {
    for flags in ["--spaces any", "--runs whole", "--spaces any --runs whole --draw 3"] {
        for command in [
            "show 7",
            "solve 7 --json",
            "export 7 --all --format csv",
            "export 7 --all --format json",
        ] {
            let written = winnable(&format!("{command} {flags}")).ok().stdout;
            assert_eq!(rules("", &written), rules(flags, "7"), "{command} {flags}");
        }
    }
}

#[test]
fn any_spaces_only_gain_deals_and_whole_runs_only_lose_them() {
    let versus = |flags| {
        let rated = winnable(&format!("rate 1-300 --draw 3 --json --versus={flags}")).ok().json();
        ["gained", "lost"].map(|count| rated["versus"][count].as_u64().unwrap() > 0)
    };
    assert_eq!(versus("--spaces=any"), [true, false]);
    assert_eq!(versus("--runs=whole"), [false, true]);
}

#[test]
fn a_programs_rules_follow_its_draw_and_yield_to_other_flags() {
    assert_eq!(rules("--like kpat --draw 3", "7"), rules("--draw 3 --no-worry-back", "7"));
    assert_eq!(rules("--like kpat --draw 3 --worry-back", "7"), rules("--draw 3", "7"));
    assert_eq!(rules("--like aisleriot", "7"), rules("--passes 3", "7"));
    winnable("show 7 --like freecell").fails(&["--like", "kpat"]);
    for flags in ["--like kpat --versus=--draw=3", "--draw 3 --versus=--like=kpat"] {
        let rated = winnable(&format!("rate 1-3 --json {flags}")).ok().json();
        assert_eq!(rated["versus"]["rules"], rules("--like kpat --draw 3", "7"), "{flags}");
    }
}

#[test]
fn a_request_takes_the_rules_that_the_flags_do() {
    let stated = json!({"like":"kpat","draw":3,"spaces":"any","runs":"whole"});
    let request =
        json!({"jsonrpc":"2.0","id":1,"method":"show","params":{"deal":"7","rules":stated}});
    let reply = winnable("serve").stdin(format!("{request}\n")).ok().json();
    let flags = "--like kpat --draw 3 --spaces any --runs whole";
    assert_eq!(reply["result"]["rules"], rules(flags, "7"));
}
