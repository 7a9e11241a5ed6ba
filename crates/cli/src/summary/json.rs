//! A summary as one JSON object.

use serde::Serialize;

use super::Summary;
use super::stats::{self, CONFIDENCE, Payout, Rate};
use crate::batch::Shard;
use crate::batch::tally::{Counts, Histogram};
use crate::flags::ScoringFlags;
use crate::json::{RulesJson, Text};

#[derive(Serialize)]
pub struct Object<'a> {
    rules: RulesJson,
    deals: u64,
    #[serde(flatten)]
    counts: Counts,
    #[serde(flatten)]
    rate: Rate,
    confidence: f64,
    seconds: f64,
    finished: bool,
    invalid: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<Text<Shard>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<PlayerFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payout: Option<Payout>,
    #[serde(flatten)]
    lines: Option<LineFields>,
    nodes: u64,
    effort: Vec<Band>,
    hardest: Vec<Hard<'a>>,
    unknown_ids: Vec<&'a str>,
}

#[derive(Serialize)]
struct PlayerFields {
    name: &'static str,
    wins: u64,
    #[serde(flatten)]
    rate: Rate,
}

#[derive(Serialize)]
struct LineFields {
    solutions: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<u64>,
    scoring: Option<&'static str>,
    moves: Spread,
    score: Spread,
}

#[derive(Serialize)]
struct Spread {
    mean: Option<f64>,
    histogram: Vec<Value>,
}

#[derive(Serialize)]
struct Value {
    value: i32,
    deals: u64,
}

#[derive(Serialize)]
struct Band {
    from: i64,
    to: i64,
    deals: u64,
    nodes: u64,
}

#[derive(Serialize)]
struct Hard<'a> {
    id: &'a str,
    verdict: &'static str,
    nodes: u64,
}

pub fn object<'a>(summary: &'a Summary) -> Object<'a> {
    let Summary { task, ledger, total, .. } = summary;
    let bands = summary.effort().into_iter().map(|(bar, nodes)| {
        let (from, to) = bar.range.into_inner();
        Band { from, to, deals: bar.deals, nodes }
    });
    let hardest = ledger.decided.hardest.iter();
    Object {
        rules: RulesJson(summary.rules),
        deals: summary.counts.deals(),
        counts: summary.counts,
        rate: summary.rate(),
        confidence: CONFIDENCE,
        seconds: (ledger.seconds * 1e6).round() / 1e6,
        finished: ledger.finished,
        invalid: ledger.skipped,
        shard: (summary.shard != Shard::WHOLE).then_some(Text(summary.shard)),
        player: summary.player().map(|(player, rate)| PlayerFields {
            name: player.name(),
            wins: total.player_wins,
            rate,
        }),
        payout: summary.payout(),
        lines: task.solution.has_lines().then(|| LineFields {
            solutions: summary.lines(),
            optimal: task.solution.is_proved().then_some(total.optimal),
            scoring: task.scoring.scoring(summary.rules).ok().map(ScoringFlags::name),
            moves: spread(&total.lengths),
            score: spread(&total.scores),
        }),
        nodes: total.nodes(),
        effort: bands.collect(),
        hardest: hardest
            .map(|d| Hard { id: &d.id, verdict: d.verdict(), nodes: d.nodes })
            .collect(),
        unknown_ids: ledger.undecided.hardest.iter().map(|deal| deal.id.as_str()).collect(),
    }
}

fn spread(histogram: &Histogram) -> Spread {
    let values = histogram.iter().map(|(&value, &deals)| Value { value, deals });
    Spread { mean: stats::mean(histogram), histogram: values.collect() }
}
