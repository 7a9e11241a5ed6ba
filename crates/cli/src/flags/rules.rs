//! The flags that choose the rules of play.

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use winnable_state::{Rules, RulesBuilder, StockRule};

/// The rule flags as they were given. A flag that was left out is `None` or `false`, so that a
/// file may state that rule instead.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// Cards per draw, 1 to 24 [default: 1]
    #[arg(long, value_name = "N", value_parser = draw)]
    pub draw: Option<u8>,

    /// Trips through the stock: 1 means no redeal [default: unlimited]
    #[arg(long, value_name = "N", value_parser = passes)]
    pub passes: Option<u32>,

    /// Vegas scoring, with as many passes as cards per draw unless --passes is given
    #[arg(long)]
    pub vegas: bool,

    /// A foundation's top card may not return to the piles
    #[arg(long)]
    pub no_worry_back: bool,

    /// What happens to drawn cards that are not played [default: redeal]
    #[arg(long, value_name = "RULE", value_parser = stock())]
    pub stock: Option<StockRule>,
}

impl RuleFlags {
    /// The rules that the flags give by themselves.
    pub fn rules(&self) -> Result<Rules> {
        self.apply(Rules::builder()).build().context("the rule flags do not go together")
    }

    /// Lays the flags that were given over other choices, such as a file's.
    pub fn apply(&self, mut rules: RulesBuilder) -> RulesBuilder {
        if let Some(cards) = self.draw {
            rules = rules.draw(cards);
        }
        if self.passes.is_some() {
            rules = rules.passes(self.passes);
        }
        if self.vegas {
            rules = rules.vegas(true);
        }
        if self.no_worry_back {
            rules = rules.worry_back(false);
        }
        if let Some(stock) = self.stock {
            rules = rules.stock(stock);
        }
        rules
    }
}

fn draw(text: &str) -> Result<u8, &'static str> {
    let cards = text.parse().ok().filter(|&cards| Rules::builder().draw(cards).build().is_ok());
    cards.ok_or("a draw turns from 1 to 24 cards")
}

fn passes(text: &str) -> Result<u32, &'static str> {
    let passes = text.parse().ok().filter(|&passes| passes > 0);
    passes.ok_or("give a whole number from 1 (no redeal), or leave the flag out for no limit")
}

fn stock() -> impl TypedValueParser<Value = StockRule> {
    PossibleValuesParser::new([
        PossibleValue::new("redeal").help("The waste is turned over once the stock is empty"),
        PossibleValue::new("ring").help("The next draw first puts them under the stock"),
    ])
    .map(|name| if name == "ring" { StockRule::Ring } else { StockRule::Redeal })
}
