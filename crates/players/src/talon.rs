//! The stock and the waste, as a player remembers them.

use winnable_state::{Card, CardSet, Move, Rules, STOCK_CARDS, StockRule};

/// Stands in the row for a card that has not been shown. As a bit, it is in no [`CardSet`].
const UNSEEN: u8 = 63;

/// For each n, the set of every nth place of a row: n − 1, 2n − 1, and so on.
const EVERY_NTH: [u64; STOCK_CARDS + 1] = {
    let (mut table, mut n) = ([0; STOCK_CARDS + 1], 1);
    while n <= STOCK_CARDS {
        table[n] = (((1 << (STOCK_CARDS / n * n)) - 1) / ((1 << n) - 1)) << (n - 1);
        n += 1;
    }
    table
};

/// The waste from the bottom up, then the stock in the order that it is turned:
///
/// ```text
///  7C 2D KS | ?? ?? ?? ??
///        ^ playable
/// ```
///
/// A draw moves the bar to the right, and a redeal moves it back to the start. Unseen cards, if
/// there are any, are the next to be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Talon {
    /// Each card's [`Card::index`]. The places from `len` on hold [`UNSEEN`].
    row: [u8; STOCK_CARDS],
    /// The cards of the row that have been shown.
    seen: CardSet,
    len: u8,
    in_waste: u8,
    draw: u8,
    is_ring: bool,
    /// `None` if they cannot run out.
    redeals_left: Option<u8>,
}

impl Talon {
    /// The talon with these cards in its row, where `None` is a card not shown.
    pub(crate) fn new(
        cards: impl Iterator<Item = Option<Card>>,
        in_waste: usize,
        rules: Rules,
        redeals_made: u32,
    ) -> Self {
        let (mut row, mut seen, mut len) = ([UNSEEN; STOCK_CARDS], CardSet::EMPTY, 0);
        for (place, card) in row.iter_mut().zip(cards) {
            *place = card.map_or(UNSEEN, |card| card.index() as u8);
            seen = seen | card.into_iter().collect();
            len += 1;
        }
        // A player that has seen the cards redeals only to take one, so it never needs more
        // redeals than there are cards.
        let redeals_left = rules.passes().map(|passes| passes - 1 - redeals_made);
        let redeals_left = redeals_left.filter(|&left| left <= len.into()).map(|left| left as u8);
        let is_ring = rules.stock() == StockRule::Ring;
        Self { row, seen, len, in_waste: in_waste as u8, draw: rules.draw(), is_ring, redeals_left }
    }

    pub(crate) fn len(&self) -> usize {
        self.len.into()
    }

    pub(crate) fn in_waste(&self) -> usize {
        self.in_waste.into()
    }

    pub(crate) fn draw(&self) -> usize {
        self.draw.into()
    }

    /// The redeals left, if they could run out.
    pub(crate) fn redeals_left(&self) -> Option<u8> {
        self.redeals_left
    }

    fn card(&self, place: usize) -> Option<Card> {
        Card::from_index((*self.row.get(place)?).into())
    }

    /// The playable card.
    pub(crate) fn top(&self) -> Option<Card> {
        self.card(self.in_waste().checked_sub(1)?)
    }

    /// The cards that have been shown.
    pub(crate) fn seen(&self) -> CardSet {
        self.seen
    }

    pub(crate) fn has_unseen(&self) -> bool {
        self.in_waste < self.len && self.row[self.in_waste()] == UNSEEN
    }

    /// Whether any card can be played at any time, so that their order means nothing.
    pub(crate) fn is_open(&self) -> bool {
        self.draw == 1 && self.redeals_left.is_none()
    }

    /// Whether a trip through the stock costs nothing, as it leads back to the same waste.
    pub(crate) fn comes_round(&self) -> bool {
        self.is_ring || (self.redeals_left.is_none() && self.in_waste.is_multiple_of(self.draw))
    }

