//! What a run asks about each deal.
//!
//! A task is stored in checkpoints, where bincode numbers an enum's variants by their order: add
//! variants only at the end. Other crates' enums are stored by name, so they are free to change.

use std::fmt::{self, Display};
use std::str::FromStr;

use clap::ValueEnum;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use winnable_formats::Notation;
use winnable_lines::Goal;
use winnable_players::{Grade, Player};
use winnable_solver::Shortcut;
use winnable_state::{Rules, Scoring, StockRule};

use crate::flags::ScoringFlags;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    pub purpose: Purpose,
    pub solution: SolutionKind,
    pub scoring: ScoringFlags,
    pub without: Vec<Named<Shortcut>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Purpose {
    Rate { player: Option<Named<Player>> },
    Export(Selection),
    Solve { json: bool, notation: Option<Named<Notation>> },
}

/// Which deals an export keeps, and how it writes them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Selection {
    pub unwinnable: bool,
    /// With none, deals are not graded at all.
    pub grades: Vec<Named<Grade>>,
    pub format: Format,
    /// Whether numbered deals have their cards written too.
    pub cards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Format {
    /// A deal a line: its id, and its cards unless the id names them
    List,
    /// A header row, then a row a deal
    Csv,
    /// A JSON object a line
    Jsonl,
    /// One JSON array
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum SolutionKind {
    /// The verdict alone
    None,
    /// Any win, at almost no cost
    Any,
    /// A win that is nearly the shortest, quickly
    Short,
    /// The shortest win, proved if the budget allows
    Shortest,
    /// The highest-scoring win; under Vegas scoring the most cards home, win or lose
    BestScore,
}

impl SolutionKind {
    pub const fn goal(self, scoring: Scoring) -> Option<Goal> {
        match self {
            Self::None => None,
            Self::Any => Some(Goal::Any),
            Self::Short => Some(Goal::Short),
            Self::Shortest => Some(Goal::Shortest),
            Self::BestScore => Some(Goal::BestScore(scoring)),
        }
    }

    pub const fn has_lines(self) -> bool {
        !matches!(self, Self::None)
    }

    /// Whether its lines come with `optimal` and `bound`.
    pub const fn is_proved(self) -> bool {
        matches!(self, Self::Shortest | Self::BestScore)
    }

    /// Whether there is a search beyond the verdict's.
    pub const fn searches(self) -> bool {
        !matches!(self, Self::None | Self::Any)
    }
}

impl Task {
    /// Whether every deal has a line, won or lost: the one that pays most under Vegas scoring.
    pub fn seeks_payout(&self, rules: Rules) -> bool {
        self.solution == SolutionKind::BestScore
            && self.scoring.scoring(rules).is_ok_and(|scoring| scoring == Scoring::Vegas)
    }

    pub const fn player(&self) -> Option<Player> {
        match self.purpose {
            Purpose::Rate { player: Some(Named(player)) } => Some(player),
            _ => None,
        }
    }

    pub const fn selection(&self) -> Option<&Selection> {
        match &self.purpose {
            Purpose::Export(selection) => Some(selection),
            _ => None,
        }
    }

    pub const fn command(&self) -> &'static str {
        match self.purpose {
            Purpose::Rate { .. } => "rate",
            Purpose::Export(_) => "export",
            Purpose::Solve { .. } => "solve",
        }
    }

    /// Each flag that shapes a `rate` or an `export`, with its value, if it has one.
    pub fn settings(&self, rules: Rules) -> [(&'static str, Option<String>); 9] {
        let export = self.selection();
        let switch = |on: bool| on.then(String::new);
        let scoring = self.scoring.scoring(rules).ok().map(ScoringFlags::name);
        [
            ("--player", self.player().map(|player| player.to_string())),
            ("--unwinnable", export.and_then(|export| switch(export.unwinnable))),
            ("--grade", export.and_then(|export| list(&export.grades))),
            ("--format", export.map(|export| name(export.format))),
            ("--cards", export.and_then(|export| switch(export.cards))),
            ("--solution", Some(name(self.solution))),
            ("--scoring", scoring.map(str::to_owned)),
            ("--seconds", self.scoring.seconds.map(|seconds| seconds.to_string())),
            ("--without", list(&self.without)),
        ]
    }
}

/// A choice as its flag spells it.
pub fn name(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn list<T: Display>(items: &[Named<T>]) -> Option<String> {
    let mut names: Vec<_> = items.iter().map(Named::to_string).collect();
    names.sort();
    names.dedup();
    (!names.is_empty()).then(|| names.join(","))
}

/// A value that is stored as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named<T>(pub T);

impl<T: Display> Display for Named<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Display> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// Stores [`Rules`], for `#[serde(with)]`.
pub mod stored_rules {
    use super::*;

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        let ring = rules.stock() == StockRule::Ring;
        (rules.draw(), rules.passes(), rules.worry_back(), ring, rules.vegas())
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let (draw, passes, worry_back, ring, vegas) = Deserialize::deserialize(deserializer)?;
        let stock = if ring { StockRule::Ring } else { StockRule::Redeal };
        let rules = Rules::builder().draw(draw).passes(passes).worry_back(worry_back);
        rules.stock(stock).vegas(vegas).build().map_err(D::Error::custom)
    }
}
