//! The body of a checkpoint, and the only place that knows how a plan is stored.
//!
//! bincode writes fields in their order, and numbers an enum's variants by theirs. So any change to
//! a type here, or to the ledger and the fingerprint within it, is a new format version. Choices
//! from other crates are stored by name, and are free to change.
//!
//! Each version is the one before it and then some more, so an older one is read by giving it the
//! defaults for the rest.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use winnable_players::{Grade, Player};
use winnable_solver::Shortcut;
use winnable_state::{Rules, RulesView, RunRule, Scoring, SpaceRule, StockRule};

use super::journal::Section;
use crate::batch::extras::Extras;
use crate::batch::ledger::Ledger;
use crate::batch::plan::Plan;
use crate::batch::task::{Purpose, Selection, Task, Verdicts};
use crate::batch::versus::Rival;
use crate::batch::{ListFormat, Order, Shard};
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
pub struct Version2(Version1, Additions);

#[derive(Debug, Default, Serialize, Deserialize)]
struct Additions {
    input: String,
    certify: bool,
    piles: PileRules,
    rival: Option<StoredRival>,
    export_all: bool,
    export_player: Option<ByName<Player>>,
    difficulty: bool,
    sort: Option<ByName<Order>>,
    /// Of the ledger's decided deals, and of its undecided ones.
    extras: [Extras; 2],
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredRival((StoredRules, PileRules), Option<ByName<Player>>);

impl From<Version1> for Version2 {
    fn from(old: Version1) -> Self {
        let input = old.deals.to_string();
        Self(old, Additions { input, ..Additions::default() })
    }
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

/// The rules that version 1 has no room for.
#[derive(Debug, Default, Serialize, Deserialize)]
struct PileRules {
    any_spaces: bool,
    whole_runs: bool,
}

impl StoredRules {
    fn of(rules: Rules) -> (Self, PileRules) {
        let RulesView { draw, passes, worry_back, stock, vegas, spaces, runs } = rules.view();
        let piles =
            PileRules { any_spaces: spaces == SpaceRule::Any, whole_runs: runs == RunRule::Whole };
        (Self { draw, passes, worry_back, ring: stock == StockRule::Ring, vegas }, piles)
    }

    fn restore(self, PileRules { any_spaces, whole_runs }: PileRules) -> Result<Rules> {
        let Self { draw, passes, worry_back, ring, vegas } = self;
        let rules = Rules::builder()
            .draw(draw)
            .passes(passes)
            .worry_back(worry_back)
            .vegas(vegas)
            .stock(if ring { StockRule::Ring } else { StockRule::Redeal })
            .spaces(if any_spaces { SpaceRule::Any } else { SpaceRule::Kings })
            .runs(if whole_runs { RunRule::Whole } else { RunRule::Any });
        Ok(rules.build()?)
    }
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

fn choice<T>(name: Option<ByName<T>>) -> Option<T> {
    name.map(|ByName(choice)| choice)
}

fn choices<T>(names: Vec<ByName<T>>) -> Vec<T> {
    names.into_iter().map(|ByName(choice)| choice).collect()
}

impl TryFrom<Saved> for Version2 {
    type Error = Error;

    fn try_from(Saved { program, plan, deals, ledger, journal }: Saved) -> Result<Self> {
        let Plan { input, task, rules, first, count, shard, max_nodes, timeout } = plan;
        let (solution, player) = (place_of(&task.solution(), SOLUTIONS)?, task.player.map(ByName));
        // Only `solve` takes a notation or gives proofs, and it has no checkpoint.
        let SolveOptions { solution: _, score, notation: _, without, certify, proof: _ } =
            task.options;
        let extras = [&ledger.decided, &ledger.undecided].map(|tally| tally.extras.clone());
        let (rules, piles) = StoredRules::of(rules);
        let mut more = Additions { input, piles, certify, extras, ..Additions::default() };
        let purpose = match task.purpose {
            Purpose::Rate { rival } => {
                more.rival = rival.map(|Rival { rules, player }| {
                    StoredRival(StoredRules::of(rules), player.map(ByName))
                });
                StoredPurpose::Rate { player }
            }
            Purpose::Export(Selection { verdicts, grades, format, cards, difficulty, sort }) => {
                (more.export_all, more.export_player) = (verdicts == Verdicts::All, player);
                (more.difficulty, more.sort) = (difficulty, sort.map(ByName));
                let (grades, format) = (by_name(&grades), place_of(&format, FORMATS)?);
                let unwinnable = verdicts == Verdicts::Unwinnable;
                StoredPurpose::Export { unwinnable, grades, format, cards }
            }
            Purpose::Solve(_) => bail!("only a rate or an export can have a checkpoint"),
        };
        let first_part = Version1 {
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
        };
        Ok(Self(first_part, more))
    }
}

impl TryFrom<Version2> for Saved {
    type Error = Error;

    fn try_from(Version2(stored, more): Version2) -> Result<Self> {
        let Version1 { program, deals, mut ledger, journal, .. } = stored;
        let Version1 { first, count, shard, max_nodes, timeout, seconds, .. } = stored;
        let Additions { input, certify, difficulty, .. } = more;
        [ledger.decided.extras, ledger.undecided.extras] = more.extras;
        let (purpose, player) = match stored.purpose {
            StoredPurpose::Rate { player } => {
                let rival = more.rival.map(|StoredRival((rules, piles), player)| {
                    rules.restore(piles).map(|rules| Rival { rules, player: choice(player) })
                });
                (Purpose::Rate { rival: rival.transpose()? }, player)
            }
            StoredPurpose::Export { unwinnable, grades, format, cards } => {
                let (grades, format) = (choices(grades), at_place(format, FORMATS)?);
                let (verdicts, sort) =
                    (Verdicts::new(more.export_all, unwinnable), choice(more.sort));
                let selection = Selection { verdicts, grades, format, cards, difficulty, sort };
                (Purpose::Export(selection), more.export_player)
            }
        };
        let options = SolveOptions {
            solution: Some(at_place(stored.solution, SOLUTIONS)?),
            score: ScoreOptions { scoring: choice(stored.scoring), seconds },
            without: choices(stored.without),
            certify,
            ..SolveOptions::default()
        };
        let (task, rules) =
            (Task { purpose, options, player: choice(player) }, stored.rules.restore(more.piles)?);
        let plan = Plan { input, task, rules, first, count, shard, max_nodes, timeout };
        Ok(Self { program, plan, deals, ledger, journal })
    }
}
