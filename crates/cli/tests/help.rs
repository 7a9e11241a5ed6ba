//! `--help`, completions, manual pages and `--color`.

use crate::harness::{Folder, assert_has, winnable};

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

#[test]
fn manual_pages_come_from_the_definition() {
    let folder = Folder::new();
    folder.winnable("man --dir man1").ok();
    assert_eq!(folder.read("man1/winnable.1"), winnable("man").ok().stdout);
    assert_has(&folder.read("man1/winnable.1"), &[".TH winnable 1", r"winnable\-solve(1)"]);
    let solve = winnable("man solve").ok().stdout;
    assert_eq!(folder.read("man1/winnable-solve.1"), solve);
    assert_has(&solve, &[r"\-\-max\-nodes", ".SH EXAMPLES\n.nf\nwinnable solve "]);
    winnable("man slove").fails(&["slove", "solve, "]);
}

#[test]
fn color_overrules_the_terminal_and_the_environment() {
    let has_color = |text: String| text.contains('\x1b');
    assert!(!has_color(winnable("show 1").ok().stdout));
    for command in ["show 1 --color", "--color=always show 1", "--color always --help"] {
        assert!(has_color(winnable(command).env("NO_COLOR", "1").ok().stdout), "{command}");
    }
    assert!(has_color(winnable("show 0-1 --color always").exits(2).stderr));
    assert!(!has_color(winnable("show 1 --json --color always").ok().stdout));
    assert!(!has_color(winnable("show 1 --color never").env("CLICOLOR_FORCE", "1").ok().stdout));
}
