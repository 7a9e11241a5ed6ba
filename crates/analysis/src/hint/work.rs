//! How far a game is from its end.

use winnable_state::{Game, Pile, Rank, Suit};

/// What is left to do, in the order of importance. It is zero only when the game is won.
///
/// No move raises `lasting`. Only taking a settled card back raises `unsettled`, and no win needs
/// that: a card that would be laid on a settled one can go home instead, and so can a card that
/// would be laid on that (Blake and Gent, JAIR 2026, theorem 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WorkLeft {
    /// Face-down cards, stock and waste cards, and piles that do not start with a face-up king.
    lasting: usize,
    /// The cards that are not home for good.
    unsettled: u8,
}

impl WorkLeft {
    pub fn of(game: &Game) -> Self {
        let to_clear = |pile: &&Pile| {
            !pile.face_down().is_empty()
                || pile.cards().first().is_some_and(|card| card.rank() != Rank::KING)
        };
        let piles = game.piles().iter().filter(to_clear).count();
        Self {
            lasting: game.cards_face_down() + game.stock().len() + game.waste().len() + piles,
            unsettled: 52 - settled(game),
        }
    }
}

/// How many cards are home for good. With worry-back, a card of rank r is settled once both suits
/// of the other colour are settled up to r−2, and the other suit of its own colour up to r−3.
pub(super) fn settled(game: &Game) -> u8 {
    let home = Suit::ALL.map(|suit| game.foundation(suit).map_or(0, |top| top.rank().number()));
    let mut settled = if game.rules().worry_back() { [0; 4] } else { home };
    loop {
        let can_settle = |suit: &Suit| {
            let rank = settled[suit.index()] + 1;
            let slack = |other: Suit| if other.color() == suit.color() { 3 } else { 2 };
            rank <= home[suit.index()]
                && Suit::ALL.into_iter().all(|other| rank <= settled[other.index()] + slack(other))
        };
        match Suit::ALL.into_iter().find(can_settle) {
            Some(suit) => settled[suit.index()] += 1,
            None => return settled.iter().sum(),
        }
    }
}
