//! The ways to make a position easier. If it could be won before, it can be won after.

use winnable_state::{Card, CardSet};

use crate::Layout;
use crate::cards::{KINGS, children, class, count, due};
use crate::position::Position;
use crate::stock::Turn;

/// One step from a position to another that is at least as easy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easing {
    /// A bare card that is due goes home: one that is safe, or one that could come straight back.
    Home(Card),
    /// A card that takes up no slot is placed: one of an endless class, or a king on no card.
    Place(Card),
    /// A card becomes spare: a placed one that is not needed as a parent, or one of the stock that
    /// no other card's turn depends on.
    Spare(Card),
    /// This card's class has one twin placed and the other spare, and becomes an open pair.
    Open(Card),
    /// The stock's cards become spare, all but what is left of the first so many.
    Prefix(u8),
    /// The stock goes back to a turn that is no worse than its own.
    Rewind(Turn),
    /// These classes become endless.
    Endless(CardSet),
    /// The game becomes loose.
    Loosen,
}

impl Position {
    /// The position after an easing, if that is allowed. `waited` is the cards that were waiting
    /// before the last move.
    #[inline]
    pub fn ease(mut self, layout: &Layout, easing: Easing, waited: CardSet) -> Option<Self> {
        // A move that could be taken back may lengthen a win. If it were allowed without progress,
        // it could undo the move before it, and so prove anything.
        let progressed = self.waiting != waited;
        let stock = self.waiting & layout.stock;
        match easing {
            // Lemmas: safe, gather.
            Easing::Home(card) => {
                let comes_back = progressed && layout.worry_back && !self.is_open(card);
                let is_safe = self.is_safe(card);
                self.choose(card);
                let is_bare = self.is_bare(card);
                require(due(self.home).contains(card))?;
                require(
                    self.spare.contains(card) && is_safe
                        || self.exposed.contains(card) && is_bare && is_safe
                        || self.placed.contains(card) && is_bare && (is_safe || comes_back),
                )?;
                self.take(layout, card)?;
                self.home.insert(card);
            }
            // Lemma: endless.
            Easing::Place(card) if self.spare.contains(card) => {
                require(progressed && self.endless.contains(card))?;
                self.lay(((class(card) & self.spare) - self.placed).iter().next()?);
            }
            Easing::Place(card) => {
                let fills_a_pile = KINGS.contains(card) && layout.under[card.index()].is_none();
                require(self.exposed.contains(card))?;
                require(self.endless.contains(card) || fills_a_pile)?;
                self.take(layout, card)?;
                self.placed.insert(card);
            }
            Easing::Endless(classes) => self.endless |= classes,
            // Lemma: stock.
            Easing::Spare(card) if stock.contains(card) => {
                let in_waste =
                    (stock & layout.before[card.index()]).len() < self.turn.cursor.into();
                require(layout.draw == 1 || in_waste && self.turn.redeals == 0)?;
                self.waiting.remove(card);
                self.spare.insert(card);
                self.turn.cursor -= u8::from(in_waste);
            }
            Easing::Prefix(length) => {
                require(!layout.ring || length == 0)?;
                let kept = stock & layout.before[layout.order.get(usize::from(length))?.index()];
                self.waiting -= stock - kept;
                self.spare |= stock - kept;
                self.turn.cursor = self.turn.cursor.min(kept.len() as u8);
            }
            Easing::Rewind(turn) => {
                require(usize::from(turn.cursor) <= stock.len())?;
                let again = turn.draw_to(layout, stock.len(), self.turn.cursor)?;
                require(again.redeals >= self.turn.redeals)?;
                self.turn = turn;
            }
            // Lemma: spare.
            Easing::Spare(card) => {
                require((self.placed - self.home).contains(card))?;
                self.placed.remove(card);
                self.spare.insert(card);
                self.tidy();
                require(self.slots(children(class(card))) >= 0)?;
            }
            Easing::Open(card) => {
                let (pair, laid) = (class(card), self.placed - self.home);
                require(count(pair, laid) == 1 && count(pair, laid | self.spare) == 2)?;
                self.placed -= pair;
                self.spare |= pair;
                self.lay(pair.iter().next()?);
            }
            // Lemma: loose.
            Easing::Loosen => self.loose = true,
        }
        self.tidy();
        Some(self)
    }

    /// Whether a card's children and grandchildren are all home or due.
    #[inline]
    fn is_safe(&self, card: Card) -> bool {
        let offspring = children(class(card)) | children(children(class(card)));
        (offspring - self.home - due(self.home)).is_empty()
    }
}

#[inline]
fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
