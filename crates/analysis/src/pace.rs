//! Stopping soon in searches whose nodes are slow.
//!
//! A [`Meter`] looks at the clock and the cancel token once in a thousand nodes or so, which suits
//! nodes that take a microsecond. One of the plain model takes tens of them.

use winnable_solver::{Limit, Meter};

/// Looks at the clock and the cancel token, and counts no node.
pub(crate) fn poll(meter: &Meter) -> Result<(), Limit> {
    meter.remaining().with_max_nodes(None).start().tick()
}

/// Counts a slow node, beside which a look at the clock costs nothing.
pub(crate) fn tick_slow(meter: &mut Meter) -> Result<(), Limit> {
    meter.tick().and_then(|()| poll(meter))
}
