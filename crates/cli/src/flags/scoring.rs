//! The flags that choose how points are counted.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use winnable_state::{Rules, Scorecard, Scoring};

#[derive(Clone, Copy, Debug, Default, clap::Args, Serialize, Deserialize)]
#[command(next_help_heading = "Scoring")]
pub struct ScoringFlags {
    /// How points are counted [default: vegas with --vegas, else standard]
    #[arg(long, value_name = "NAME", value_parser = scoring())]
    #[serde(serialize_with = "store", deserialize_with = "restore")]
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

fn by_name(name: String) -> Result<Scoring, &'static str> {
    NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0).ok_or("no such scoring")
}

fn scoring() -> impl TypedValueParser<Value = Scoring> {
    let names = NAMES.map(|(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(by_name)
}

fn store<S: Serializer>(scoring: &Option<Scoring>, serializer: S) -> Result<S::Ok, S::Error> {
    scoring.map(ScoringFlags::name).serialize(serializer)
}

fn restore<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Scoring>, D::Error> {
    Option::deserialize(deserializer)?.map(by_name).transpose().map_err(D::Error::custom)
}
