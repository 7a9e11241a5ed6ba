//! All that a run's results depend on, beside its deals. Threads and memory are not among it.

use std::time::Duration;

use winnable_state::Rules;

use super::Shard;
use super::task::Task;

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "parts serve only checkpoints"))]
pub struct Plan {
    /// The deals as arguments that would name them again. Only the result cites it.
    pub input: String,
    pub task: Task,
    pub rules: Rules,
    /// Take only so many deals from the start of the input.
    pub first: Option<u64>,
    /// Stop at so many rows.
    pub count: Option<u64>,
    pub shard: Shard,
    pub max_nodes: Option<u64>,
    pub timeout: Option<Duration>,
}

impl Plan {
    /// Which of some deals are taken, in words.
    pub fn describe(&self, deals: &str) -> String {
        match self.first {
            Some(first) => format!("the first {} of {deals}", crate::words::number(first)),
            None => deals.to_owned(),
        }
    }
}
