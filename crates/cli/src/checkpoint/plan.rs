//! What a run set out to do, and how one such plan differs from another.

use std::fmt::Display;
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use winnable_state::Rules;

use crate::batch::task::stored_rules;
use crate::batch::{Batch, Shard, Task};
use crate::input::Fingerprint;
use crate::words::number;

/// All that a run's results depend on. Threads and memory are not among it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub task: Task,
    #[serde(with = "stored_rules")]
    pub rules: Rules,
    pub deals: Fingerprint,
    pub first: Option<u64>,
    pub count: Option<u64>,
    pub shard: Shard,
    max_nodes: Option<u64>,
    timeout: Option<Duration>,
}

/// How a plan goes on from a saved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequel {
    /// It ends somewhere else.
    pub new_end: bool,
    /// Its budget may decide deals that the saved one could not.
    pub larger_budget: bool,
}

impl Plan {
    pub fn new(batch: &Batch, rules: Rules, deals: Fingerprint) -> Self {
        let Batch { task, limits, shard, first, count } = *batch;
        let (max_nodes, timeout) = (limits.max_nodes, limits.timeout);
        Self { task: task.clone(), rules, deals, first, count, shard, max_nodes, timeout }
    }

    /// Checks that this plan can take over the results of a saved one.
    pub fn sequel_to(&self, saved: &Self) -> Result<Sequel> {
        let larger_budget =
            exceeds(self.max_nodes, saved.max_nodes) || exceeds(self.timeout, saved.timeout);
        let mut differences = Differences::new(saved, self);
        differences.note(|plan| format!("shard {}", plan.shard));
        if !self.deals.extends(&saved.deals) || exceeds(saved.first, self.first) {
            differences.note_deals();
        }
        if !larger_budget {
            differences.note_budget();
        }
        differences.refuse("it", "this command")?;
        let new_end =
            self.deals != saved.deals || self.first != saved.first || self.count != saved.count;
        Ok(Sequel { new_end, larger_budget })
    }

    /// Checks that two plans are shards of one run.
    pub fn check_sibling(
        &self,
        name: impl Display,
        other: &Self,
        other_name: impl Display,
    ) -> Result<()> {
        let mut differences = Differences::new(self, other);
        differences.note(|plan| format!("{} shards in all", plan.shard.of));
        differences.note_flag("--count", |plan| plan.count);
        differences.note_deals();
        differences.note_budget();
        differences.refuse(name, other_name)
    }

    pub fn describe_deals(&self) -> String {
        let deals = self.deals.to_string();
        let deals = if deals == format!("1-{}", u64::MAX) { "seeds from 1" } else { &deals };
        match self.first {
            Some(first) => format!("the first {} of {deals}", number(first)),
            None => deals.to_owned(),
        }
    }
}

/// Compares two limits, where `None` is no limit.
fn exceeds<T: Ord>(this: Option<T>, that: Option<T>) -> bool {
    that.is_some_and(|that| this.is_none_or(|this| this > that))
}

struct Differences<'a> {
    plans: [&'a Plan; 2],
    found: Vec<[String; 2]>,
}

impl<'a> Differences<'a> {
    /// Starts with what must always be the same.
    fn new(a: &'a Plan, b: &'a Plan) -> Self {
        let mut differences = Self { plans: [a, b], found: Vec::new() };
        differences.note(|plan| format!("the command `{}`", plan.task.command()));
        if differences.found.is_empty() {
            for ((flag, a), (_, b)) in
                a.task.settings(a.rules).into_iter().zip(b.task.settings(b.rules))
            {
                differences.note_pair([a, b].map(|value| spell(flag, value)));
            }
        }
        differences.note(|plan| format!("the rules \"{}\"", plan.rules));
        differences
    }

    fn note_pair(&mut self, pair: [String; 2]) {
        if pair[0] != pair[1] {
            self.found.push(pair);
        }
    }

    fn note(&mut self, describe: impl Fn(&Plan) -> String) {
        self.note_pair(self.plans.map(describe));
    }

    fn note_flag<T: Display>(&mut self, flag: &str, value: impl Fn(&Plan) -> Option<T>) {
        self.note(|plan| spell(flag, value(plan)));
    }

    fn note_budget(&mut self) {
        self.note_flag("--max-nodes", |plan| plan.max_nodes);
        self.note_flag("--timeout", |plan| plan.timeout.map(|time| time.as_secs_f64()));
    }

    fn note_deals(&mut self) {
        let [a, b] = self.plans;
        if a.deals != b.deals || a.first != b.first {
            let [a, mut b] =
                self.plans.map(|plan| format!("the deals \"{}\"", plan.describe_deals()));
            if a == b {
                b += ", with other contents";
            }
            self.found.push([a, b]);
        }
    }

    fn refuse(self, first: impl Display, second: impl Display) -> Result<()> {
        let sentence = |[a, b]: &[String; 2]| format!("{first} has {a}, but {second} has {b}");
        match self.found.iter().map(sentence).collect::<Vec<_>>() {
            none if none.is_empty() => Ok(()),
            sentences => bail!(sentences.join("; ")),
        }
    }
}

fn spell(flag: &str, value: Option<impl Display>) -> String {
    match value {
        Some(value) => format!("{flag} {value}").trim_end().to_owned(),
        None => format!("no {flag}"),
    }
}
