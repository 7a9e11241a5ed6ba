//! The JSON object of `analyze`.

use serde::Serialize;
use winnable_analysis::{Block, LosingMove, Review};
use winnable_players::{Grade, Grading};
use winnable_solver::{Limit, Verdict};
use winnable_state::{Card, CardSet, Deal, Move};

use super::{Findings, plan, tidy_win, winning_moves};
use crate::json::{GradeWins, RulesJson, Text};

#[derive(Serialize)]
pub(super) struct Analyzed<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<Text<Deal>>,
    rules: RulesJson,
    verdict: Text<&'a Verdict>,
    options: Vec<Choice<'a>>,
    hint: Option<Text<Move>>,
    plan: Vec<Text<Move>>,
    grade: Option<Text<Grade>>,
    grade_tries: Option<u32>,
    grade_wins: Option<GradeWins<'a>>,
    lost_at: Option<usize>,
    review: Option<Reviewed<'a>>,
    reason: Option<Reason<'a>>,
    never_turned_up: Vec<Text<Card>>,
    easier_rules: Vec<Easier<'a>>,
    stopped: Option<&'static str>,
    nodes: u64,
}

impl<'a> Analyzed<'a> {
    pub fn new(findings: &'a Findings) -> Self {
        let Findings { deal, analysis, review, grading, nodes } = findings;
        let loss = analysis.loss.as_ref();
        let options = analysis.options.iter();
        let easier = loss.into_iter().flat_map(|loss| &loss.easier_rules);
        Self {
            id: &deal.id,
            cards: deal.start.fresh_deal().map(Text),
            rules: RulesJson(deal.game.rules()),
            verdict: Text(&analysis.verdict),
            options: options
                .map(|option| Choice { r#move: Text(option.step), verdict: Text(&option.verdict) })
                .collect(),
            hint: plan(analysis).first().copied().map(Text),
            plan: texts(plan(analysis).iter().copied()),
            grade: grading.as_ref().map(|grading| Text(grading.grade())),
            grade_tries: grading.as_ref().map(|_| Grading::TRIES),
            grade_wins: grading.as_ref().map(GradeWins),
            lost_at: findings.losing_move().map(|losing| losing.index + 1),
            review: review.as_ref().map(|review| Reviewed::new(review, deal.played.len())),
            reason: loss.and_then(|loss| loss.block.as_ref()).map(Reason::new),
            never_turned_up: texts(loss.map_or(CardSet::EMPTY, |loss| loss.never_turned_up).iter()),
            easier_rules: easier
                .map(|easier| Easier {
                    rules: RulesJson(easier.rules),
                    verdict: Text(&easier.verdict),
                })
                .collect(),
            stopped: findings.stopped().map(limit_name),
            nodes: *nodes,
        }
    }
}

#[derive(Serialize)]
struct Choice<'a> {
    r#move: Text<Move>,
    verdict: Text<&'a Verdict>,
}

#[derive(Serialize)]
struct Easier<'a> {
    rules: RulesJson,
    verdict: Text<&'a Verdict>,
}

#[derive(Serialize)]
struct Reason<'a> {
    cards: Vec<Text<Card>>,
    short: bool,
    ordered_stock: usize,
    summary: &'a str,
    steps: &'a [String],
}

impl<'a> Reason<'a> {
    fn new(block: &'a Block) -> Self {
        Self {
            cards: texts(block.cards().iter()),
            short: block.is_short(),
            ordered_stock: block.ordered_stock(),
            summary: block.summary(),
            steps: block.steps(),
        }
    }
}

#[derive(Serialize)]
struct Reviewed<'a> {
    outcome: &'static str,
    played: usize,
    winnable_after: Option<usize>,
    lost_after: Option<usize>,
    #[serde(flatten)]
    mistake: Option<Mistake<'a>>,
}

impl<'a> Reviewed<'a> {
    fn new(review: &'a Review, played: usize) -> Self {
        let unknown = Self {
            outcome: "unknown",
            played,
            winnable_after: None,
            lost_after: None,
            mistake: None,
        };
        match *review {
            Review::Winnable => {
                Self { outcome: "winnable", winnable_after: Some(played), ..unknown }
            }
            Review::LostFromStart => {
                Self { outcome: "lost_from_start", lost_after: Some(0), ..unknown }
            }
            Review::Lost(ref losing) => Self {
                outcome: "lost",
                winnable_after: Some(losing.index),
                lost_after: Some(losing.index + 1),
                mistake: Some(Mistake::new(losing)),
                ..unknown
            },
            Review::Unknown { winnable_after, lost_after, .. } => {
                Self { winnable_after, lost_after, ..unknown }
            }
            _ => unknown,
        }
    }
}

#[derive(Serialize)]
struct Mistake<'a> {
    r#move: Text<Move>,
    position: String,
    instead: Vec<Text<Move>>,
    hint: Option<Text<Move>>,
    solution: Vec<Text<Move>>,
    reason: Option<Reason<'a>>,
}

impl<'a> Mistake<'a> {
    fn new(losing: &'a LosingMove) -> Self {
        Self {
            r#move: Text(losing.step),
            position: winnable_formats::one_line(&losing.position),
            instead: texts(winning_moves(&losing.instead)),
            hint: plan(&losing.instead).first().copied().map(Text),
            solution: texts(tidy_win(&losing.position, &losing.instead)),
            reason: losing.block.as_ref().map(Reason::new),
        }
    }
}

const fn limit_name(limit: Limit) -> &'static str {
    match limit {
        Limit::Nodes => "nodes",
        Limit::Time => "time",
        _ => "cancelled",
    }
}

fn texts<T>(items: impl IntoIterator<Item = T>) -> Vec<Text<T>> {
    items.into_iter().map(Text).collect()
}
