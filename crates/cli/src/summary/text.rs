//! A rate for a person at a terminal.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use anstyle::Style;
use indicatif::FormattedDuration;
use winnable::batch::{Bar, Payout, PlayerRate, Rate, Rated, Spread};
use winnable::words::{self, counted, number};
use winnable::{Confidence, Named, SolutionKind};

use super::versus;
use crate::output::{self, printable};

const BAR_WIDTH: f64 = 24.0;
const HARDEST_SHOWN: usize = 5;

pub struct Text<'a>(pub &'a Rated);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.heading(f)?;
        if self.0.counts.deals() == 0 {
            return writeln!(f, "\nNo deal was rated.");
        }
        self.counts(f)?;
        self.rates(f)?;
        self.versus(f)?;
        self.lines(f)?;
        self.effort(f)?;
        self.hardest(f)
    }
}

impl Text<'_> {
    fn heading(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Rated { description, shard, deals, seconds, finished, invalid, .. } = self.0;
        let shard = shard.map_or(String::new(), |shard| format!(", shard {shard}"));
        field(f, "Deals", format_args!("{}{shard}", printable(description)))?;
        field(f, "Rules", format_args!("{}; all cards known", self.0.rules))?;
        let rated = counted(*deals, "deal");
        field(f, "Rated", format_args!("{rated} in {}", time(*seconds)))?;
        if !finished {
            field(f, "Unfinished", "the run stopped early, so this covers only the first deals")?;
        }
        if *invalid > 0 {
            field(f, "Skipped", counted(*invalid, "invalid line"))?;
        }
        Ok(())
    }

    fn counts(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let counts = self.0.counts;
        let width = number(counts.deals()).len();
        writeln!(f)?;
        field(f, "Winnable", format_args!("{:>width$}", number(counts.winnable)))?;
        field(f, "Unwinnable", format_args!("{:>width$}", number(counts.unwinnable)))?;
        field(f, "Undecided", format_args!("{:>width$}", number(counts.unknown)))?;
        proofs(self.0).map_or(Ok(()), |proofs| field(f, "Certified", proofs))
    }

    fn rates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f)?;
        let level = self.0.confidence;
        field(f, "Win rate", interval(self.0.rate, level))?;
        if self.0.counts.unknown > 0 {
            field(f, "", "Undecided deals count as losses, and as wins for the upper limit.")?;
        }
        if let Some(PlayerRate { name: player, wins, rate, .. }) = self.0.player {
            field(f, "Player", interval(rate, level))?;
            let wins = counted(wins, "deal");
            field(f, "", format_args!("`{player}` won {wins} without seeing hidden cards."))?;
        }
        match self.0.payout {
            Some(payout) => field(f, "Payout", describe_payout(payout, level)),
            None => Ok(()),
        }
    }

    fn versus(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let facts = versus::facts(self.0);
        if !facts.is_empty() {
            writeln!(f)?;
        }
        facts.into_iter().try_for_each(|(label, value)| field(f, label, value))
    }

    fn lines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(lines) = &self.0.lines else { return Ok(()) };
        let Some((moves, score)) = lines.moves.mean.zip(lines.score.mean) else { return Ok(()) };
        let proved = lines.optimal.map(|optimal| format!(", {} proved optimal", number(optimal)));
        let (found, kind) = (number(lines.solutions), lines.kind.name());
        writeln!(f)?;
        field(f, "Solutions", format_args!("{found} ({kind}){}", proved.unwrap_or_default()))?;
        field(f, "Mean moves", format_args!("{moves:.1}"))?;
        field(f, "Mean score", format_args!("{score:.1}"))?;
        match lines.kind {
            SolutionKind::BestScore => histogram(f, "Score", &lines.score),
            _ => histogram(f, "Moves", &lines.moves),
        }
    }

    fn effort(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let all = self.0.nodes.max(1) as f64;
        let share = |nodes: u64| format!("{:>13.1}%", 100.0 * nodes as f64 / all);
        let rows = self.0.effort.iter().map(|band| (band.bar, share(band.nodes)));
        table(f, ["Nodes searched", "  Of all nodes"], &rows.collect::<Vec<_>>())
    }

    fn hardest(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f)?;
        let hardest = || self.0.hardest.iter().take(HARDEST_SHOWN);
        let ids = hardest().map(|deal| deal.id.chars().count()).max().unwrap_or(0).min(40);
        let digits = hardest().next().map_or(0, |deal| number(deal.nodes).len());
        for (place, deal) in hardest().enumerate() {
            let (id, verdict, nodes) =
                (printable(&deal.id), words::verdict(deal.winnable), number(deal.nodes));
            let label = if place == 0 { "Hardest" } else { "" };
            field(f, label, format_args!("{id:<ids$}  {verdict:<10}  {nodes:>digits$} nodes"))?;
        }
        let undecided = &self.0.unknown_ids;
        if undecided.is_empty() {
            return Ok(());
        }
        let count = self.0.versus.map_or(self.0.counts.unknown, |versus| versus.unknown);
        field(f, "Undecided", some_of(undecided, count))?;
        field(f, "", "A larger --max-nodes or --timeout decides more of them.")
    }
}

