//! The record of `solve`, which is also a row of `export`.

use serde::{Serialize, Serializer};
use winnable_lines::Stop;
use winnable_players::Grading;
use winnable_solver::{Outcome, Verdict};
use winnable_state::{Game, Move, Scoring};

use super::graded::GradeJson;
use crate::SolutionKind;
use crate::json::{ByName, Layout, RulesJson, Text, Texts};

/// A position's verdict, and the line of play that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// The deal's id.
    pub id: String,
    /// The position that was solved.
    pub game: Game,
    /// Whether it can be won.
    pub verdict: Verdict,
    /// The positions searched for the verdict. They do not depend on the kind of line.
    pub nodes: u64,
    /// The line, if one was asked for and there is one.
    pub line: Option<ScoredLine>,
    /// The figures behind its grade, in an export that grades.
    pub grading: Option<Grading>,
    /// Whether the JSON spells the cards out. An export leaves them to the deal's number.
    pub(crate) with_cards: bool,
}

/// A line of play that the plain rules model has replayed and scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredLine {
    /// What was looked for.
    pub kind: SolutionKind,
    /// Every step, draws and redeals included.
    pub steps: Vec<Move>,
    /// The card moves and draws among them. Redeals are free.
    pub length: usize,
    /// Its score, with the time if the game is timed.
    pub score: i32,
    /// How that is counted.
    pub scoring: Scoring,
    /// The cards on the foundations at its end. Only a Vegas line may have fewer than 52.
    pub cards_home: usize,
    /// The proved limit on the length or the score, if the kind of line has one.
    pub bound: Option<i32>,
    /// Whether no line is better.
    pub optimal: bool,
    /// What cut its search short, if anything did.
    pub stopped: Option<Stop>,
    /// The steps in the notation that was asked for.
    pub text: Option<String>,
}

impl ScoredLine {
    /// Whether it ends with every card home.
    pub const fn wins(&self) -> bool {
        self.cards_home == 52
    }
}

impl Solved {
    pub(crate) fn new(id: String, game: Game, outcome: Outcome) -> Self {
        let Outcome { verdict, nodes, .. } = outcome;
        Self { id, game, verdict, nodes, line: None, grading: None, with_cards: true }
    }
}

impl Serialize for Solved {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let line = self.line.as_ref().map(|line| LineJson {
            moves: line.length,
            score: line.score,
            scoring: ByName(line.scoring),
            optimal: line.bound.map(|_| line.optimal),
            bound: line.bound,
            solution: Texts(&line.steps),
            solution_text: line.text.as_deref(),
        });
        let json = SolvedJson {
            id: &self.id,
            layout: self.with_cards.then(|| Layout::of(&self.game)),
            rules: self.game.rules().into(),
            verdict: Text(&self.verdict),
            nodes: self.nodes,
            grade: self.grading.map(|grading| GradeJson::of(Some(grading))),
            line,
        };
        json.serialize(to)
    }
}

#[derive(Serialize)]
struct SolvedJson<'a> {
    id: &'a str,
    #[serde(flatten)]
    layout: Option<Layout>,
    rules: RulesJson,
    verdict: Text<&'a Verdict>,
    nodes: u64,
    #[serde(flatten)]
    grade: Option<GradeJson>,
    #[serde(flatten)]
    line: Option<LineJson<'a>>,
}

#[derive(Serialize)]
struct LineJson<'a> {
    moves: usize,
    score: i32,
    scoring: ByName<Scoring>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<i32>,
    solution: Texts<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_text: Option<&'a str>,
}
