//! Move generation, for all cards at once.

use winnable_state::Card;
use winnable_state::packed::bits::{self, ALL, Cards, FIRST_TWINS};
use winnable_state::packed::{Cpu, Layout, Position, Reach, Stock};

use crate::reserve::{classes_to_lay, open_pairs, pullable, slots_on_demand};
use crate::step::Step;

/// A set of moves, as the cards that go onto a pile and the cards that go home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub to_pile: Cards,
    pub to_home: Cards,
}

impl Moves {
    pub const ALL: Self = Self { to_pile: ALL, to_home: ALL };

    #[inline(always)]
    pub const fn and(self, other: Self) -> Self {
        Self { to_pile: self.to_pile & other.to_pile, to_home: self.to_home & other.to_home }
    }

    /// The moves of these cards only.
    #[inline(always)]
    pub const fn of(self, cards: Cards) -> Self {
        Self { to_pile: self.to_pile & cards, to_home: self.to_home & cards }
    }

    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.to_pile.count_ones() + self.to_home.count_ones()
    }
}

/// What a position offers: the masks that its moves are read from.
#[derive(Clone, Copy, Debug)]
pub struct Openings {
    /// The classes that have a slot now.
    pub slots: Cards,
    /// Those, and the classes that can be given one.
    pub open: Cards,
    /// The cards that can be laid, and those of them that would only be lent.
    pub layable: Cards,
    pub lendable: Cards,
    /// The card that each foundation takes next, once it has pulled what it can from the reserve.
    pub next: Cards,
    /// The cards of open pairs that could be pulled.
    pub pullable_pairs: Cards,
}

impl Openings {
    #[inline(always)]
    pub fn new(position: &Position, loose: bool) -> Self {
        let slots = position.slots();
        let lendable = if loose { position.home & !position.placed } else { 0 };
        let layable = lendable | position.reserve & !position.placed;
        // A loose game has already sent home whatever it can from the reserve.
        let pullable = if loose { position.home } else { pullable(position) };
        let (open, next) = (slots_on_demand(slots, layable), bits::next_home(pullable));
        Self {
            slots,
            open,
            layable,
            lendable,
            next,
            pullable_pairs: pullable & open_pairs(position),
        }
    }

    /// The legal moves: to a pile of those among `movers`, and home of any card.
    #[inline(always)]
    pub const fn moves(&self, position: &Position, reach: Reach, movers: Cards) -> Moves {
        let to_home = (position.face_up() & Position::bare(self.open) | reach.all) & self.next;
        // Laying the other twin to bare a card of an open pair is no better than pulling it.
        let from_pairs = self.pullable_pairs & Position::bare(self.slots);
        Moves { to_pile: movers & self.open, to_home: to_home | from_pairs }
    }

    /// The classes that need a slot: for `movers` to go onto a pile, or to bare a card that is next.
    #[inline(always)]
    pub const fn needs(&self, position: &Position, movers: Cards) -> Cards {
        let to_bare = position.face_up() & self.next | self.pullable_pairs;
        bits::either_twin(movers | bits::children(to_bare))
    }

    /// The classes in which a card must be laid for one of [`Openings::moves`].
    #[inline(always)]
    pub const fn chain(&self, position: &Position, card: Card, goes_home: bool) -> Cards {
        let card = bits::of(card);
        let needs_slot = if goes_home { bits::children(card & position.face_up()) } else { card };
        classes_to_lay(needs_slot, self.slots)
    }

    /// The ways to make one of [`Openings::moves`]. If pairs may stay open there is just one, and
    /// otherwise one for each choice of twins. A card that can be lent is preferred to its twin.
    #[inline(always)]
    pub fn steps(
        &self,
        position: &Position,
        card: Card,
        goes_home: bool,
        opens_pairs: bool,
    ) -> impl Iterator<Item = Step> + use<> {
        let preferred = self.lendable | self.layable & !bits::twins(self.lendable);
        let usable = preferred & self.chain(position, card, goes_home);
        let choices =
            if opens_pairs { 0 } else { bits::both_twins(usable & position.reserve) & FIRST_TWINS };
        let subsets = std::iter::successors(Some(choices), move |&set| {
            (set != 0).then(|| (set - 1) & choices)
        });
        subsets.map(move |seconds| Step {
            card,
            goes_home,
            opens_pairs,
            laid: bits::one_per_class(usable) ^ (seconds * 3),
        })
    }
}

/// Whether taking a stock card leaves all the others as easy to reach as they were: at draw 1, and
/// in the last pass, where the draws to come are fixed.
#[inline(always)]
pub const fn taking_keeps_order(layout: &Layout, stock: Stock) -> bool {
    stock.redeals() == 0 || layout.rules().draw() == 1
}

/// The moves worth trying when `safe` stock cards lie on the way through a limited pass. If taking
/// them keeps the order, there is no reason to draw past one, or to do anything else while one tops
/// the waste.
#[inline(always)]
pub fn stop_at_safe_card(
    cpu: impl Cpu,
    layout: &Layout,
    stock: Stock,
    reach: Reach,
    safe: Cards,
) -> Moves {
    if stock.redeals() == Stock::UNLIMITED || !taking_keeps_order(layout, stock) {
        return Moves::ALL;
    }
    match bits::each(safe & reach.free).map(|card| stock.place_of(layout, card)).min() {
        None => Moves::ALL,
        Some(place) if place < stock.cursor() => {
            Moves { to_pile: 0, to_home: stock.cards_at(cpu, layout, 1 << place) }
        }
        Some(place) => {
            Moves::ALL.of(!reach.all | reach.free & stock.cards_at(cpu, layout, (2 << place) - 1))
        }
    }
}
