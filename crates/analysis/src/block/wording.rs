//! Puts a refutation into sentences that mention only the named cards.

use winnable_state::packed::turning_order;
use winnable_state::{Card, CardSet, Color, Column, Game, PILES, Rank, SpaceRule, Suit};

use crate::loose::{Lack, Loosened, Refutation, State, unmoved_cards};

/// More dead ends than this are counted, not described.
const MOST_ENDINGS: usize = 3;

pub(super) struct Story<'a> {
    pub game: &'a Game,
    pub cards: CardSet,
    pub loosened: &'a Loosened,
    pub proof: &'a Refutation,
}

/// A dead end: what has moved, and why each card that could move next cannot.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    played: String,
    stuck: Vec<String>,
}

impl Story<'_> {
    pub fn summary(&self) -> String {
        if let Some(sentence) = self.one_pile_block() {
            return sentence;
        }
        let (count, start) = (self.cards.len(), self.loosened.start());
        let subject = match count {
            1 => "This card blocks the game".to_owned(),
            _ => format!("These {count} cards block each other"),
        };
        let given =
            if self.game.cards_home() == 0 { "" } else { " with the foundations as they are" };
        let in_stock = turning_order(self.game).any(|card| self.cards.contains(card));
        let order_is_free = in_stock && start.waiting.is_empty();
        let order = if order_is_free { " and whatever the stock's order" } else { "" };
        format!("{subject}{given}, wherever the others lie{order}.")
    }

    pub fn steps(&self) -> Vec<String> {
        if self.one_pile_block().is_some() {
            return Vec::new();
        }
        let piles = Column::ALL.into_iter().filter_map(|column| self.pile(column));
        piles.chain(self.stock()).chain(self.endings()).collect()
    }

    /// A card that lies on both of its parents and on a lower card of its suit.
    fn one_pile_block(&self) -> Option<String> {
        let top = self.loosened.start().exposed.first()?;
        let column = Column::ALL.into_iter().find(|&c| self.game.pile(c).cards().contains(&top))?;
        let beneath = self.cards & self.game.pile(column).face_down().iter().copied().collect();
        let beneath = beneath - top.into();
        let parents = beneath.iter().filter(|&card| top.fits_on(card)).count();
        let is_whole = self.cards == beneath | top.into();
        (is_whole && parents == 2 && beneath.meets(CardSet::lower_in_suit(top))).then(|| {
            let (beneath, pile) = (the(beneath.iter()), column.number());
            format!("The {top:#} lies on {beneath} in pile {pile}, so it can never move.")
        })
    }

    fn pile(&self, column: Column) -> Option<String> {
        let pile = self.game.pile(column);
        let named = |card: &Card| self.cards.contains(*card);
        let unmoved: Vec<_> = unmoved_cards(pile).rev().filter(named).collect();
        let in_run: Vec<_> = pile.face_up().iter().skip(1).copied().filter(named).collect();
        let mut parts = Vec::new();
        match unmoved[..] {
            [] => {}
            [card] => parts.push(format!("holds the {card:#}")),
            [top, ref rest @ ..] => {
                parts.push(format!("has the {top:#} covering {}", the(rest.iter().copied())));
            }
        }
        if !in_run.is_empty() {
            parts.push(format!("has {} in its run", the(in_run.into_iter())));
        }
        (!parts.is_empty()).then(|| format!("Pile {column} {}.", parts.join(", and ")))
    }

    fn stock(&self) -> Option<String> {
        let waiting = self.loosened.start().waiting;
        let named = turning_order(self.game).zip(1..).filter(|&(c, _)| self.cards.contains(c));
        let describe = |(card, place): (Card, usize)| match waiting.contains(card) {
            true => format!("the {card:#} as card {place}"),
            false if waiting.is_empty() => format!("the {card:#}"),
            false => format!("the {card:#} later"),
        };
        let cards: Vec<_> = named.map(describe).collect();
        let place = match (self.game.waste().is_empty(), waiting.is_empty()) {
            (true, _) => "The stock holds",
            (false, true) => "Stock and waste hold",
            (false, false) => "Counting from the bottom of the waste, the stock holds",
        };
        (!cards.is_empty()).then(|| format!("{place} {}.", list(&cards, "and")))
    }

    fn endings(&self) -> Vec<String> {
        let mut endings: Vec<_> = self.proof.dead_ends.iter().map(|end| self.ending(end)).collect();
        endings.sort();
        endings.dedup();
        let mut steps = Vec::new();
        match &endings[..] {
            [Ending { played, stuck }] if played.is_empty() => {
                steps.extend(stuck.iter().cloned());
                steps.push("So none of them can be the first to move.".to_owned());
            }
            [Ending { played, stuck }] => {
                steps.push(format!("All play with them ends once {played}. Then:"));
                steps.extend(stuck.iter().cloned());
            }
            few if few.len() <= MOST_ENDINGS => {
                let always = |reason: &&String| few.iter().all(|end| end.stuck.contains(reason));
                steps.push(format!("All play with them ends in one of {} ways.", few.len()));
                for (Ending { played, stuck }, way) in few.iter().zip(1..) {
                    let played = if played.is_empty() { "none of them moves" } else { played };
                    steps.push(format!("Way {way}: {played}."));
                    steps.extend(stuck.iter().filter(|reason| !always(reason)).cloned());
                }
                let shared = few.iter().take(1).flat_map(|end| &end.stuck).filter(always);
                steps.extend(shared.map(|reason| format!("In each way, t{}", &reason[1..])));
            }
            many => steps.push(format!(
                "A search of every order of playing them finds {} dead ends and no way through.",
                many.len()
            )),
        }
        steps
    }

    fn ending(&self, end: &State) -> Ending {
        let moved = self.loosened.start().unmoved() - end.unmoved();
        let played = [(moved - end.home, "been laid"), (moved & end.home, "gone up")];
        let played =
            played.into_iter().filter(|(cards, _)| !cards.is_empty()).map(|(cards, how)| {
                format!("{} {} {how}", the(cards.iter()), by_number(cards, "has", "have"))
            });
        let reachable = self.loosened.reachable(end);
        let mut stuck: Vec<_> =
            (end.exposed | reachable).iter().map(|card| self.why_stuck(end, card)).collect();
        let out_of_reach: Vec<_> =
            (end.waiting - reachable).iter().map(|card| format!("the {card:#}")).collect();
        if !out_of_reach.is_empty() {
            let cards = list(&out_of_reach, "or");
            stuck.push(format!("The draws cannot bring {cards} to the top of the waste."));
        }
        Ending { played: played.collect::<Vec<_>>().join(", and "), stuck }
    }

    fn why_stuck(&self, end: &State, card: Card) -> String {
        let waits_for = (CardSet::lower_in_suit(card) & end.unmoved()).first();
        let going_up = match (waits_for, end.next_home(card.suit())) {
            (Some(lower), _) => format!("before the {lower:#}"),
            (None, Some(next)) if next != card => {
                format!("while a lower {} has to hold {}", suit_name(card.suit()), a_child_of(next))
            }
            _ => format!("while it has to hold {}", a_child_of(card)),
        };
        let laying = match self.loosened.lack_if_laid(end, card) {
            Some(lack) => {
                let may_fill = self.game.rules().spaces() == SpaceRule::Any;
                let space = match may_fill && card.rank() != Rank::KING {
                    true => "an empty pile, of which these cards leave none, or ",
                    false => "",
                };
                format!("needs {space}{}", self.missing_parent(end, card, lack))
            }
            None => "finds no place to lie".to_owned(),
        };
        format!("The {card:#} cannot go up {going_up}, and {laying}.")
    }

    /// What `child` needs, and why it cannot have it, up the chain as far as the lack.
    fn missing_parent(&self, end: &State, child: Card, lack: Lack) -> String {
        let Some(parent) = Card::all().find(|&parent| child.fits_on(parent)) else {
            return match end.exposed.len() {
                PILES => "an empty pile: each pile holds one of these cards".to_owned(),
                _ if self.game.rules().spaces() == SpaceRule::Any => {
                    "an empty pile: these cards leave too few".to_owned()
                }
                _ => "an empty pile: these cards, kings included, leave too few".to_owned(),
            };
        };
        let class = CardSet::class_of(parent);
        let is_last = lack == Lack::Parents(parent);
        let (spare, sunk) = (class & self.loosened.spare(end), class & end.sunk);
        let may_return = !is_last && self.game.rules().worry_back();
        let mut causes = Vec::new();
        for (cards, state) in [(end.hidden, "buried"), (end.waiting, "still in the stock")] {
            let cards = cards & class;
            if !cards.is_empty() {
                let verb = by_number(cards, "is", "are");
                causes.push(format!("{} {verb} {state}", the(cards.iter())));
            }
        }
        if !sunk.is_empty() && !may_return {
            let subject = by_number(sunk, "one is", "both are");
            causes.push(format!("{subject} on the foundations with no way back"));
        }
        let lying_ready = class - end.hidden - end.waiting - sunk - spare;
        if !lying_ready.is_empty() || (is_last && !spare.is_empty()) {
            causes.push(format!("one is needed for the other {}", kind(child)));
        }
        if !is_last {
            let mut layable: Vec<_> = spare.iter().map(|card| format!("the {card:#}")).collect();
            layable.extend((may_return && !sunk.is_empty()).then(|| "one brought back".to_owned()));
            let need = self.missing_parent(end, parent, lack);
            causes.push(format!("{} would first need {need}", list(&layable, "or")));
        }
        format!("a {}: {}", kind(parent), causes.join(", and "))
    }
}

