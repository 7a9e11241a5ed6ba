//! `solve` on a single deal: the layout, the verdict, and the moves in words.

use anstyle::AnsiColor;
use anyhow::Result;
use winnable_formats::Board;
use winnable_lines::Stop;
use winnable_report::GamePage;
use winnable_solver::{Limit, Verdict};
use winnable_state::Game;

use super::Args;
use crate::batch::Task;
use crate::batch::judge::{Finding, Judge, ScoredLine};
use crate::batch::row::Row;
use crate::batch::task::SolutionKind;
use crate::destination::Destination;
use crate::flags::ScoringFlags;
use crate::input::Single;
use crate::progress::Progress;
use crate::status::Status;
use crate::words::{self, counted, number};
use crate::{interrupt, output};

pub fn solve(args: &Args, task: &Task, deal: &Single) -> Result<Status> {
    let (Single { id, game, .. }, quiet) = (deal, args.search.limits.quiet);
    task.scoring.scoring(game.rules())?;
    let create = |path| Destination::create_page(path, args.deals.words());
    let page = args.html.as_deref().map(create).transpose()?;
    let mut judge = Judge::new(task, &args.search.limits.budget());
    let in_words = !args.json && args.notation.is_none();
    if in_words {
        output::print(format!("{}\n", Board::new(game).id(id).color(output::color())))?;
    }
    let mut finding = judge.decide(game);
    // The best line may take long to find, so a verdict that is final does not wait for it.
    let is_final = finding.verdict.is_winnable().is_some();
    if in_words && is_final {
        output::print(headline(&finding))?;
    }
    add_line(&mut judge, game, &mut finding, quiet)?;
    if in_words {
        let headline = if is_final { String::new() } else { headline(&finding) };
        output::print(headline + &walkthrough(args, task, game, &finding))?;
    } else {
        print_for_programs(args, task, &Row { id, numbered: false, game, finding: &finding })?;
    }
    if let Some(page) = page {
        page.write_page(&render(task, deal, &finding)?, !interrupt::caught())?;
    }
    Ok(match finding.verdict {
        Verdict::Winnable(_) => Status::Success,
        Verdict::Unwinnable => Status::No,
        Verdict::Unknown(_) => Status::Unknown,
    })
}

/// Prints the JSON object, or else nothing but the moves in another solver's notation.
fn print_for_programs(args: &Args, task: &Task, row: &Row) -> Result<()> {
    let Some(notation) = args.notation.filter(|_| !args.json) else {
        let mut text = Vec::new();
        row.write(task, &mut text)?;
        text.push(b'\n');
        return output::print(text);
    };
    if let Some(moves) = row.written_in(notation)? {
        output::print(format!("{}\n", moves.trim_end()))?;
    }
    if !args.search.limits.quiet {
        let Row { id, game, finding, .. } = row;
        output::note(format_args!("Deal {id} is {} ({}).", finding.verdict, game.rules()));
    }
    Ok(())
}

fn add_line(judge: &mut Judge, game: &Game, finding: &mut Finding, quiet: bool) -> Result<()> {
    let mut spinner = Progress::new(None, quiet);
    judge.add_line(game, finding, |state| {
        spinner.update(|| {
            let (best, bound, nodes) = (state.best, state.bound, number(state.nodes));
            let memory = state.memory >> 20;
            (0, format!("best {best}, bound {bound}; {nodes} nodes, {memory} MiB; Ctrl-C stops"))
        });
    })
}

fn headline(finding: &Finding) -> String {
    let nodes = counted(finding.nodes, "position");
    let (color, word, more) = match finding.verdict {
        Verdict::Winnable(_) => (AnsiColor::Green, "Winnable.", String::new()),
        Verdict::Unwinnable => (
            AnsiColor::Red,
            "Unwinnable.",
            " No line of play wins, even with every card known.\n\
             `winnable analyze` looks for the reason."
                .to_owned(),
        ),
        Verdict::Unknown(limit) => {
            let advice = advice(Stop::Limit(limit));
            (AnsiColor::Yellow, "Unknown.", format!(" After {nodes}, {limit}.{advice}"))
        }
    };
    let style = output::style(color.on_default().bold());
    format!("{style}{word}{style:#}{more}\n")
}

fn walkthrough(args: &Args, task: &Task, game: &Game, finding: &Finding) -> String {
    let Some(found) = &finding.line else { return String::new() };
    let listing = words::listing(game, found.line.moves(), args.scores.then_some(found.scoring));
    let moves = counted(found.line.length() as u64, "move");
    let result = match found.line.wins() {
        true => format!("Won in {moves}"),
        false => format!("{} of 52 cards home in {moves}", found.cards_home),
    };
    let proof = proof(task, found).map_or(String::new(), |proof| proof + "\n");
    format!("\n{listing}\n{result}. Score: {}.\n{proof}", score(task, found))
}

fn score(task: &Task, found: &ScoredLine) -> String {
    let time = task.scoring.seconds.map_or(String::new(), |s| format!(", in {s} seconds"));
    format!("{} ({} scoring{time})", found.figures.score, ScoringFlags::name(found.scoring))
}

/// What is proved about the line.
fn proof(task: &Task, found: &ScoredLine) -> Option<String> {
    let bound = found.figures.bound?;
    let claim = match (task.solution, found.figures.optimal) {
        (SolutionKind::Shortest, true) => return Some("Proved: no win is shorter.".to_owned()),
        (_, true) => return Some("Proved: no line scores more.".to_owned()),
        (SolutionKind::Shortest, false) => format!("shortest: a win takes at least {bound} moves"),
        (_, false) => format!("best: a line scores at most {bound}"),
    };
    let why = found.line.stopped().map(|stop| format!("\nStopped as {stop}.{}", advice(stop)));
    Some(format!("Not proved {claim}.{}", why.unwrap_or_default()))
}

fn advice(stop: Stop) -> &'static str {
    match stop {
        Stop::Limit(Limit::Nodes) => " Try a larger --max-nodes.",
        Stop::Limit(Limit::Time) => " Try a longer --timeout.",
        Stop::Memory => " Try more --memory.",
        _ => "",
    }
}

fn render(task: &Task, deal: &Single, finding: &Finding) -> Result<String> {
    let page = GamePage::new(&deal.id, &deal.start).played(&deal.played);
    let mut page = page.verdict(finding.verdict.is_winnable());
    if let Some(found) = &finding.line {
        page = match found.line.wins() {
            true => page.solution(found.line.moves()),
            false => page.line("Most cards home", &[&deal.played, found.line.moves()].concat()),
        };
        page =
            page.fact("Moves", found.figures.moves.to_string()).fact("Score", score(task, found));
        if let Some(proof) = proof(task, found) {
            page = page.note(proof);
        }
    }
    Ok(page.render()?)
}
