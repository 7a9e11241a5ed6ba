//! The body of a checkpoint, and the only place that knows how a plan is stored.
//!
//! bincode writes fields in their order, and numbers an enum's variants by theirs. So any change to
//! a type here, or to the ledger and the fingerprint within it, is a new format version. Choices
//! from other crates are stored by name, and are free to change.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use winnable_players::{Grade, Player};
use winnable_solver::Shortcut;
use winnable_state::{Rules, RulesView, Scoring, StockRule};

use super::journal::Section;
use crate::batch::ledger::Ledger;
use crate::batch::plan::Plan;
use crate::batch::task::{Purpose, Selection, Task};
use crate::batch::{ListFormat, Shard};
use crate::error::bail;
use crate::input::Fingerprint;
use crate::json::ByName;
use crate::{Error, Result, ScoreOptions, SolutionKind, SolveOptions};

/// What a checkpoint holds.
#[derive(Clone, Debug)]
pub struct Saved {
    /// The version that last worked on it.
    pub program: String,
    pub plan: Plan,
    pub deals: Fingerprint,
    pub ledger: Ledger,
    /// Empty unless the run is an export.
    pub journal: Vec<Section>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Version1 {
    program: String,
    purpose: StoredPurpose,
    /// A place in [`SOLUTIONS`].
    solution: u32,
    scoring: Option<ByName<Scoring>>,
    seconds: Option<u32>,
    without: Vec<ByName<Shortcut>>,
    rules: StoredRules,
    deals: Fingerprint,
    first: Option<u64>,
    count: Option<u64>,
    shard: Shard,
    max_nodes: Option<u64>,
    timeout: Option<Duration>,
    ledger: Ledger,
    journal: Vec<Section>,
}

#[derive(Debug, Serialize, Deserialize)]
enum StoredPurpose {
    Rate {
        player: Option<ByName<Player>>,
    },
    /// `format` is a place in [`FORMATS`].
    Export {
        unwinnable: bool,
        grades: Vec<ByName<Grade>>,
        format: u32,
        cards: bool,
    },
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredRules {
    draw: u8,
    passes: Option<u32>,
    worry_back: bool,
    ring: bool,
    vegas: bool,
}

const SOLUTIONS: &[SolutionKind] = {
    use SolutionKind::*;
    &[None, Any, Short, Shortest, BestScore]
};
const FORMATS: &[ListFormat] =
    &[ListFormat::List, ListFormat::Csv, ListFormat::Jsonl, ListFormat::Json];

fn place_of<T: PartialEq>(choice: &T, stored: &[T]) -> Result<u32> {
    let place = stored.iter().position(|other| other == choice);
    Ok(place.ok_or_else(|| Error::bug("a choice has no stored form"))? as u32)
}

fn at_place<T: Copy>(place: u32, stored: &[T]) -> Result<T> {
    stored.get(place as usize).copied().ok_or_else(|| Error::new("its contents make no sense"))
}

fn by_name<T: Copy>(choices: &[T]) -> Vec<ByName<T>> {
    choices.iter().copied().map(ByName).collect()
}

fn choices<T>(names: Vec<ByName<T>>) -> Vec<T> {
    names.into_iter().map(|ByName(choice)| choice).collect()
}

impl TryFrom<Saved> for Version1 {
    type Error = Error;

    fn try_from(Saved { program, plan, deals, ledger, journal }: Saved) -> Result<Self> {
        let Plan { task, rules, first, count, shard, max_nodes, timeout } = plan;
        let solution = place_of(&task.solution(), SOLUTIONS)?;
        // Only `solve` takes a notation, and it has no checkpoint.
        let SolveOptions { solution: _, score, notation: _, without } = task.options;
        let purpose = match task.purpose {
            Purpose::Rate { player } => StoredPurpose::Rate { player: player.map(ByName) },
            Purpose::Export(Selection { unwinnable, grades, format, cards }) => {
                let (grades, format) = (by_name(&grades), place_of(&format, FORMATS)?);
                StoredPurpose::Export { unwinnable, grades, format, cards }
            }
            Purpose::Solve(_) => bail!("only a rate or an export can have a checkpoint"),
        };
        let RulesView { draw, passes, worry_back, stock, vegas, spaces: _, runs: _ } = rules.view();
        let rules = StoredRules { draw, passes, worry_back, ring: stock == StockRule::Ring, vegas };
        Ok(Self {
            program,
            purpose,
            solution,
            scoring: score.scoring.map(ByName),
            seconds: score.seconds,
            without: by_name(&without),
            rules,
            deals,
            first,
            count,
            shard,
            max_nodes,
            timeout,
            ledger,
            journal,
        })
    }
}

impl TryFrom<Version1> for Saved {
    type Error = Error;

    fn try_from(stored: Version1) -> Result<Self> {
        let Version1 { program, deals, ledger, journal, .. } = stored;
        let Version1 { first, count, shard, max_nodes, timeout, seconds, .. } = stored;
        let purpose = match stored.purpose {
            StoredPurpose::Rate { player } => Purpose::Rate { player: player.map(|name| name.0) },
            StoredPurpose::Export { unwinnable, grades, format, cards } => {
                let (grades, format) = (choices(grades), at_place(format, FORMATS)?);
                Purpose::Export(Selection { unwinnable, grades, format, cards })
            }
        };
        let options = SolveOptions {
            solution: Some(at_place(stored.solution, SOLUTIONS)?),
            score: ScoreOptions { scoring: stored.scoring.map(|name| name.0), seconds },
            notation: None,
            without: choices(stored.without),
        };
        let StoredRules { draw, passes, worry_back, ring, vegas } = stored.rules;
        let rules = Rules::builder().draw(draw).passes(passes).worry_back(worry_back).vegas(vegas);
        let rules = rules.stock(if ring { StockRule::Ring } else { StockRule::Redeal }).build()?;
        let task = Task { purpose, options };
        let plan = Plan { task, rules, first, count, shard, max_nodes, timeout };
        Ok(Self { program, plan, deals, ledger, journal })
    }
}
