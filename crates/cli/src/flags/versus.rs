//! The value of `--versus`, which is itself some flags.

use anyhow::{Result, anyhow};
use clap::Parser;
use winnable::batch::VersusOptions;
use winnable::players::Player;

use super::{RuleFlags, values};

#[derive(Debug, Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Changes {
    #[command(flatten)]
    rules: RuleFlags,

    #[arg(long, value_name = "NAME", value_parser = values::named::<Player>())]
    player: Option<Player>,
}

pub fn versus(text: &str) -> Result<VersusOptions> {
    let changes = Changes::try_parse_from(text.split_whitespace()).map_err(|error| {
        let error = error.to_string();
        let cause = error.lines().next().unwrap_or_default().trim_start_matches("error: ");
        anyhow!("{cause}\nGive rule flags or --player within quotes, such as --versus \"--draw 3\"")
    })?;
    let mut options = VersusOptions::default();
    (options.rules, options.player) = (changes.rules.stated()?, changes.player);
    Ok(options)
}
