//! The flags that choose the rules of play.

use winnable::formats::StatedRules;
use winnable::state::{Rules, StockRule};

use super::values;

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
    #[arg(long, value_name = "RULE", value_parser = values::named::<StockRule>())]
    pub stock: Option<StockRule>,
}

impl RuleFlags {
    pub fn stated(&self) -> StatedRules {
        let mut rules = StatedRules::default();
        rules.draw = self.draw;
        rules.passes = self.passes.map(Some);
        rules.worry_back = self.no_worry_back.then_some(false);
        rules.stock = self.stock;
        rules.vegas = self.vegas.then_some(true);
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