/// Such as `red 7` or `black queen`.
fn kind(card: Card) -> String {
    let color = if card.color() == Color::Red { "red" } else { "black" };
    format!("{color} {}", rank_name(card.rank()))
}

fn a_child_of(card: Card) -> String {
    let child = Card::all().find(|child| child.fits_on(card));
    format!("a {}", child.map_or_else(|| "card".to_owned(), kind))
}

fn rank_name(rank: Rank) -> String {
    match rank.number() {
        1 => "ace".to_owned(),
        11 => "jack".to_owned(),
        12 => "queen".to_owned(),
        13 => "king".to_owned(),
        number => number.to_string(),
    }
}

const fn suit_name(suit: Suit) -> &'static str {
    ["club", "diamond", "heart", "spade"][suit.index()]
}

const fn by_number(cards: CardSet, one: &'static str, more: &'static str) -> &'static str {
    if cards.len() == 1 { one } else { more }
}

/// Such as `the 3♦, the 8♣ and the 8♠`.
fn the(cards: impl Iterator<Item = Card>) -> String {
    list(&cards.map(|card| format!("the {card:#}")).collect::<Vec<_>>(), "and")
}

fn list(items: &[String], last_joint: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {last_joint} {last}", most.join(", ")),
        _ => items.concat(),
    }
}
