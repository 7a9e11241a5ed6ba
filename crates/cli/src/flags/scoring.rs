//! The flags that choose how points are counted.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use winnable_state::{Rules, Scorecard, Scoring};

#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(next_help_heading = "Scoring")]
pub struct ScoringFlags {
    /// How points are counted [default: vegas with --vegas, else standard]
    #[arg(long, value_name = "NAME", value_parser = scoring())]
    pub scoring: Option<Scoring>,

    /// Score a timed game of S seconds: -2 every 10 seconds, and 700,000 / S for a win
    #[arg(long, value_name = "S")]
    pub seconds: Option<u32>,
}

impl ScoringFlags {
    /// The scoring that applies under these rules.
    pub fn scoring(&self, rules: Rules) -> Result<Scoring> {
        let scoring = self.scoring.unwrap_or(Scoring::for_rules(rules));
        ensure!(
            scoring == Scoring::Vegas || !rules.vegas(),
            "a Vegas game is scored the Vegas way: drop --scoring, or give --passes in place of \
             --vegas"
        );
        ensure!(
            scoring != Scoring::Vegas || self.seconds.is_none(),
            "time does not count under Vegas scoring: drop --seconds"
        );
        Ok(scoring)
    }

    /// The score of a game that ends here, with its time if `--seconds` gave one.
    pub fn final_score(&self, card: &Scorecard) -> i32 {
        self.seconds.map_or(card.score(), |seconds| card.timed_score(seconds))
    }

    /// A scoring's name, as `--scoring` takes it.
    pub fn name(scoring: Scoring) -> &'static str {
        NAMES.iter().find(|entry| entry.0 == scoring).map_or("standard", |entry| entry.1)
    }
}

const NAMES: [(Scoring, &str, &str); 3] = [
    (Scoring::Standard, "standard", "Points for moves; a redeal costs 100 at draw 1"),
    (Scoring::Windows, "windows", "As standard; at draw 3 a redeal costs 20 from the fourth on"),
    (Scoring::Vegas, "vegas", "-52, then 5 for each card on the foundations"),
];

fn scoring() -> impl TypedValueParser<Value = Scoring> {
    PossibleValuesParser::new(NAMES.map(|(_, name, help)| PossibleValue::new(name).help(help)))
        .map(|name| NAMES.iter().find(|entry| entry.1 == name).map_or(Scoring::Standard, |e| e.0))
}
