//! How one saved run differs from another, in the words of the flags.

use std::fmt::Display;

use winnable_players::Grade;

use super::format::Saved;
use crate::batch::plan::Plan;
use crate::batch::task::{Purpose, Verdicts};
use crate::batch::versus::Rival;
use crate::error::bail;
use crate::{Named, Result};

/// How a plan goes on from a saved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequel {
    /// It ends somewhere else.
    pub new_end: bool,
    /// Its budget may decide deals that the saved one could not.
    pub larger_budget: bool,
}

/// Checks that a new run can take over the results of a saved one.
pub fn sequel(saved: &Saved, new: &Saved) -> Result<Sequel> {
    let (was, now) = (&saved.plan, &new.plan);
    let larger_budget = exceeds(now.max_nodes, was.max_nodes) || exceeds(now.timeout, was.timeout);
    let mut differences = Differences::new(saved, new);
    differences.note(|plan| format!("shard {}", plan.shard));
    if !new.deals.extends(&saved.deals) || exceeds(was.first, now.first) {
        differences.note_deals();
    }
    if !larger_budget {
        differences.note_budget();
    }
    differences.refuse("it", "this command")?;
    let new_end = new.deals != saved.deals || now.first != was.first || now.count != was.count;
    Ok(Sequel { new_end, larger_budget })
}

/// Checks that two runs, each with its name, are shards of one.
pub fn siblings(a: (&Saved, impl Display), b: (&Saved, impl Display)) -> Result<()> {
    let mut differences = Differences::new(a.0, b.0);
    differences.note(|plan| format!("{} shards in all", plan.shard.of));
    differences.note_flag("--count", |plan| plan.count);
    differences.note_deals();
    differences.note_budget();
    differences.refuse(a.1, b.1)
}

pub fn describe_deals(saved: &Saved) -> String {
    let deals = saved.deals.to_string();
    saved.plan.describe(if deals == format!("1-{}", u64::MAX) { "seeds from 1" } else { &deals })
}

const fn command(plan: &Plan) -> &'static str {
    match plan.task.purpose {
        Purpose::Rate { .. } => "rate",
        Purpose::Export(_) => "export",
        Purpose::Solve(_) => "solve",
    }
}

/// Each flag that shapes a `rate` or an `export`, with its value, if it has one.
fn settings(Plan { task, rules, .. }: &Plan) -> Vec<(&'static str, Option<String>)> {
    let export = task.selection();
    let switch = |on: bool| on.then(String::new);
    vec![
        ("--player", list(task.player.as_slice())),
        ("--unwinnable", export.and_then(|export| switch(export.verdicts == Verdicts::Unwinnable))),
        ("--all", export.and_then(|export| switch(export.verdicts == Verdicts::All))),
        (
            "--grade",
            export.and_then(|export| {
                let is_all = export.difficulty && export.grades == Grade::ALL;
                if is_all { Some("all".to_owned()) } else { list(&export.grades) }
            }),
        ),
        ("--sort", export.and_then(|export| list(export.sort.as_slice()))),
        ("--certify", switch(task.options.proves())),
        (
            "--versus",
            task.rival().map(|Rival { rules, player }| match player {
                Some(player) => format!("\"{rules}, played by {player}\""),
                None => format!("\"{rules}\""),
            }),
        ),
        ("--format", export.and_then(|export| list(&[export.format]))),
        ("--cards", export.and_then(|export| switch(export.cards))),
        ("--solution", list(&[task.solution()])),
        ("--scoring", list(task.scoring(*rules).as_slice())),
        ("--seconds", task.options.score.seconds.map(|seconds| seconds.to_string())),
        ("--without", list(&task.options.without)),
    ]
}

fn list(choices: &[impl Named]) -> Option<String> {
    let mut names: Vec<_> = choices.iter().map(|choice| choice.name()).collect();
    names.sort_unstable();
    names.dedup();
    (!names.is_empty()).then(|| names.join(","))
}

/// Compares two limits, where `None` is no limit.
fn exceeds<T: Ord>(this: Option<T>, that: Option<T>) -> bool {
    that.is_some_and(|that| this.is_none_or(|this| this > that))
}

struct Differences<'a> {
    runs: [&'a Saved; 2],
    found: Vec<[String; 2]>,
}

impl<'a> Differences<'a> {
    /// Starts with what must always be the same.
    fn new(a: &'a Saved, b: &'a Saved) -> Self {
        let mut differences = Self { runs: [a, b], found: Vec::new() };
        differences.note(|plan| format!("the command `{}`", command(plan)));
        if differences.found.is_empty() {
            for ((flag, a), (_, b)) in settings(&a.plan).into_iter().zip(settings(&b.plan)) {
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
        self.note_pair(self.runs.map(|run| describe(&run.plan)));
    }

    fn note_flag<T: Display>(&mut self, flag: &str, value: impl Fn(&Plan) -> Option<T>) {
        self.note(|plan| spell(flag, value(plan)));
    }

    fn note_budget(&mut self) {
        self.note_flag("--max-nodes", |plan| plan.max_nodes);
        self.note_flag("--timeout", |plan| plan.timeout.map(|time| time.as_secs_f64()));
    }

    fn note_deals(&mut self) {
        let [a, b] = self.runs;
        if a.deals != b.deals || a.plan.first != b.plan.first {
            let [a, mut b] = self.runs.map(|run| format!("the deals \"{}\"", describe_deals(run)));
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
            sentences => bail!("{}", sentences.join("; ")),
        }
    }
}

fn spell(flag: &str, value: Option<impl Display>) -> String {
    match value {
        Some(value) => format!("{flag} {value}").trim_end().to_owned(),
        None => format!("no {flag}"),
    }
}
