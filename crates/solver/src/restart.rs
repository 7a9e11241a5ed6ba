//! When the search gives up an attempt and begins again.
//!
//! One early mistake can hide a win behind a huge refutation. So the search restarts, with a shaken
//! move order, and the table keeps what each attempt proved.

/// The nodes that any attempt may spend. Four draw-3 deals in five need no more.
const LEAST: u64 = 400;

/// The nodes that the next attempt may spend, after so many.
pub const fn allowance(spent: u64, table_has_forgotten: bool) -> u64 {
    // A restart costs only the way back down through the table, so attempts can stay short. They
    // lengthen slowly, since a deal that has resisted many is more likely lost than unlucky.
    let slow_growth = 10 * spent.isqrt();
    // Attempts must grow in proportion to end the search at all once the table drops entries: each
    // then outweighs all before it. Until then, a sixty-fourth keeps their number small.
    let share = if table_has_forgotten { 4 * spent } else { spent / 64 };
    LEAST + slow_growth + share
}
