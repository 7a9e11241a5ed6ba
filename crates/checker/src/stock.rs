//! Stock and waste, as one list with a cursor between them (lemma: reach).

use crate::Layout;

/// How far the stock has been turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The cards in the waste. The last of them is playable.
    pub cursor: u8,
    /// The redeals left, or [`Turn::UNLIMITED`].
    pub redeals: u8,
}

impl Turn {
    /// The count of redeals that stands for no limit.
    pub const UNLIMITED: u8 = 255;

    /// Draws until the cursor is at `cursor`, in this pass if it can, with `left` cards in all.
    #[inline]
    pub fn draw_to(self, layout: &Layout, left: usize, cursor: u8) -> Option<Self> {
        let stops_there = |from: u8| layout.stops[left][usize::from(from)] >> cursor & 1 == 1;
        let redeals = match self.redeals {
            _ if stops_there(self.cursor) => self.redeals,
            _ if layout.ring || !stops_there(0) => return None,
            Self::UNLIMITED => Self::UNLIMITED,
            redeals => redeals.checked_sub(1)?,
        };
        Some(Self { cursor, redeals })
    }
}

/// A bit for each place where the cursor stops, from where it is now, without a redeal.
pub fn stops(draw: usize, ring: bool, left: usize, mut cursor: usize) -> u32 {
    let mut stops = 0;
    while cursor <= left && stops >> cursor & 1 == 0 {
        stops |= 1 << cursor;
        cursor = if ring && left > 0 {
            (cursor + draw.min(left) - 1) % left + 1
        } else {
            (cursor + draw).min(left)
        };
    }
    stops
}
