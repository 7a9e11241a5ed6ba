//! The flags that limit what a run may spend.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use winnable_solver::Budget;

use super::values;
use crate::{interrupt, memory};

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<usize>,

    /// Memory for the whole process, such as 512M or 4G [default: half of what it is allowed]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    pub memory: Option<usize>,

    /// Give up on a deal after this many positions, such as 500k; the same on every run
    #[arg(long, value_name = "N", value_parser = values::count)]
    pub max_nodes: Option<u64>,

    /// Give up on a deal after this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,

    /// Show no progress and no notes; warnings and errors still appear
    #[arg(short, long)]
    pub quiet: bool,
}

impl LimitFlags {
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// The bytes that the process may hold beyond its own code and stacks.
    pub fn spare_memory(&self) -> usize {
        self.memory.unwrap_or_else(|| memory::allowed() / 2).saturating_sub(memory::PROGRAM)
    }

    /// The budget of a search that has all the spare memory to itself.
    ///
    /// From this call on, Ctrl-C cancels searches in place of ending the process: read the input
    /// first.
    pub fn budget(&self) -> Budget {
        Budget::default()
            .with_memory(self.spare_memory())
            .with_max_nodes(self.max_nodes)
            .with_timeout(self.timeout)
            .with_cancel(interrupt::token())
    }
}
