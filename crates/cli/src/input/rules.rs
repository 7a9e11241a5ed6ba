//! The rule flags, as rules that are stated.

use winnable_formats::StatedRules;

use crate::flags::RuleFlags;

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
