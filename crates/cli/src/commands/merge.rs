//! `winnable merge`: the one result of a run that was split into shards.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use winnable::Confidence;
use winnable::batch::Shards;

use crate::destination::Destination;
use crate::flags::{check_apart, values};
use crate::status::Status;
use crate::summary;

const EXAMPLES: &str = "\
Examples:
  winnable rate 1-10M --shard 1/2 --checkpoint run/1.ckpt   On one machine
  winnable rate 1-10M --shard 2/2 --checkpoint run/2.ckpt   On another
  winnable merge run/*.ckpt                                 The rate of all ten million
  winnable merge lists/*.ckpt -o seeds.txt                  The list from shards of an export";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Every shard's checkpoint, in any order; an export's needs its .rows file beside it
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Write an export's list to FILE, in the format that its shards were given
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print the rate as one JSON object; an export's list is then written only with -o
    #[arg(long)]
    json: bool,

    /// Also write a page with charts of the rate
    #[arg(long, value_name = "FILE", value_parser = values::page())]
    html: Option<PathBuf>,

    /// The level of every interval
    #[arg(long, value_name = "LEVEL", default_value_t)]
    confidence: Confidence,

    /// Show no notes; warnings and errors still appear
    #[arg(short, long)]
    quiet: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let shards = Shards::read(&args.files)?;
    let rated = shards.rated(args.confidence);
    let is_export = rated.listed.is_some();
    ensure!(is_export || args.output.is_none(), "shards of a rate have no list to write: drop -o");
    let open = |path: &Path| {
        args.files.iter().try_for_each(|file| check_apart(file, path))?;
        Destination::create(path)
    };
    let page = args.html.as_deref().map(open).transpose()?;
    let by_default = (is_export && !args.json).then_some(Path::new("-"));
    if let Some(path) = args.output.as_deref().or(by_default) {
        let mut destination = open(path)?;
        let name = destination.name().to_owned();
        shards.write_list(&mut destination)?;
        destination.commit()?;
        if !args.quiet {
            summary::note_list(&rated, &name);
        }
        summary::warn_of_gaps(&rated);
    }
    if args.json || !is_export {
        summary::print(&rated, args.json)?;
    }
    page.map_or(Ok(()), |page| summary::write_page(&rated, page))?;
    Ok(Status::Success)
}