fn field(f: &mut Formatter<'_>, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "{label:<12}{value}")
}

/// The first few of `count` deals.
pub fn some_of(ids: &[String], count: u64) -> String {
    let listed = ids.iter().map(|id| printable(id)).collect::<Vec<_>>().join(", ");
    match count.saturating_sub(ids.len() as u64) {
        0 => listed,
        more => format!("{listed} and {} more", number(more)),
    }
}

/// How many of the losses were certified, if that was asked for.
pub fn proofs(rated: &Rated) -> Option<String> {
    let certified = number(rated.proofs.as_ref()?.certified);
    Some(format!("{certified} of {}", counted(rated.counts.unwinnable, "lost deal")))
}

/// As many decimals of a percentage as its interval makes worth reading.
pub fn decimals(low: f64, high: f64) -> usize {
    (1.0 - (100.0 * (high - low)).log10()).ceil().clamp(1.0, 6.0) as usize
}

/// A rate, and the limits of its interval.
fn percent(rate: Rate) -> [String; 3] {
    let decimals = decimals(rate.low, rate.high);
    [rate.rate.unwrap_or(0.0), rate.low, rate.high]
        .map(|share| format!("{:.decimals$}%", 100.0 * share))
}

fn interval(rate: Rate, level: Confidence) -> String {
    let ([middle, low, high], bold) = (percent(rate), output::style(Style::new().bold()));
    format!("{bold}{middle}{bold:#}  ({level} interval {low} to {high})")
}

pub fn describe_payout(Payout { mean, low, high, .. }: Payout, level: Confidence) -> String {
    format!("{mean:+.2} a deal  ({level} interval {low:+.2} to {high:+.2})")
}

pub fn time(seconds: f64) -> String {
    match Duration::try_from_secs_f64(seconds) {
        Ok(time) if seconds >= 600.0 => FormattedDuration(time).to_string(),
        _ if seconds >= 1.0 => format!("{seconds:.1} s"),
        _ => format!("{:.0} ms", (1000.0 * seconds).ceil()),
    }
}

fn histogram(f: &mut Formatter<'_>, title: &str, spread: &Spread) -> fmt::Result {
    let rows = spread.bars().into_iter().map(|bar| (bar, String::new()));
    table(f, [title, ""], &rows.collect::<Vec<_>>())
}

/// Each row is a range, its deals, one more column, and a bar.
fn table(f: &mut Formatter<'_>, [title, more]: [&str; 2], rows: &[(Bar, String)]) -> fmt::Result {
    let signed = |n: &i64| format!("{}{}", if *n < 0 { "-" } else { "" }, number(n.unsigned_abs()));
    let label = |Bar { from, to, .. }: &Bar| match from == to {
        true => signed(from),
        false => format!("{} to {}", signed(from), signed(to)),
    };
    let most = rows.iter().map(|(bar, _)| bar.deals).max().unwrap_or(0);
    let labels = rows.iter().map(|(bar, _)| label(bar).len()).fold(title.len(), usize::max);
    let digits = number(most).len().max("Deals".len());
    writeln!(f, "\n{title:>labels$}  {:>digits$}{more}", "Deals")?;
    for (bar, more) in rows {
        let drawn = "█".repeat((BAR_WIDTH * bar.deals as f64 / most as f64).round() as usize);
        let row = format!("{:>labels$}  {:>digits$}{more}  {drawn}", label(bar), number(bar.deals));
        writeln!(f, "{}", row.trim_end())?;
    }
    Ok(())
}
