//! The `winnable` program: parse the command line, run one command, report how it went.

mod batch;
mod checkpoint;
mod commands;
mod destination;
mod flags;
mod input;
mod interrupt;
mod json;
mod memory;
mod output;
mod progress;
mod status;
mod summary;
mod words;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    status::conclude(commands::Cli::parse().run())
}
