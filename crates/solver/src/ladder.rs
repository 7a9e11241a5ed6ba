//! The ladder of easier games. Each allows all that the real game does, and more, so a position
//! that is lost in one of them is lost.

use arrayvec::ArrayVec;
use winnable_state::packed::bits::{self, FIRST_TWINS};
use winnable_state::packed::{Cpu, Layout, Position};
use winnable_state::{Rules, STOCK_CARDS, StockRule};

use crate::shortcut::{Shortcut, Shortcuts};

/// One game of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// Whether any card that is home may be lent as a parent, and stay home while it is.
    pub loose: bool,
    /// How many of the stock cards left keep their order. The others become a reserve.
    prefix: u32,
}

const fn strict(prefix: u32) -> Rung {
    Rung { loose: false, prefix }
}

const fn loose(prefix: u32) -> Rung {
    Rung { loose: true, prefix }
}

const EXACT: Rung = strict(STOCK_CARDS as u32);

impl Rung {
    /// The position in this rung's game.
    #[inline(always)]
    pub fn relax(
        self,
        cpu: impl Cpu,
        layout: &Layout,
        shortcuts: Shortcuts,
        mut position: Position,
    ) -> Position {
        // In the last pass the waste is a pile to dig through: cheap to search, and what most
        // often blocks the game. So a prefix takes in all of it.
        let is_last_pass = position.stock.redeals() == 0 && self.prefix > 0;
        let waste = if is_last_pass { position.stock.cursor() } else { 0 };
        position.keep_prefix(cpu, layout, self.prefix.max(waste));
        if self.loose && shortcuts.has(Shortcut::OpenTwins) {
            // Forgetting which twin was laid can only help, and lets more positions share an entry.
            let laid = position.placed & layout.dealt_to_stock() & !position.home;
            let pairs = bits::either_twin(laid & bits::twins(position.reserve));
            position.reserve |= pairs;
            position.placed = position.placed & !pairs | pairs & FIRST_TWINS;
        }
        position
    }

    /// Whether every win of the real game is a win of this one, under these rules.
    fn holds_under(self, rules: Rules) -> bool {
        match rules.stock() {
            StockRule::Redeal => true,
            // The cards of a ring fall into new groups on every lap, so no prefix is a stock.
            _ => self.prefix == 0,
        }
    }

    fn is_allowed(self, shortcuts: Shortcuts) -> bool {
        shortcuts.has(Shortcut::LazyReserve)
            && (self.prefix == 0 || shortcuts.has(Shortcut::Prefix))
            && (!self.loose || shortcuts.has(Shortcut::LooseFoundations))
    }
}

/// The real game, and then the easier ones, each at least as easy as the one before.
#[derive(Clone, Debug)]
pub struct Ladder(ArrayVec<Rung, 8>);

impl Ladder {
    /// The rungs that pay under these rules, for a search that has spent so many nodes. Further
    /// rungs cost more than they save until a deal has shown itself to be hard.
    pub fn new(rules: Rules, shortcuts: Shortcuts, nodes: u64) -> Self {
        let is_limited = rules.passes().is_some();
        // At draw 1 without a limit any card can be reached at any time: the stock is a reserve.
        let is_free = rules.draw() == 1 && !is_limited && shortcuts.has(Shortcut::LazyReserve);
        let easier: &[Rung] = match (rules.draw(), nodes) {
            _ if is_free => &[loose(0)],
            _ if rules.stock() == StockRule::Ring => &[strict(0), loose(0)],
            (_, ..3000) if is_limited => &[loose(3), loose(0)],
            (_, ..100_000) if is_limited => &[loose(24), loose(3), loose(0)],
            (..=4, ..5000) if !is_limited => &[strict(6), strict(0), loose(0)],
            (..=4, _) if !is_limited => &[strict(12), strict(6), strict(3), strict(0), loose(0)],
            (9.., ..2000) => &[loose(3), loose(0)],
            (_, ..2000) => &[loose(6), loose(0)],
            _ => &[strict(6), loose(6), loose(0)],
        };
        let easier =
            easier.iter().filter(|rung| rung.holds_under(rules) && rung.is_allowed(shortcuts));
        let real = if is_free { strict(0) } else { EXACT };
        Self(std::iter::once(real).chain(easier.copied()).collect())
    }

    /// The rung at a level, where level 0 is the real game.
    #[inline(always)]
    pub fn rung(&self, level: usize) -> Rung {
        self.0[level]
    }

    #[inline(always)]
    pub fn has_rung_below(&self, level: usize) -> bool {
        level + 1 < self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use winnable_state::packed::Portable;
    use winnable_testkit::Random;

    use super::*;
    use crate::Budget;
    use crate::memory::Memory;
    use crate::search::{Plan, Search};
    use crate::weights::WEIGHTS;

    /// Small positions seldom get as far as asking a rung, so here each is searched on its own.
    #[test]
    fn every_rung_wins_what_the_real_game_wins() {
        let (mut random, mut memory) = (Random::new(1), Memory::default());
        let (mut wins, mut refuted) = (0, 0);
        for _ in 0..12_000 {
            let (rules, cards) = (random.rules(), random.range(20..=50));
            let game = random.position(rules, cards);
            let layout = Layout::new(&game);
            let mut is_won = |rung: Rung| {
                memory.prepare(1 << 24, false);
                let shortcuts = Shortcuts::ALL;
                let plan = Plan {
                    cpu: Portable,
                    layout: &layout,
                    shortcuts,
                    weights: &WEIGHTS,
                    wants_line: false,
                };
                let mut meter = Budget::default().with_max_nodes(Some(1000)).start();
                Search::new(plan, &mut memory, &mut meter)
                    .wins_in(Ladder([rung].into_iter().collect()), layout.pack(&game).unwrap())
            };
            let rung = Rung {
                loose: random.one_in(2),
                prefix: random.pick(&[0, 1, 3, 6, 12, 24]).unwrap(),
            };
            if rung.holds_under(rules) {
                let (real, easier) = (is_won(EXACT), is_won(rung));
                assert!(real != Some(true) || easier != Some(false), "{rung:?}: {game:?}");
                wins += usize::from(real == Some(true));
                refuted += usize::from(easier == Some(false));
            }
        }
        assert!(wins > 1000 && refuted > 1000, "{wins} won, {refuted} refuted");
    }
}
