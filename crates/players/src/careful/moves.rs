//! The moves that a plan may be made of.

use winnable_state::{Card, CardSet, Move, Place};

use crate::view::View;

/// Calls `visit` with each move worth trying, the foundation moves last. A move from the waste
/// stands for the draws before it too, and [`Move::Draw`] is offered only for unseen cards.
pub(super) fn for_each(view: &View, mut visit: impl FnMut(Move)) {
    let in_reach = view.talon.within_reach();
    if let Some(step) = safe(view, in_reach) {
        return visit(step);
    }
    if view.talon.has_unseen() {
        visit(Move::Draw);
    }
    worth_trying(view, in_reach, visit);
}

/// A move to a foundation that costs nothing, so that no other need be tried.
pub(crate) fn safe(view: &View, in_reach: CardSet) -> Option<Move> {
    // Taking a card out of the stock changes what later draws show, unless the talon is open.
    let harmless = if view.talon.is_open() { view.tops() | in_reach } else { view.tops() };
    let card = (harmless & view.safely_home()).iter().next()?;
    Some(Move::Card { card, from: place_of(view, in_reach, card), to: Place::Foundation })
}

fn place_of(view: &View, in_reach: CardSet, card: Card) -> Place {
    match card {
        _ if in_reach.contains(card) => Place::Waste,
        _ if view.home.contains(card) => Place::Foundation,
        _ => Place::Pile(view.column_of(card)),
    }
}

/// Calls `visit` with each card move worth trying, given the talon's cards that are in reach.
pub(crate) fn worth_trying(view: &View, in_reach: CardSet, mut visit: impl FnMut(Move)) {
    let (tops, is_open) = (view.tops(), view.talon.is_open());
    let place_of = |card| place_of(view, in_reach, card);
    let send_home = |card| Move::Card { card, from: place_of(card), to: Place::Foundation };
    let returnable = if view.worry_back { view.home } else { CardSet::EMPTY };
    let runs = runs_worth_moving(view, in_reach | returnable);
    let (from_talon, from_home) = if is_open {
        let wanted = supports(runs, in_reach | returnable);
        (wanted & in_reach, wanted & returnable)
    } else {
        (in_reach, supports(runs | in_reach, returnable))
    };
    let from_home = from_home - view.home.predecessors();

    for card in ((runs | from_talon | from_home) & view.accepted()).iter() {
        view.moves_to_piles(card, place_of(card), &mut visit);
    }
    ((tops | in_reach) & view.due_home()).iter().map(send_home).for_each(visit);
}

/// The face-up cards whose move would uncover something: a face-down card, a card due home, or
/// a space that a king has need of.
fn runs_worth_moving(view: &View, spare: CardSet) -> CardSet {
    let lids = view.lids();
    let king_needs_room =
        (lids | spare).meets(CardSet::KINGS) && view.empty_piles().next().is_none();
    lids | view.in_the_way() | if king_needs_room { view.floors() } else { CardSet::EMPTY }
}

/// The `spare` cards that one of `cards` fits on, those that they fit on in turn, and so on.
fn supports(cards: CardSet, spare: CardSet) -> CardSet {
    let (mut all, mut layer) = (CardSet::EMPTY, cards);
    while !layer.is_empty() {
        layer = (layer.parents() & spare) - all;
        all |= layer;
    }
    all
}
