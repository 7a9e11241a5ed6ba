//! The flags of long runs.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use winnable::batch::{Batch, Checkpoint, Shard};

use super::values;
use crate::destination::same_place;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Long runs")]
pub struct RunFlags {
    /// Save progress in FILE, or go on from it if it exists
    ///
    /// The same command resumes a run. With a longer range it extends the run, and with a larger
    /// --max-nodes or --timeout it retries the undecided deals.
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,

    /// Time between saves [default: 3, and longer on a slow disk]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, requires = "checkpoint")]
    pub checkpoint_every: Option<Duration>,

    /// Take every Nth deal, starting with the Ith; `merge` joins the shards' checkpoints
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
}

impl RunFlags {
    /// Refuses an output that would overwrite the checkpoint.
    pub fn check_output(&self, output: Option<&Path>) -> Result<()> {
        let both = self.checkpoint.as_deref().zip(output);
        both.map_or(Ok(()), |(checkpoint, output)| check_apart(checkpoint, output))
    }

    pub fn apply_to<'a>(&self, batch: Batch<'a>) -> Batch<'a> {
        let checkpoint = |path| Checkpoint::new(path).every(self.checkpoint_every);
        batch.shard(self.shard).checkpoint(self.checkpoint.as_ref().map(checkpoint))
    }
}

/// Refuses an output that would overwrite a checkpoint or its rows.
pub fn check_apart(checkpoint: &Path, output: &Path) -> Result<()> {
    ensure!(
        !Checkpoint::new(checkpoint).files().iter().any(|file| same_place(file, output)),
        "writing to {} would destroy the checkpoint {}: choose another name",
        output.display(),
        checkpoint.display()
    );
    Ok(())
}
