//! The `winnable` program: flags, files, the terminal and wording. The library does the rest.

mod commands;
mod destination;
mod flags;
mod gauge;
mod input;
mod interrupt;
mod output;
mod progress;
mod status;
mod summary;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    status::conclude(commands::Cli::parse().run())
}
