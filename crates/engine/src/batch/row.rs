//! One deal's record as a line of text, of CSV or of JSON.

use std::fmt::Display;
use std::io::{self, Write};

use winnable_formats::{csv_id, list_id};
use winnable_lines::Stop;
use winnable_players::{Grading, Player};
use winnable_state::{Move, RulesView};

use super::plan::Plan;
use super::task::{Purpose, Selection, Task};
use super::{ListFormat, RowStyle};
use crate::json::{Layout, unusual};
use crate::{Certificate, Solved};

/// Appends the row, without a line end. In a sorted list it begins with its [rank](split_rank).
pub fn write(solved: &Solved, task: &Task, out: &mut Vec<u8>) -> io::Result<()> {
    if task.is_sorted() {
        let millionths = solved.difficulty.map_or(1_000_001, |share| (share * 1e6).round() as u32);
        out.extend(millionths.to_le_bytes());
    }
    match &task.purpose {
        Purpose::Solve(RowStyle::Text) => text(solved, out),
        Purpose::Export(Selection { format: ListFormat::List, .. }) => list(solved, out),
        Purpose::Export(table @ Selection { format: ListFormat::Csv, .. }) => {
            csv(solved, table, task, out)
        }
        _ => Ok(serde_json::to_writer(out, solved)?),
    }
}

/// A sorted list's row as its rank and its text.
#[cfg(feature = "files")]
pub fn split_rank(row: &[u8]) -> (u32, &[u8]) {
    row.split_first_chunk().map_or((0, row), |(rank, text)| (u32::from_le_bytes(*rank), text))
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
    match solved.certificate {
        Some(Certificate::Checked { .. }) => write!(out, "\tcertified")?,
        Some(Certificate::Unproved(_)) => write!(out, "\tuncertified")?,
        _ => {}
    }
    let Some(line) = &solved.line else { return Ok(()) };
    write!(out, "\t{} moves\tscore {}\t", line.length, line.score)?;
    match line.bound {
        Some(_) if line.optimal => write!(out, "optimal\t")?,
        Some(bound) => write!(out, "bound {bound}\t")?,
        None => {}
    }
    if line.stopped == Some(Stop::Memory) {
        write!(out, "memory full\t")?;
    }
    match &line.text {
        Some(text) => write!(out, "{}", text.split_whitespace().collect::<Vec<_>>().join(" ")),
        None => steps(&line.steps, out),
    }
}

/// Appends a cell, which is empty if the deal has no such value.
fn cell(value: Option<impl Display>, out: &mut Vec<u8>) -> io::Result<()> {
    out.push(b',');
    value.map_or(Ok(()), |value| write!(out, "{value}"))
}

/// The columns are those of [`csv_header`].
fn csv(solved: &Solved, selection: &Selection, task: &Task, out: &mut Vec<u8>) -> io::Result<()> {
    out.extend(csv_id(&solved.id).bytes());
    if selection.cards {
        layout(solved, ',', out)?;
    }
    let RulesView { draw, passes, worry_back, stock, vegas, spaces, runs } =
        solved.game.rules().view();
    write!(out, ",{},{draw},", solved.verdict)?;
    match passes {
        Some(passes) => write!(out, "{passes}")?,
        None => write!(out, "unlimited")?,
    }
    write!(out, ",{worry_back},{stock},{vegas}")?;
    // Every deal of an export has the same rules, so every row has these columns or none does.
    if let Some(spaces) = unusual(spaces) {
        write!(out, ",{spaces}")?;
    }
    if let Some(runs) = unusual(runs) {
        write!(out, ",{runs}")?;
    }
    write!(out, ",{}", solved.nodes)?;
    if !selection.grades.is_empty() {
        cell(solved.grading.map(|grading| grading.grade()), out)?;
        cell(solved.grading.map(|_| Grading::TRIES), out)?;
        for player in Player::ALL {
            cell(solved.grading.map(|grading| grading.wins(player)), out)?;
        }
    }
    if selection.difficulty {
        cell(solved.difficulty, out)?;
    }
    if let Some((player, won)) = solved.player {
        write!(out, ",{player},{won}")?;
    }
    if let Some(certificate) = &solved.certificate {
        write!(out, ",{}", certificate.is_checked())?;
    }
    if !task.solution().has_lines() {
        return Ok(());
    }
    let line = solved.line.as_ref();
    cell(line.map(|line| line.length), out)?;
    cell(line.map(|line| line.score), out)?;
    if task.solution().is_proved() {
        cell(line.map(|line| line.optimal), out)?;
        cell(line.and_then(|line| line.bound), out)?;
    }
    out.push(b',');
    line.map_or(Ok(()), |line| steps(&line.steps, out))
}

pub fn csv_header(selection: &Selection, Plan { task, rules, .. }: &Plan) -> String {
    let solution = task.solution();
    let wins: String = Player::ALL.iter().map(|player| format!(",{player}_wins")).collect();
    let columns = [
        (true, "id"),
        (selection.cards, "cards"),
        (true, "verdict,draw,passes,worry_back,stock,vegas"),
        (unusual(rules.spaces()).is_some(), "spaces"),
        (unusual(rules.runs()).is_some(), "runs"),
        (true, "nodes"),
        (!selection.grades.is_empty(), &format!("grade,grade_tries{wins}")),
        (selection.difficulty, "difficulty"),
        (task.player.is_some(), "player,player_won"),
        (task.options.proves(), "certified"),
        (solution.has_lines(), "moves,score"),
        (solution.is_proved(), "optimal,bound"),
        (solution.has_lines(), "solution"),
    ];
    let present = columns.into_iter().filter_map(|(present, names)| present.then_some(names));
    present.collect::<Vec<_>>().join(",")
}
