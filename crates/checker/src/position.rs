//! The positions and moves of Klondike and of the easier games.

use winnable_state::{Card, CardSet, Game, PILES};

use crate::Layout;
use crate::cards::{KINGS, above, children, class, count, due, parents};
use crate::stock::Turn;

/// A position. The real game has no spare card and no endless class, and is not loose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The cards that are still where they were dealt, in a pile or in the stock.
    pub waiting: CardSet,
    /// Those of them that are face up in a pile: one in each pile that has any.
    pub exposed: CardSet,
    /// The cards that lie on a parent, or are kings that fill a pile. Which parent is not recorded.
    pub placed: CardSet,
    /// The cards that may be played at any time. Of two spare twins, one may be laid without saying
    /// which: the pair is *open*, and is written as both spare, and the first placed as well.
    pub spare: CardSet,
    /// The cards on the foundations. One that is placed as well is *lent*.
    pub home: CardSet,
    /// The classes that always have a slot.
    pub endless: CardSet,
    /// How far the stock has been turned.
    pub turn: Turn,
    /// Whether a card that is home may be lent as a parent, and stay home while it is.
    pub loose: bool,
}

/// A card, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To its foundation.
    Home(Card),
    /// To a parent, or to an empty pile.
    Place(Card),
}

impl Position {
    /// The start position, in the real game.
    pub fn new(game: &Game) -> Self {
        let piles = || game.piles().iter();
        let exposed: CardSet = piles().filter_map(|pile| pile.face_up().first().copied()).collect();
        let face_up: CardSet = piles().flat_map(|pile| pile.face_up()).copied().collect();
        let is_home =
            |card: &Card| Some(card.rank()) <= game.foundation(card.suit()).map(Card::rank);
        let (placed, home) = (face_up - exposed, Card::all().filter(is_home).collect());
        // A limit too large to count is taken as none, which only makes the game easier.
        let redeals = game.rules().passes().map(|passes| passes - 1 - game.redeals());
        let redeals = redeals.and_then(|left| left.try_into().ok()).unwrap_or(Turn::UNLIMITED);
        Self {
            waiting: CardSet::ALL - placed - home,
            exposed,
            placed,
            spare: CardSet::EMPTY,
            home,
            endless: CardSet::EMPTY,
            turn: Turn { cursor: game.waste().len() as u8, redeals },
            loose: false,
        }
    }

