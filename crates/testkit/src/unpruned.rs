//! A search that tries every legal move of the plain model.

use hashbrown::HashSet;
use winnable_state::{Game, Pile};

/// Bytes that are equal for two positions under one set of rules exactly when they differ only in
/// the order of the piles, or in the count of redeals where passes are not limited.
pub fn position_key(game: &Game) -> Vec<u8> {
    const END: u8 = u8::MAX;
    let mut piles: [&Pile; 7] = game.piles().each_ref();
    piles.sort_by_key(|pile| pile.cards().first());
    let lists = piles.into_iter().flat_map(|pile| [pile.face_down(), pile.face_up()]);
    let mut key = Vec::with_capacity(72);
    for list in lists.chain([game.stock(), game.waste()]) {
        key.extend(list.iter().map(|card| card.index() as u8));
        key.push(END);
    }
    key.extend(game.rules().passes().map_or(0, |_| game.redeals()).to_le_bytes());
    key
}

/// Whether the game can be won, or `None` if `max_positions` positions do not decide it.
pub fn unpruned_winnable(game: &Game, max_positions: usize) -> Option<bool> {
    let mut seen: HashSet<_> = [position_key(game)].into();
    // Pending positions by the cards that they have home. The order only finds wins sooner.
    let mut pending = vec![Vec::new(); 53];
    pending[game.cards_home()].push(game.clone());
    while let Some(game) = pending.iter_mut().rev().find_map(Vec::pop) {
        if game.is_won() {
            return Some(true);
        }
        if seen.len() > max_positions {
            return None;
        }
        for step in game.legal_moves() {
            let mut next = game.clone();
            next.play(step).expect("the move was listed as legal");
            if seen.insert(position_key(&next)) {
                pending[next.cards_home()].push(next);
            }
        }
    }
    Some(false)
}
