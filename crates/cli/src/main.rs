//! The `winnable` command.

fn main() {}