    /// Whether no card is left face down or in the stock. Every win passes through such a position.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.waiting == self.exposed
    }

    /// The moves to try: first those home and then the others, by their cards' numbers.
    #[inline]
    pub fn moves(&self, layout: &Layout) -> impl Iterator<Item = Move> + use<> {
        let dealt = self.exposed | self.reach(layout);
        let is_top = |&card: &Card| (above(card.into()) & self.home).is_empty();
        let comes_down = layout.worry_back && !self.loose;
        let tops = self.home.iter().filter(|card| comes_down && is_top(card)).collect();
        // Either twin of an open pair may go as the laid one, if that is bare. If not, it is pulled.
        let open = (self.placed & self.spare).iter().filter(|&card| self.is_bare(card));
        let laid =
            open.map(class).fold(self.placed - self.spare - self.home, |all, pair| all | pair);
        (dealt | laid).iter().map(Move::Home).chain((dealt | tops).iter().map(Move::Place))
    }

    /// The stock cards that drawing can make playable (lemma: reach).
    #[inline]
    pub fn reach(&self, layout: &Layout) -> CardSet {
        let left = (self.waiting & layout.stock).len();
        let in_order = layout.order.iter().copied().filter(|&card| self.waiting.contains(card));
        let is_reached = |cursor| self.turn.draw_to(layout, left, cursor).is_some();
        in_order.zip(1..).filter_map(|(card, cursor)| is_reached(cursor).then_some(card)).collect()
    }

    /// Moves a playable card, if there is room. Spare and home cards move only as far as this one
    /// needs them to (lemma: lazy).
    #[inline]
    pub fn play(&self, layout: &Layout, step: Move) -> Option<Self> {
        let mut next = *self;
        match step {
            Move::Home(card) => {
                let pulled = layout.lower[card.index()] - self.home;
                (pulled - self.spare).is_empty().then_some(())?;
                pulled.iter().for_each(|card| next.pull(card));
                next.choose(card);
                if (next.exposed | next.placed).contains(card) {
                    next.make_room(children(class(card)))?;
                }
                next.take(layout, card)?;
                next.home.insert(card);
            }
            Move::Place(card) => {
                next.make_room(class(card))?;
                next.take(layout, card)?;
                next.placed.insert(card);
            }
        }
        next.tidy();
        Some(next)
    }

    /// How many more cards of a class could be placed (lemma: slots).
    #[inline]
    pub(crate) fn slots(&self, class: CardSet) -> isize {
        // No card at all, as the children of an ace, is as good as an endless class.
        if (class - self.endless).is_empty() {
            isize::MAX
        } else if (class - KINGS).is_empty() {
            PILES as isize - (self.exposed | ((self.placed & KINGS) - self.endless)).len() as isize
        } else {
            count(parents(class), self.exposed | self.placed) - count(class, self.placed)
        }
    }

    /// Whether a face-up card has nothing on it, or can pass it to its twin.
    #[inline]
    pub(crate) fn is_bare(&self, card: Card) -> bool {
        self.slots(children(class(card))) > 0
    }

    /// Gives a class a slot if it has none, by lending a parent or else by laying a spare one.
    #[inline]
    fn make_room(&mut self, mut class: CardSet) -> Option<()> {
        let start = *self;
        while start.slots(class) <= 0 {
            class = parents(class);
            let lendable = if start.loose { start.home } else { CardSet::EMPTY };
            let first_of = |cards: CardSet| ((cards & class) - start.placed).iter().next();
            self.lay(first_of(lendable).or(first_of(start.spare))?);
        }
        Some(())
    }

    /// Places a card that is not yet placed. If it is the first of two spare twins, they are open.
    #[inline]
    pub(crate) fn lay(&mut self, card: Card) {
        self.placed.insert(card);
        if !self.is_open(card) {
            self.spare -= class(card) & self.placed;
        }
    }

    /// Whether a card is one of an open pair.
    #[inline]
    pub(crate) fn is_open(&self, card: Card) -> bool {
        count(class(card), self.spare) == 2 && count(class(card), self.placed) == 1
    }

    /// If a card is one of an open pair, makes it the one that was laid.
    #[inline]
    pub(crate) fn choose(&mut self, card: Card) {
        if self.is_open(card) {
            self.placed = (self.placed - class(card)) | card.into();
            self.spare.remove(card);
        }
    }

    /// Sends a spare card home. If it is one of an open pair, its twin is the one that was laid.
    #[inline]
    fn pull(&mut self, card: Card) {
        self.choose(card.twin());
        self.spare.remove(card);
        self.home.insert(card);
    }

    /// Takes a playable card from wherever it is.
    #[inline]
    pub(crate) fn take(&mut self, layout: &Layout, card: Card) -> Option<()> {
        let stock = self.waiting & layout.stock;
        if stock.contains(card) {
            let place = (stock & layout.before[card.index()]).len() as u8;
            self.turn =
                Turn { cursor: place, ..self.turn.draw_to(layout, stock.len(), place + 1)? };
        } else if let Some(under) = layout.under[card.index()]
            && self.exposed.contains(card)
        {
            self.exposed.insert(under);
        }
        let Self { waiting, exposed, placed, spare, home, .. } = self;
        [waiting, exposed, placed, spare, home].into_iter().for_each(|cards| cards.remove(card));
        Some(())
    }

    /// In a loose game, sends home every spare card that is due, and lends only what is lain on
    /// (lemma: loose).
    #[inline]
    pub fn tidy(&mut self) {
        if !self.loose {
            return;
        }
        while let Some(card) = (self.spare & due(self.home)).iter().next() {
            self.choose(card);
            self.spare.remove(card);
            self.home.insert(card);
        }
        self.placed -= self.home;
        for card in self.home.iter() {
            if self.slots(children(class(card))) < 0 {
                self.placed.insert(card);
            }
        }
    }
}
