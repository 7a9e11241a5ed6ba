//! A summary as an HTML page.

use winnable_report::{Bin, Estimate, RatePage};

use super::stats::{self, CONFIDENCE, Rate};
use super::{Bar, Summary, bars, text};
use crate::batch::Shard;
use crate::words::number;

pub fn render(summary: &Summary) -> String {
    let Summary { ledger, total, counts, .. } = summary;
    let overall = estimate(counts.deals(), summary.rate());
    let so_far = total.convergence().map(|counts| estimate(counts.deals(), Rate::winnable(counts)));
    let mut page = RatePage::new(&summary.deals, summary.rules, CONFIDENCE, overall)
        .counts(counts.winnable, counts.unwinnable, counts.unknown)
        .convergence(so_far)
        .histogram("Effort", "nodes", summary.effort().into_iter().map(|(bar, _)| bin(bar)));
    if let Some((player, rate)) = summary.player() {
        page = page.player(player.name(), total.player_wins, estimate(counts.deals(), rate));
    }
    for (title, unit, values) in
        [("Length", "moves", &total.lengths), ("Score", "points", &total.scores)]
    {
        if let Some(mean) = stats::mean(values) {
            page = page.histogram(title, unit, bars(values).into_iter().map(bin));
            page = page.fact(format!("Mean {}", title.to_lowercase()), format!("{mean:.1} {unit}"));
        }
    }
    let hardest: Vec<_> = ledger.decided.hardest.iter().map(|deal| deal.id.as_str()).collect();
    let proved = format!("{} of {}", number(total.optimal), number(summary.lines()));
    let facts = [
        ("Unfinished", (!ledger.finished).then(|| "only the first deals were rated".to_owned())),
        ("Shard", (summary.shard != Shard::WHOLE).then(|| summary.shard.to_string())),
        ("Proved optimal", summary.task.solution.is_proved().then_some(proved)),
        ("Payout", summary.payout().map(text::describe_payout)),
        ("Invalid lines skipped", (ledger.skipped > 0).then(|| number(ledger.skipped))),
        ("Hardest deals", (!hardest.is_empty()).then(|| hardest.join(", "))),
        ("Time", Some(text::time(ledger.seconds))),
    ];
    let known = facts.into_iter().filter_map(|(label, value)| Some((label, value?)));
    known.fold(page, |page, (label, value)| page.fact(label, value)).render()
}

fn estimate(deals: u64, rate: Rate) -> Estimate {
    Estimate::new(deals, rate.rate.unwrap_or(0.0), rate.low, rate.high)
}

fn bin(bar: Bar) -> Bin {
    Bin::new(bar.range, bar.deals)
}
