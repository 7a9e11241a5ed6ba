//! `--help` and completions.

use crate::harness::{assert_has, winnable};

#[test]
fn every_command_has_examples() {
    let help = winnable("--help").ok().stdout;
    assert_has(&help, &["Examples:"]);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = names.filter(|&name| name != "help").collect();
    assert!(commands.contains(&"completions"));
    for command in commands {
        let help = winnable(command).arg("--help").ok().stdout;
        assert_has(&help, &["Examples:", &format!("winnable {command} ")]);
    }
}

#[test]
fn completions_come_from_the_definition() {
    for shell in ["bash", "zsh", "fish"] {
        assert_has(&winnable("completions").arg(shell).ok().stdout, &["winnable", "completions"]);
    }
    winnable("completions dos").fails(&["dos", "bash"]);
}
