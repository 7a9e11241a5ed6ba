//! One deal's result as a line of text, of CSV or of JSON.

use std::io::Write;

use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use winnable_formats::{Notation, csv_id, list_id, one_line};
use winnable_players::{Grade, Grading, Player};
use winnable_solver::Verdict;
use winnable_state::{Deal, Game, Move};

use super::judge::Finding;
use super::task::{Format, Purpose, Selection, SolutionKind, Task};
use crate::flags::ScoringFlags;
use crate::json::{GradeWins, RulesJson, Text};

pub struct Row<'a> {
    pub id: &'a str,
    /// Whether the id alone names the deal.
    pub numbered: bool,
    pub game: &'a Game,
    pub finding: &'a Finding,
}

impl Row<'_> {
    /// Appends the row, without a line end.
    pub fn write(&self, task: &Task, out: &mut Vec<u8>) -> Result<()> {
        match &task.purpose {
            Purpose::Rate { .. } => Ok(()),
            Purpose::Solve { json: true, notation } => self.json(true, notation.map(|n| n.0), out),
            Purpose::Solve { json: false, notation } => self.text(notation.map(|n| n.0), out),
            Purpose::Export(selection) => {
                let cards = selection.cards || !self.numbered;
                match selection.format {
                    Format::List => self.list(cards, out),
                    Format::Csv => self.csv(selection.cards, out),
                    Format::Jsonl | Format::Json => self.json(cards, None, out),
                }
            }
        }
    }

    /// The line of play in a notation.
    pub fn written_in(&self, notation: Notation) -> Result<Option<String>> {
        let line = self.finding.line.as_ref().map(|found| found.line.moves());
        let text = line.map(|moves| notation.write(self.game, moves)).transpose();
        text.with_context(|| format!("cannot write deal {} in {notation} notation", self.id))
    }

    /// A fresh deal's cards, or a game in progress on one line.
    fn layout(&self) -> String {
        self.game.fresh_deal().as_ref().map_or_else(|| one_line(self.game), spell)
    }

    fn list(&self, cards: bool, out: &mut Vec<u8>) -> Result<()> {
        out.extend(list_id(self.id).bytes());
        if cards {
            write!(out, "\t{}", self.layout())?;
        }
        Ok(())
    }

    fn text(&self, notation: Option<Notation>, out: &mut Vec<u8>) -> Result<()> {
        write!(out, "{}\t{}\t{}", self.id, self.finding.verdict, self.game.rules())?;
        let Some(found) = &self.finding.line else { return Ok(()) };
        write!(out, "\t{} moves\tscore {}", found.figures.moves, found.figures.score)?;
        match found.figures.bound {
            Some(_) if found.figures.optimal => write!(out, "\toptimal")?,
            Some(bound) => write!(out, "\tbound {bound}")?,
            None => {}
        }
        let line = self.written_in(notation.unwrap_or(Notation::Winnable))?.unwrap_or_default();
        Ok(write!(out, "\t{}", line.split_whitespace().collect::<Vec<_>>().join(" "))?)
    }

    /// The columns are those of [`csv_header`].
    fn csv(&self, cards: bool, out: &mut Vec<u8>) -> Result<()> {
        out.extend(csv_id(self.id).bytes());
        if cards {
            write!(out, ",{}", self.layout())?;
        }
        let rules = self.game.rules();
        write!(out, ",{},{},", self.finding.verdict, rules.draw())?;
        match rules.passes() {
            Some(passes) => write!(out, "{passes}")?,
            None => write!(out, "unlimited")?,
        }
        write!(out, ",{},{},{}", rules.worry_back(), rules.stock(), rules.vegas())?;
        write!(out, ",{}", self.finding.nodes)?;
        if let Some(grading) = &self.finding.grading {
            write!(out, ",{},{}", grading.grade(), Grading::TRIES)?;
            Player::ALL.iter().try_for_each(|&player| write!(out, ",{}", grading.wins(player)))?;
        }
        if let Some(found) = &self.finding.line {
            write!(out, ",{},{},", found.figures.moves, found.figures.score)?;
            if let Some(bound) = found.figures.bound {
                write!(out, "{},{bound},", found.figures.optimal)?;
            }
            for (number, step) in found.line.moves().iter().enumerate() {
                write!(out, "{}{step}", if number == 0 { "" } else { " " })?;
            }
        }
        Ok(())
    }

    fn json(&self, cards: bool, notation: Option<Notation>, out: &mut Vec<u8>) -> Result<()> {
        let deal = cards.then(|| self.game.fresh_deal()).flatten();
        let position = (cards && deal.is_none()).then(|| one_line(self.game));
        let cards = deal.as_ref().map(spell);
        let text = notation.map(|notation| self.written_in(notation)).transpose()?.flatten();
        let object = Object {
            id: self.id,
            cards: cards.as_deref(),
            position: position.as_deref(),
            rules: RulesJson(self.game.rules()),
            verdict: Text(&self.finding.verdict),
            nodes: self.finding.nodes,
            grade: self.finding.grading.as_ref().map(|grading| GradeFields {
                grade: Text(grading.grade()),
                grade_tries: Grading::TRIES,
                grade_wins: GradeWins(grading),
            }),
            line: self.finding.line.as_ref().map(|found| LineFields {
                moves: found.figures.moves,
                score: found.figures.score,
                scoring: ScoringFlags::name(found.scoring),
                optimal: found.figures.bound.map(|_| found.figures.optimal),
                bound: found.figures.bound,
                solution: found.line.moves(),
                solution_text: text.as_deref().map(str::trim_end),
            }),
        };
        Ok(serde_json::to_writer(out, &object)?)
    }
}

/// What a deal displays as. Formatting its cards one by one takes microseconds a row.
fn spell(deal: &Deal) -> String {
    let letters = deal.cards().iter().flat_map(|c| [' ', c.rank().letter(), c.suit().letter()]);
    letters.skip(1).collect()
}

pub fn csv_header(selection: &Selection, solution: SolutionKind) -> String {
    let wins: String = Player::ALL.iter().map(|player| format!(",{player}_wins")).collect();
    let columns = [
        (true, "id"),
        (selection.cards, "cards"),
        (true, "verdict,draw,passes,worry_back,stock,vegas,nodes"),
        (!selection.grades.is_empty(), &format!("grade,grade_tries{wins}")),
        (solution.has_lines(), "moves,score"),
        (solution.is_proved(), "optimal,bound"),
        (solution.has_lines(), "solution"),
    ];
    let present = columns.into_iter().filter_map(|(present, names)| present.then_some(names));
    present.collect::<Vec<_>>().join(",")
}

#[derive(Serialize)]
struct Object<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a str>,
    rules: RulesJson,
    verdict: Text<&'a Verdict>,
    nodes: u64,
    #[serde(flatten)]
    grade: Option<GradeFields<'a>>,
    #[serde(flatten)]
    line: Option<LineFields<'a>>,
}

#[derive(Serialize)]
struct GradeFields<'a> {
    grade: Text<Grade>,
    grade_tries: u32,
    grade_wins: GradeWins<'a>,
}

#[derive(Serialize)]
struct LineFields<'a> {
    moves: i32,
    score: i32,
    scoring: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<i32>,
    #[serde(serialize_with = "each_as_text")]
    solution: &'a [Move],
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_text: Option<&'a str>,
}

fn each_as_text<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(Text))
}
