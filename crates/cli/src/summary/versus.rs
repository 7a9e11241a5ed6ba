//! A comparison in words, for the terminal and the page alike.

use winnable::Confidence;
use winnable::batch::{Difference, Rated};
use winnable::words::{counted, number};

use super::text::decimals;

/// Each label with its value. There are none without `--versus`.
pub fn facts(rated: &Rated) -> Vec<(&'static str, String)> {
    let Some(versus) = rated.versus else { return Vec::new() };
    let mut facts = Vec::new();
    if versus.rules != rated.rules {
        let verdicts = versus.verdicts;
        let (gained, lost) = (number(verdicts.gained), number(verdicts.lost));
        let winnable = number(versus.winnable);
        facts.push(("Versus", versus.rules.to_string()));
        facts.push(("That way", format!("{winnable} winnable: {gained} gained, {lost} lost")));
        facts.push(("Difference", points(verdicts, rated.confidence)));
        if versus.unknown > 0 {
            let deals = counted(versus.unknown, "deal");
            facts.push((
                "Undecided",
                format!("{deals} on either side, which the interval allows for"),
            ));
        }
    }
    if let Some(player) = versus.player {
        let (name, wins) = (player.rated.name, counted(player.rated.wins, "deal"));
        let (gained, lost) = (number(player.change.gained), number(player.change.lost));
        let label = if facts.is_empty() { "Versus" } else { "Its player" };
        facts.push((label, format!("`{name}` won {wins}: {gained} gained, {lost} lost")));
        facts.push(("Difference", points(player.change, rated.confidence)));
    }
    facts
}

fn points(Difference { difference, low, high, .. }: Difference, level: Confidence) -> String {
    let decimals = decimals(low, high);
    let [middle, low, high] = [difference.unwrap_or(0.0), low, high]
        .map(|share| format!("{:+.decimals$}", 100.0 * share));
    format!("{middle} percentage points  ({level} interval {low} to {high})")
}
