//! The cards that drawing can reach.
//!
//! # Late draws
//!
//! Draws and moves on the table do not affect each other, so every draw can wait until the talon's
//! next card is wanted, and of the ways to reach that card only the quickest matters. This is the
//! K+ representation of Bjarnason, Tadepalli and Fern. It holds under all rules, but a redeal that
//! costs points may be cheaper early: see [`Action::Redeal`].

use std::ops::ControlFlow;

use winnable_state::STOCK_CARDS;

use crate::bits::bit;
use crate::layout::Layout;
use crate::position::{Action, Position, Step};

/// The cards left in waste and stock, in the order that a redeal would turn them.
#[derive(Debug)]
pub struct Talon {
    cards: [u8; 32],
    len: u8,
}

const _: () = assert!(STOCK_CARDS < 32);

impl Talon {
    #[inline]
    pub fn of(layout: &Layout, position: &Position) -> Self {
        let (mut cards, mut len) = ([0; 32], 0);
        for &card in &layout.talon {
            cards[len % 32] = card;
            len += usize::from(position.dealt & bit(card) != 0);
        }
        Self { cards, len: len as u8 }
    }

    #[inline]
    pub fn cards(&self) -> &[u8] {
        &self.cards[..self.len.into()]
    }

    /// Offers each card within reach, as a step that places it, in order of the draws needed.
    ///
    /// Under the ring rule the top of the waste may be offered again after a whole round, since
    /// it then has a full hand beneath it.
    #[inline]
    pub fn offer(
        &self,
        layout: &Layout,
        position: &Position,
        mut take: impl FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut take = |turned: u8, draws, redeals| {
            let card = self.cards[usize::from(turned - 1) % 32];
            take(Step { action: Action::Place, card, draws, redeals })
        };
        if self.len == 0 {
            ControlFlow::Continue(())
        } else if layout.ring {
            self.go_round(layout, position, &mut take)
        } else {
            self.go_through(layout, position, &mut take)
        }
    }

    #[inline]
    fn go_through(
        &self,
        layout: &Layout,
        position: &Position,
        take: &mut impl FnMut(u8, u8, bool) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut turned, mut draws) = (position.cursor, 0);
        let mut offered = 1_u32 << turned;
        if turned > 0 {
            take(turned, 0, false)?;
        }
        while turned < self.len {
            (turned, draws) = (self.len.min(turned + layout.draw), draws + 1);
            offered |= 1 << turned;
            take(turned, draws, false)?;
        }
        if position.laps < layout.max_laps {
            (turned, draws) = (layout.draw, draws + 1);
            // Once this pass falls into step with the last, it has nothing new.
            while turned < self.len && offered & 1 << turned == 0 {
                take(turned, draws, true)?;
                (turned, draws) = (turned + layout.draw, draws + 1);
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn go_round(
        &self,
        layout: &Layout,
        position: &Position,
        take: &mut impl FnMut(u8, u8, bool) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let full_hand = layout.draw.min(self.len);
        let first = if position.cursor == 0 { self.len } else { position.cursor };
        if position.hand > 0 {
            take(first, 0, false)?;
        }
        let (mut turned, mut draws) = (first, 0);
        loop {
            (turned, draws) = ((turned + full_hand - 1) % self.len + 1, draws + 1);
            if turned != first || position.hand < full_hand {
                take(turned, draws, false)?;
            }
            if turned == first {
                return ControlFlow::Continue(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use winnable_state::Move;
    use winnable_testkit::Random;

    use super::*;
    use crate::layout::number;

    #[test]
    fn the_offers_are_the_quickest_ways_to_each_waste_that_drawing_makes() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let (rules, cards) = (random.rules(), random.range(2..=52));
            let mut game = random.position(rules, cards);
            let layout = Layout::new(&game);
            let position = Position::start(&layout, &game);
            let mut offers = Vec::new();
            let _ = Talon::of(&layout, &position).offer(&layout, &position, |step| {
                offers.push((step.card, step.draws, step.redeals));
                ControlFlow::Continue(())
            });

            let (mut wastes, mut expected, redeals) = (Vec::new(), Vec::new(), game.redeals());
            for draws in 0..60 {
                if let Some(top) = game.waste().last()
                    && !wastes.contains(&(*top, game.waste().len()))
                {
                    wastes.push((*top, game.waste().len()));
                    expected.push((number(top), draws, game.redeals() > redeals));
                }
                let _ = game.play(Move::Redeal);
                let _ = game.play(Move::Draw);
            }
            assert_eq!(offers, expected);
        }
    }
}
