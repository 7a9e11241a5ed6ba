//! Move ordering: a linear score over features of the move. It decides how soon a win is found,
//! and nothing else. `scripts/fit-order.sh` fits the weights.

use arrayvec::ArrayVec;
use winnable_state::Card;
use winnable_state::packed::bits::{self, Cards};
use winnable_state::packed::{Layout, Position, Reach, Stock};

use crate::moves::{Moves, Openings};

/// Features that a card has or lacks. [`Features::new`] lists them.
pub const TRAITS: usize = 8;
/// Features that are counted. [`Features::score`] lists them.
pub const MEASURES: usize = 7;

/// The weights of one kind of move: of its traits, and of its measures.
pub type Row = ([i64; TRAITS], [i32; MEASURES]);

/// For each [`phase`], the rows for exposed, stock and other cards, each to a pile and then home.
pub type Weights = [[Row; 6]; 6];

/// The states of the stock that call for different play: no ordered card; no limit; redeals left;
/// the last pass; and the last two again at draw 1.
#[inline(always)]
const fn phase(layout: &Layout, stock: Stock) -> usize {
    let by_ones = if layout.rules().draw() == 1 { 2 } else { 0 };
    match stock.redeals() {
        _ if stock.is_empty() => 0,
        Stock::UNLIMITED => 1,
        0 => 3 + by_ones,
        _ => 2 + by_ones,
    }
}

/// Seeded noise on the scores, so that each attempt goes its own way. The default is silent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    state: u64,
    range: u64,
}

impl Noise {
    /// Makes it about as large as the gap between a good move's score and a poor one's.
    pub const fn turn_on(&mut self) {
        self.range = 400;
    }

    #[inline(always)]
    const fn next(&mut self) -> i32 {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.state >> 32) * self.range) >> 32) as i32
    }
}

/// The moves still to try. Each is its score, above a bit for going home, above six for the card.
#[derive(Debug, Default)]
pub struct Queue(ArrayVec<i32, 48>);

impl Queue {
    /// Scores `moves` and adds them.
    #[inline(always)]
    pub fn fill(&mut self, moves: Moves, features: &Features, noise: &mut Noise) {
        for card in bits::each(moves.to_pile) {
            self.0.push((features.score(card, false) + noise.next()) << 7 | card.index() as i32);
        }
        for card in bits::each(moves.to_home) {
            self.0
                .push((features.score(card, true) + noise.next()) << 7 | 64 | card.index() as i32);
        }
    }

    /// Adds the only move of `moves`, if it has one.
    #[inline(always)]
    pub fn fill_unscored(&mut self, moves: Moves) {
        if let Some(card) = bits::each(moves.to_pile | moves.to_home).next() {
            self.0.push(i32::from(moves.to_home != 0) << 6 | card.index() as i32);
        }
    }

    /// Takes out the best move: its card, and whether that goes home.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Card, bool)> {
        let (at, _) = self.0.iter().enumerate().max_by_key(|&(_, &entry)| entry)?;
        let best = self.0.swap_remove(at);
        Some((bits::lowest(1 << (best & 63)), best & 64 != 0))
    }
}

/// What the features of one position's moves are read from.
pub struct Features<'a> {
    layout: &'a Layout,
    position: &'a Position,
    openings: &'a Openings,
    rows: &'a [Row; 6],
    reach: Reach,
    /// The cards with each trait, for moves to a pile and for moves home.
    traits: [[Cards; TRAITS]; 2],
    /// The parents that an exposed card is waiting for.
    wanted: Cards,
    /// The cards that cannot go home until one that is face down has.
    held_back: Cards,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(
        layout: &'a Layout,
        weights: &'a Weights,
        position: &'a Position,
        openings: &'a Openings,
        reach: Reach,
    ) -> Self {
        let &Position { waiting, exposed, placed, home, reserve, .. } = position;
        let stock = waiting & layout.dealt_to_stock();
        let (face_down, in_hand) = (waiting & !exposed & !stock, stock | reserve);
        let parents_of = |cards| bits::parents(bits::either_twin(cards));
        let wanted = parents_of(exposed & !openings.open);
        let held_back = bits::higher_in_suit(face_down);
        let to_pile = [
            wanted,
            parents_of(wanted & in_hand & !openings.open),
            bits::twins(face_down),
            bits::twins(exposed),
            bits::twins(placed | home),
            held_back,
            bits::children(bits::either_twin(face_down)),
            parents_of(face_down),
        ];
        let to_home = [
            wanted,
            parents_of(exposed),
            parents_of(waiting),
            bits::twins(exposed | placed),
            bits::predecessors(exposed),
            bits::predecessors(placed),
            bits::predecessors(face_down),
            bits::predecessors(reach.all),
        ];
        let rows = &weights[phase(layout, position.stock)];
        Self {
            layout,
            position,
            openings,
            rows,
            reach,
            traits: [to_pile, to_home],
            wanted,
            held_back,
        }
    }

    /// The move's score: higher is tried first.
    #[inline(always)]
    fn score(&self, card: Card, goes_home: bool) -> i32 {
        let Self { layout, position, openings, .. } = *self;
        let (bit, to) = (bits::of(card), usize::from(goes_home));
        let count = |cards: Cards| cards.count_ones() as i32;
        let any = |cards: Cards| i32::from(cards != 0);
        let rank = i32::from(card.rank().number()) - 7;
        let laid = count(openings.chain(position, card, goes_home)) / 2;
        let (from, measures) = if bit & position.exposed != 0 {
            let (under, beneath) = (layout.under(card), layout.beneath(card));
            let playable = any(under & (openings.open | openings.next));
            let free = count(beneath & !self.held_back);
            (0, [1, rank, laid, count(beneath), playable, any(under & self.wanted), free])
        } else if bit & position.waiting != 0 {
            let place = position.stock.place_of(layout, card) as i32;
            let drawn = place + 1 - position.stock.cursor() as i32;
            let redeals = any(bit & !self.reach.free);
            (2, [1, rank, laid, place, drawn.max(0), i32::from(drawn == 0), redeals])
        } else {
            (4, [1, rank, laid, 0, 0, 0, 0])
        };
        let (trait_weights, measure_weights) = &self.rows[from + to];
        let has =
            self.traits[to].iter().map(|cards| ((cards >> card.index() & 1) as i64).wrapping_neg());
        let traits: i64 = has.zip(trait_weights).map(|(has, weight)| has & weight).sum();
        traits as i32
            + measures.iter().zip(measure_weights).map(|(m, weight)| m * weight).sum::<i32>()
    }
}
