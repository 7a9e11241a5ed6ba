//! The deal numbers of KPat, the KDE patience game.

use winnable_state::Deal;

use super::pack::{MicrosoftLcg, Pack};

pub(super) const START: Pack = Pack::by_rank(b"CDHS");

pub(super) fn deal(number: u32) -> Deal {
    let mut lcg = MicrosoftLcg(number);
    START.shuffle(|m| lcg.rand() % m).backward()
}
