//! One deal's record as a line of text, of CSV or of JSON.

use std::io::{self, Write};

use winnable_formats::{csv_id, list_id};
use winnable_players::{Grading, Player};
use winnable_state::{Move, RulesView};

use super::task::{Purpose, Selection};
use super::{ListFormat, RowStyle};
use crate::json::Layout;
use crate::{SolutionKind, Solved};

/// Appends the row, without a line end.
pub fn write(solved: &Solved, purpose: &Purpose, out: &mut Vec<u8>) -> io::Result<()> {
    match purpose {
        Purpose::Solve(RowStyle::Text) => text(solved, out),
        Purpose::Export(Selection { format: ListFormat::List, .. }) => list(solved, out),
        Purpose::Export(Selection { format: ListFormat::Csv, cards, .. }) => {
            csv(solved, *cards, out)
        }
        _ => Ok(serde_json::to_writer(out, solved)?),
    }
}

fn layout(solved: &Solved, before: char, out: &mut Vec<u8>) -> io::Result<()> {
    let (Layout::Cards(text) | Layout::Position(text)) = Layout::of(&solved.game);
    write!(out, "{before}{text}")
}

fn steps(steps: &[Move], out: &mut Vec<u8>) -> io::Result<()> {
    let spaced = |(number, step)| write!(out, "{}{step}", if number == 0 { "" } else { " " });
    steps.iter().enumerate().try_for_each(spaced)
}

fn list(solved: &Solved, out: &mut Vec<u8>) -> io::Result<()> {
    out.extend(list_id(&solved.id).bytes());
    if solved.with_cards { layout(solved, '\t', out) } else { Ok(()) }
}

fn text(solved: &Solved, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "{}\t{}\t{}", solved.id, solved.verdict, solved.game.rules())?;
    let Some(line) = &solved.line else { return Ok(()) };
    write!(out, "\t{} moves\tscore {}\t", line.length, line.score)?;
    match line.bound {
        Some(_) if line.optimal => write!(out, "optimal\t")?,
        Some(bound) => write!(out, "bound {bound}\t")?,
        None => {}
    }
    match &line.text {
        Some(text) => write!(out, "{}", text.split_whitespace().collect::<Vec<_>>().join(" ")),
        None => steps(&line.steps, out),
    }
}

/// The columns are those of [`csv_header`].
fn csv(solved: &Solved, cards: bool, out: &mut Vec<u8>) -> io::Result<()> {
    out.extend(csv_id(&solved.id).bytes());
    if cards {
        layout(solved, ',', out)?;
    }
    let RulesView { draw, passes, worry_back, stock, vegas, spaces: _, runs: _ } =
        solved.game.rules().view();
    write!(out, ",{},{draw},", solved.verdict)?;
    match passes {
        Some(passes) => write!(out, "{passes}")?,
        None => write!(out, "unlimited")?,
    }
    write!(out, ",{worry_back},{stock},{vegas},{}", solved.nodes)?;
    if let Some(grading) = &solved.grading {
        write!(out, ",{},{}", grading.grade(), Grading::TRIES)?;
        Player::ALL.iter().try_for_each(|&player| write!(out, ",{}", grading.wins(player)))?;
    }
    let Some(line) = &solved.line else { return Ok(()) };
    write!(out, ",{},{},", line.length, line.score)?;
    if let Some(bound) = line.bound {
        write!(out, "{},{bound},", line.optimal)?;
    }
    steps(&line.steps, out)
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
