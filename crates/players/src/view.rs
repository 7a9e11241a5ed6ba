//! All that a player knows of a game.

use winnable_state::packed::{RulesView, Turning};
use winnable_state::{Card, CardSet, Column, Move, PILES, PartialGame, Place};

use crate::talon::Talon;

/// A position without its hidden cards. It has no field that could hold one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// Each pile's face-up cards. A run descends, so the set gives their order.
    pub(crate) runs: [CardSet; PILES],
    /// How many cards lie face down in each pile.
    pub(crate) face_down: [u8; PILES],
    /// The cards on the foundations.
    pub(crate) home: CardSet,
    pub(crate) talon: Talon,
    pub(crate) worry_back: bool,
}

impl View {
    /// What a board shows. No card that is showing may wait for its name.
    pub(crate) fn of(board: &PartialGame) -> Self {
        // The aim stands for the scoring.
        let RulesView { draw, passes: _, worry_back, stock, vegas: _, spaces: _, runs: _ } =
            board.rules().view();
        let waste = board.waste();
        let row = waste.iter().copied().chain(board.stock().into_iter().rev());
        let redeals_left = board.rules().redeals_left(board.redeals());
        Self {
            runs: Column::ALL.map(|column| board.face_up(column).into_iter().flatten().collect()),
            face_down: Column::ALL.map(|column| board.face_down(column).len() as u8),
            home: Card::all().filter(|&card| Some(card) <= board.foundation(card.suit())).collect(),
            talon: Talon::new(row, waste.len(), Turning::new(draw, stock), redeals_left),
            worry_back,
        }
    }

    pub(crate) fn run(&self, column: Column) -> CardSet {
        self.runs[column.index()]
    }

    /// How many cards lie face down in the pile.
    pub(crate) fn depth(&self, column: Column) -> u8 {
        self.face_down[column.index()]
    }

    pub(crate) fn is_won(&self) -> bool {
        self.home == CardSet::ALL
    }

    /// The cards that are face down in a pile, or in the talon and not yet shown.
    pub(crate) fn unseen(&self) -> CardSet {
        !(self.gather(|run, _| run) | self.home | self.talon.seen())
    }

    /// Tells apart the positions of one search, where the piles and the foundations imply which
    /// cards are in the talon.
    pub(crate) fn hash(&self) -> u64 {
        let words = self.runs.iter().chain([&self.home]).map(|cards| cards.bits());
        words.fold(u64::from(self.talon.phase()) << 32, |hash, word| {
            let product = u128::from(hash ^ word ^ 1 << 63) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    /// The union of a set for each pile, made from its run and its number of face-down cards.
    pub(crate) fn gather(&self, part: impl Fn(CardSet, u8) -> CardSet) -> CardSet {
        (0..PILES).fold(CardSet::EMPTY, |all, i| all | part(self.runs[i], self.face_down[i]))
    }

    /// The uncovered cards of the piles.
    pub(crate) fn tops(&self) -> CardSet {
        self.gather(|run, _| run.lowest())
    }

    /// The cards that lie directly on a face-down card.
    pub(crate) fn lids(&self) -> CardSet {
        self.gather(|run, depth| if depth > 0 { run.highest() } else { CardSet::EMPTY })
    }

    /// The cards other than kings that lie at the bottom of a pile: moving one empties it.
    pub(crate) fn floors(&self) -> CardSet {
        self.gather(|run, depth| if depth == 0 { run.highest() } else { CardSet::EMPTY })
            - CardSet::KINGS
    }

    /// The cards that lie directly on one that could otherwise go home.
    pub(crate) fn in_the_way(&self) -> CardSet {
        let due = self.due_home();
        self.gather(|run, _| (run & due).children() & run)
    }

    /// The next card for each foundation.
    pub(crate) fn due_home(&self) -> CardSet {
        self.home.next_home()
    }

    /// The cards that are due home, and that no card still in play could need to lie on.
    pub(crate) fn safely_home(&self) -> CardSet {
        self.due_home() - ((!self.home).parents() - CardSet::ACES_AND_TWOS)
    }

    pub(crate) fn empty_piles(&self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(|&c| self.run(c).is_empty() && self.depth(c) == 0)
    }

    /// The cards that some pile would take.
    pub(crate) fn accepted(&self) -> CardSet {
        self.tops().children()
            | self.empty_piles().next().map_or(CardSet::EMPTY, |_| CardSet::KINGS)
    }

    /// Calls `visit` with each move of `card` onto a pile. Empty piles are alike, so a king is
    /// offered only one.
    pub(crate) fn moves_to_piles(&self, card: Card, from: Place, mut visit: impl FnMut(Move)) {
        let mut onto = |column| visit(Move::Card { card, from, to: Place::Pile(column) });
        if CardSet::KINGS.contains(card) {
            self.empty_piles().take(1).for_each(onto);
        } else {
            let parents = CardSet::from(card).parents() & self.tops();
            parents.iter().for_each(|parent| onto(self.column_of(parent)));
        }
    }

    /// The pile where a face-up card lies. A sum, because a search would mispredict its branch.
    pub(crate) fn column_of(&self, card: Card) -> Column {
        debug_assert!(self.runs.iter().any(|run| run.contains(card)));
        let index: usize = (0..PILES).map(|i| i * usize::from(self.runs[i].contains(card))).sum();
        Column::ALL[index]
    }

    /// Imagines a card move, with the draws that it needs. A face-down card that it uncovers
    /// stays face down: the answer is the pile where it lies.
    pub(crate) fn imagine(&mut self, card: Card, from: Place, to: Place) -> Option<Column> {
        let (mut moved, mut uncovered) = (CardSet::from(card), None);
        match from {
            Place::Waste => self.talon.take(card),
            Place::Foundation => self.home.remove(card),
            Place::Pile(column) => {
                moved = self.run(column).up_to(card);
                self.runs[column.index()] = self.run(column) - moved;
                uncovered =
                    (self.run(column).is_empty() && self.depth(column) > 0).then_some(column);
            }
        }
        match to {
            Place::Pile(column) => self.runs[column.index()] = self.run(column) | moved,
            _ => self.home |= moved,
        }
        uncovered
    }
}
