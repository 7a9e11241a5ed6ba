//! The flags that choose the rules.

use serde_json::Value;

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
