//! What the numberings share: start orders, shuffles, layouts, and one generator.

use std::array::from_fn;

use winnable_state::{Card, Deal, Rank, Suit};

/// For each card of the dealing order, its place in a pack.
pub(crate) type Layout = [u8; 52];

/// 52 cards in a program's own order.
#[derive(Clone, Copy)]
pub(crate) struct Pack(pub [Card; 52]);

impl Pack {
    /// The four aces, then the four twos, and so on. `suits` is four letters.
    pub const fn by_rank(suits: &[u8; 4]) -> Self {
        Self::sorted(suits, 4, 1)
    }

    /// One suit from ace to king, then the next.
    pub const fn by_suit(suits: &[u8; 4]) -> Self {
        Self::sorted(suits, 1, 13)
    }

    const fn sorted(suits: &[u8; 4], rank_stride: usize, suit_stride: usize) -> Self {
        let mut cards = [Card::new(Rank::ACE, Suit::Clubs); 52];
        let mut i = 0;
        while i < 52 {
            let rank = Rank::new((i / rank_stride % 13) as u8 + 1).expect("it is from 1 to 13");
            let suit = Suit::from_char(suits[i / suit_stride % 4] as char).expect("a suit letter");
            cards[i] = Card::new(rank, suit);
            i += 1;
        }
        Self(cards)
    }

    /// The descending shuffle. `below(m)` picks a place below `m`.
    pub fn shuffle(mut self, mut below: impl FnMut(u32) -> u32) -> Self {
        for m in (2..=52).rev() {
            self.0.swap(m as usize - 1, below(m) as usize);
        }
        self
    }

    /// Exchanges each card in turn with any card, so many times over.
    pub fn sweep(mut self, times: usize, mut random: impl FnMut() -> u32) -> Self {
        for place in (0..52).cycle().take(52 * times) {
            self.0.swap(place, random() as usize % 52);
        }
        self
    }

    /// Deals from the first card on.
    pub fn forward(self) -> Deal {
        Deal::from_cards(&self.0).expect("exchanges keep a pack whole")
    }

    /// Deals from the last card back.
    pub fn backward(mut self) -> Deal {
        self.0.reverse();
        self.forward()
    }

    /// Deals by a table.
    pub fn lay_out(self, layout: &Layout) -> Deal {
        Self(from_fn(|k| self.0[usize::from(layout[k])])).forward()
    }

    /// The inverse of [`Self::lay_out`].
    pub fn gather(deal: &Deal, layout: &Layout) -> Self {
        let mut cards = *deal.cards();
        for (&place, &card) in layout.iter().zip(deal.cards()) {
            cards[usize::from(place)] = card;
        }
        Self(cards)
    }
}

/// The way that a stock runs through a pack, from the place of the card turned first.
pub(crate) enum Stock {
    UpFrom(u8),
    DownFrom(u8),
}

/// The piles of a pack that holds all of pile 1, then all of pile 2, and so on.
pub(crate) const PILE_BY_PILE: [&[u8]; 7] = [
    &[0],
    &[1, 2],
    &[3, 4, 5],
    &[6, 7, 8, 9],
    &[10, 11, 12, 13, 14],
    &[15, 16, 17, 18, 19, 20],
    &[21, 22, 23, 24, 25, 26, 27],
];

/// A layout from the places of each pile's cards, bottom to top.
pub(crate) const fn layout(piles: [&[u8]; 7], stock: Stock) -> Layout {
    let mut places = [0; 52];
    let (mut k, mut row, mut pile) = (0, 0, 0);
    while k < 28 {
        places[k] = piles[pile][row];
        (row, pile) = if pile == 6 { (row + 1, row + 1) } else { (row, pile + 1) };
        k += 1;
    }
    while k < 52 {
        places[k] = match stock {
            Stock::UpFrom(first) => first + (k - 28) as u8,
            Stock::DownFrom(first) => first - (k - 28) as u8,
        };
        k += 1;
    }
    places
}

/// The linear congruential generator behind `rand` in Microsoft's C library.
pub(crate) struct MicrosoftLcg(pub u32);

impl MicrosoftLcg {
    /// The high half of the next state.
    pub const fn next_16_bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(214_013).wrapping_add(2_531_011);
        self.0 >> 16
    }

    /// What `rand` returns.
    pub const fn rand(&mut self) -> u32 {
        self.next_16_bits() & 0x7FFF
    }
}
