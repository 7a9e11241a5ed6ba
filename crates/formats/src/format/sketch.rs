//! A position as a file gives it, and the checks that name the card at fault.

use winnable_state::{Card, CardSet, PILES, Rank, Rules, STOCK_CARDS, Setup, SetupError};

use crate::Content;
use crate::error::Result;
use crate::text::{Span, Token, not_a_card};

/// A card, and where the input names it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed<'a> {
    pub card: Card,
    pub at: Span<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Down,
    Up,
}

pub(super) type SketchPile<'a> = Vec<(Placed<'a>, Face)>;

/// Piles, stock and waste run from the bottom up.
#[derive(Default)]
pub(super) struct Sketch<'a> {
    pub piles: [SketchPile<'a>; PILES],
    pub stock: Vec<Placed<'a>>,
    pub waste: Vec<Placed<'a>>,
    /// Every card on the foundations.
    pub home: Vec<Placed<'a>>,
    pub redeals: u32,
}

impl<'a> Sketch<'a> {
    /// Puts cards on the foundations. The first of each suit stands for those beneath it too.
    pub fn add_foundations(&mut self, cards: &[Placed<'a>]) {
        let mut is_started = [false; 4];
        for &Placed { card, at } in cards {
            if !std::mem::replace(&mut is_started[card.suit().index()], true) {
                let beneath = Rank::all().take_while(|&rank| rank < card.rank());
                self.home.extend(beneath.map(|r| Placed { card: Card::new(r, card.suit()), at }));
            }
            self.home.push(Placed { card, at });
        }
    }

    /// Whether the piles hold 1 to 7 cards and the stock the rest.
    pub fn has_fresh_shape(&self) -> bool {
        self.stock.len() == STOCK_CARDS && self.piles.iter().zip(1..).all(|(p, n)| p.len() == n)
    }

    /// Checks the position. Faults of the whole are reported at `start`.
    pub fn finish(mut self, start: Span<'a>) -> Result<Content> {
        // People leave out the marks of a fresh deal, where everyone knows what is face down.
        if self.has_fresh_shape() && self.piles.iter().flatten().all(|card| card.1 == Face::Up) {
            self.piles.iter_mut().flatten().for_each(|card| card.1 = Face::Down);
        }
        let mut setup = Setup::default();
        setup.foundations = self.foundations()?;
        let in_piles = self.piles.iter().flatten().map(|(placed, _)| placed);
        let mut all: Vec<_> =
            in_piles.chain(&self.stock).chain(&self.waste).chain(&self.home).copied().collect();
        all.sort_by_key(|placed| placed.at.order());
        check_pack(all.iter().copied(), start)?;

        for (pile, cards) in setup.piles.iter_mut().zip(&self.piles) {
            for &(Placed { card, at }, face) in cards {
                match (face, pile.face_up.last()) {
                    (Face::Up, _) => pile.face_up.push(card),
                    (Face::Down, None) => pile.face_down.push(card),
                    (Face::Down, Some(beneath)) => {
                        return Err(at.error(format!(
                            "{card} is face down on the face-up {beneath}: a pile runs from its \
                             face-down cards to its uncovered one"
                        )));
                    }
                }
            }
        }
        setup.stock = self.stock.iter().map(|placed| placed.card).collect();
        setup.waste = self.waste.iter().map(|placed| placed.card).collect();
        setup.redeals = self.redeals;
        // The default rules put no limit of their own on a position.
        match setup.to_game(Rules::default()) {
            Ok(game) => Ok(match game.fresh_deal() {
                Some(deal) => Content::Deal(deal),
                None => Content::Position(Box::new(Setup::from(&game))),
            }),
            Err(fault @ SetupError::BrokenRun { card, .. }) => {
                Err(all.iter().find(|p| p.card == card).map_or(start, |p| p.at).error(fault))
            }
            Err(fault) => Err(start.error(fault)),
        }
    }

    fn foundations(&self) -> Result<[Option<Rank>; 4]> {
        let home: CardSet = self.home.iter().map(|placed| placed.card).collect();
        let mut tops = [None; 4];
        for &Placed { card, at } in &self.home {
            let beneath = Rank::new(card.rank().number() - 1).map(|r| Card::new(r, card.suit()));
            if let Some(beneath) = beneath.filter(|&beneath| !home.contains(beneath)) {
                return Err(at.error(format!(
                    "the foundation has a gap: {card} is on it, but {beneath} is not, so list \
                     every card from the ace up"
                )));
            }
            let top = &mut tops[card.suit().index()];
            *top = Some(card.rank()).max(*top);
        }
        Ok(tops)
    }
}

/// Checks that each card occurs once, and points at the first that occurs again.
pub(super) fn check_pack<'a>(
    cards: impl Iterator<Item = Placed<'a>>,
    start: Span<'_>,
) -> Result<()> {
    let cards: Vec<_> = cards.collect();
    let plain: Vec<_> = cards.iter().map(|placed| placed.card).collect();
    let Err(fault) = winnable_state::Deal::from_cards(&plain) else { return Ok(()) };
    let mut seen = CardSet::EMPTY;
    let Some(again) = cards.iter().find(|placed| !seen.insert(placed.card)) else {
        return Err(start.error(fault));
    };
    let first = cards.iter().find(|placed| placed.card == again.card).unwrap_or(again);
    Err(again.at.error(fault).with_hint(format!("{} is also at {}", again.card, first.at.spot())))
}

/// Reads cards with no marks among them.
pub(super) fn read_cards<'a>(texts: &[Span<'a>]) -> Result<Vec<Placed<'a>>> {
    let card = |(token, at)| match token {
        Token::Card(card) => Some(Ok(Placed { card, at })),
        Token::Vacant => None,
        _ => Some(Err(not_a_card(token, at))),
    };
    texts.iter().flat_map(|text| text.tokens()).filter_map(card).collect()
}

/// Reads places that hold a card or are vacant. Cards are face down in brackets or before a bar,
/// face up after a bar, and else as `unmarked` says.
pub(super) fn read_places<'a>(
    texts: &[Span<'a>],
    mut unmarked: Face,
) -> Result<Vec<Option<(Placed<'a>, Face)>>> {
    let (mut places, mut open, mut has_bar) = (Vec::new(), None, false);
    for (token, at) in texts.iter().flat_map(|text| text.tokens()) {
        match (token, open) {
            (Token::Card(card), Some(_)) => places.push(Some((Placed { card, at }, Face::Down))),
            (Token::Card(card), None) => places.push(Some((Placed { card, at }, unmarked))),
            (Token::Vacant, _) => places.push(None),
            (Token::Open, None) => open = Some(at),
            (Token::Close, Some(_)) => open = None,
            (Token::Bar, None) if !has_bar => {
                places.iter_mut().flatten().for_each(|card| card.1 = Face::Down);
                (unmarked, has_bar) = (Face::Up, true);
            }
            (Token::Open | Token::Close | Token::Bar, _) => {
                let fix = "put the face-down cards in one pair of brackets, or before one bar";
                return Err(at.error(format!("{} is out of place: {fix}", at.quoted())));
            }
            _ => return Err(not_a_card(token, at)),
        }
    }
    match open {
        Some(at) => Err(at.error("this bracket is not closed: close it after the face-down cards")),
        None => Ok(places),
    }
}

pub(super) fn read_pile<'a>(texts: &[Span<'a>], unmarked: Face) -> Result<SketchPile<'a>> {
    Ok(read_places(texts, unmarked)?.into_iter().flatten().collect())
}
