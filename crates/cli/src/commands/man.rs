//! `winnable man`: manual pages, made from the definition of the command line.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, iter};

use anyhow::{Context, Result};
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::destination::Destination;
use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  winnable man --dir ~/.local/share/man/man1     Install them all; then: man winnable-solve
  winnable man solve | man -l -                  Read one";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The command whose page to print [default: the page of the whole program]
    command: Option<String>,

    /// Write every page into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    dir: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut program = super::Cli::command().disable_help_subcommand(true);
    program.build();
    if let Some(folder) = &args.dir {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        for command in iter::once(&program).chain(program.get_subcommands()) {
            let name = Man::new(command.clone()).get_filename();
            let mut file = Destination::create(&folder.join(name))?;
            file.write_all(&page(command)?)?;
            file.commit()?;
        }
        return Ok(Status::Success);
    }
    let command = match &args.command {
        None => &program,
        Some(name) => program.find_subcommand(name).with_context(|| {
            let names: Vec<_> = program.get_subcommands().map(Command::get_name).collect();
            format!("there is no command {name:?}: the commands are {}", names.join(", "))
        })?,
    };
    output::print(page(command)?)?;
    Ok(Status::Success)
}

/// The examples are laid out in columns, which the generator would run together.
fn page(command: &Command) -> io::Result<Vec<u8>> {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in examples.lines().filter(|&line| line != "Examples:") {
        roff.text([roman(line.trim_start())]);
    }
    roff.control("fi", []);

    let mut page = Vec::new();
    let man = Man::new(command.clone().after_help(None::<&str>));
    man.source(concat!("winnable ", env!("CARGO_PKG_VERSION"))).render(&mut page)?;
    roff.to_writer(&mut page)?;
    Ok(page)
}
