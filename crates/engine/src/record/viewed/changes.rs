//! What `view` does to a game before it shows it: cards named or corrected, and a move.

use winnable_state::{Card, Move, PartialError, PartialGame, PartialSetup, Site};

use crate::error::{At, bail};
use crate::{Error, Result, Table, ViewOptions};

/// Makes the changes, and returns the moves that a correction took back.
pub(super) fn apply(table: &mut Table, options: &ViewOptions) -> Result<Vec<Move>> {
    let undone = match (options.forget, options.meant) {
        (Some(wrong), Some(meant)) => exchange(table, wrong, meant)?,
        (Some(wrong), None) => table.forget(wrong)?,
        (None, Some(_)) => bail!("meant: give the card that was named in its place as \"forget\""),
        (None, None) => Vec::new(),
    };
    for (code, &card) in &options.name {
        table.name(site_of(table.view(), code).at("name")?, card)?;
    }
    options.play.map_or(Ok(()), |step| table.play(step))?;
    Ok(undone)
}

/// Has two cards change places. Unlike forgetting and naming, this works when no other card is
/// unknown, and keeps the moves of the card that was misread for as long as they are legal.
fn exchange(table: &mut Table, wrong: Card, meant: Card) -> Result<Vec<Move>> {
    let is_home = |&card: &Card| table.start().foundation(card.suit()) >= Some(card);
    if let Some(card) = [wrong, meant].into_iter().find(is_home) {
        return Err(PartialError::InPlainView(card).into());
    }
    let other = |card| match card {
        _ if card == wrong => meant,
        _ if card == meant => wrong,
        _ => card,
    };
    let mut setup = PartialSetup::from(table.start());
    let in_piles = setup.piles.iter_mut().flat_map(|p| [&mut p.face_down, &mut p.face_up]);
    for card in in_piles.chain([&mut setup.stock, &mut setup.waste]).flatten().flatten() {
        *card = other(*card);
    }
    let start = setup.to_game(table.start().rules())?;

    let renamed = table.played().iter().map(|&step| match step {
        Move::Card { card, from, to } => Move::Card { card: other(card), from, to },
        step => step,
    });
    let mut played: Vec<_> = renamed.collect();
    let undone = played.split_off(start.playable(&played));
    *table = Table::after(table.id().to_owned(), start, played)?;
    Ok(undone)
}

/// A pile's number for its top card, and `w1`, `w2`, … for the waste from its top down.
pub(super) fn code_of(view: &PartialGame, site: Site) -> String {
    match site {
        Site::Pile(column, _) => column.to_string(),
        Site::Waste(at) => format!("w{}", view.waste().len() - at),
        _ => view.site_name(site),
    }
}

fn site_of(view: &PartialGame, code: &str) -> Result<Site> {
    let mut sites = view.waiting().into_iter().map(|waiting| waiting.site);
    sites.find(|&site| code_of(view, site) == code).ok_or_else(|| {
        Error::new(format_args!("no card waits for its name at {code:?}: take a site of `waiting`"))
    })
}