    /// The draw or the redeal, if either is legal.
    pub(crate) fn turn(&self) -> Option<Move> {
        if self.in_waste < self.len || (self.is_ring && self.len > 0) {
            Some(Move::Draw)
        } else {
            (self.len > 0 && self.redeals_left != Some(0)).then_some(Move::Redeal)
        }
    }

    /// The draws that finish the pass under way and then make a whole one. In a ring, the draws
    /// until the same cards come up again.
    pub(crate) fn draws_in_a_trip(&self) -> usize {
        let (len, draw) = (self.len(), self.draw());
        match (self.is_ring, self.in_waste()) {
            (true, _) => len / self.ring_stride(),
            (false, 0) => len.div_ceil(draw),
            (false, in_waste) => (len - in_waste).div_ceil(draw) + len.div_ceil(draw),
        }
    }

    /// The cards known to come to the top of the waste by drawing and redealing alone.
    pub(crate) fn within_reach(&self) -> CardSet {
        let places = if self.has_unseen() || self.len == 0 {
            self.top_place()
        } else if self.is_ring {
            self.places_round_the_ring()
        } else if self.redeals_left == Some(0) {
            self.places_in_this_pass()
        } else {
            self.places_in_this_pass() | self.places_drawn_from(0)
        };
        self.cards_at(places)
    }

    /// The cards that a whole pass would bring to the top of the waste, were none taken.
    pub(crate) fn in_every_pass(&self) -> CardSet {
        self.cards_at(self.places_drawn_from(0))
    }

    /// Draws and redeals until a card [within reach](Self::within_reach) is on top, and takes it.
    pub(crate) fn take(&mut self, card: Card) {
        let find = |row: &[u8]| row.iter().position(|&index| usize::from(index) == card.index());
        let mut place = find(&self.row).expect("the card is in the talon");
        if self.is_ring && self.top() != Some(card) {
            let (len, drawn) = (self.len(), self.draw().min(self.len()));
            self.row[..len].rotate_left((place + 1 + len - drawn) % len);
            place = drawn - 1;
        } else if let Some(left) = self.redeals_left
            && self.places_in_this_pass() >> place & 1 == 0
        {
            self.redeals_left = Some(left - 1);
        }
        self.row.copy_within(place + 1.., place);
        self.row[STOCK_CARDS - 1] = UNSEEN;
        self.seen.remove(card);
        self.len -= 1;
        self.in_waste = place as u8;
    }

    /// Tells apart talons with the same cards, where the difference bears on what can be played.
    pub(crate) fn phase(&self) -> u32 {
        let redeals = self.redeals_left.unwrap_or(0);
        if self.is_open() {
            0
        } else {
            u32::from_le_bytes([self.in_waste, self.row[0], redeals, 0])
        }
    }

    // A set of places is a word, with bit n for place n of the row.

    fn top_place(&self) -> u32 {
        (1 << self.in_waste) >> 1
    }

    fn places_in_this_pass(&self) -> u32 {
        self.top_place() | self.places_drawn_from(self.in_waste)
    }

    /// The last place of each draw, from `start` to the end of the row.
    fn places_drawn_from(&self, start: u8) -> u32 {
        let end = 1_u32 << self.len;
        (EVERY_NTH[self.draw()] << start) as u32 & (end - 1) | end >> 1
    }

    fn places_round_the_ring(&self) -> u32 {
        let stride = self.ring_stride();
        let early = (stride - self.in_waste() % stride) % stride;
        (EVERY_NTH[stride] >> early) as u32 & ((1 << self.len) - 1)
    }

    /// The distance between the places that come up as a ring goes round and round: the greatest
    /// common divisor of its length and a draw's.
    fn ring_stride(&self) -> usize {
        let (mut a, mut b) = (self.len(), self.draw().min(self.len()));
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a.max(1)
    }

    fn cards_at(&self, mut places: u32) -> CardSet {
        if places == (1 << self.len) - 1 {
            return self.seen;
        }
        let mut bits = 0;
        while places != 0 {
            bits |= 1 << self.row[places.trailing_zeros() as usize];
            places &= places - 1;
        }
        CardSet::from_bits(bits)
    }
}
