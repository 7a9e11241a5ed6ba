//! `winnable completions`: a completion script, made from the definition of the command line.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  winnable completions bash > ~/.local/share/bash-completion/completions/winnable
  winnable completions zsh > ~/.zfunc/_winnable
  winnable completions fish > ~/.config/fish/completions/winnable.fish";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "winnable", &mut script);
    output::print(script)?;
    Ok(Status::Success)
}
