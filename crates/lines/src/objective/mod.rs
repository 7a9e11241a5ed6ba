//! The three things that a line can be best at, each as a cost to bring down.

mod length;
mod payout;
mod points;

pub use length::Length;
pub use payout::Payout;
pub use points::Points;

use crate::bound::could_get_home;
use crate::key::Stem;
use crate::layout::Layout;
use crate::position::{Position, Step};
use crate::steps::Stakes;

/// The cost of a whole line. Lower is better.
pub type Cost = u16;

/// The cost of no line at all.
pub const NEVER: Cost = Cost::MAX;

/// What a line has used up on its way to a position. Of two lines to positions with one
/// [`Objective::identity`], the one that has spent less can do all that the other can, as well.
pub type Spent = u16;

pub trait Objective {
    /// The nodes of proof for each node of sweeping.
    const PROOF_SHARE: u64;

    /// Whether [`Objective::is_hopeless`] pays for itself in a proof, as it does in a sweep.
    const ALWAYS_SCREENS: bool = false;

    fn layout(&self) -> &Layout;

    /// The length or score that a cost stands for.
    fn value(cost: Cost) -> i32;

    /// What the empty line has spent.
    fn spent_at_start(&self, start: &Position) -> Spent;

    /// Plays a step, and returns what has then been spent.
    fn play(&self, position: &mut Position, spent: Spent, step: Step) -> Spent;

    /// The cost of a line that ends here.
    fn cost(&self, position: &Position, spent: Spent) -> Cost;

    /// The cost of a whole line.
    fn cost_of(&self, mut position: Position, steps: &[Step]) -> Cost {
        let mut spent = self.spent_at_start(&position);
        for &step in steps {
            spent = self.play(&mut position, spent, step);
        }
        self.cost(&position, spent)
    }

    /// No line through here costs less than this.
    fn bound(&mut self, position: &Position, spent: Spent) -> Cost;

    /// A slower test that no line through here costs less than `best`: by default, that none wins.
    #[inline]
    fn is_hopeless(&self, position: &Position, _best: Cost) -> bool {
        could_get_home(self.layout(), position, 51).is_some()
    }

    /// A guess at how good the position is, beside others with as many cards dealt. Lower is
    /// better. It orders the sweeps, and no proof rests on it.
    fn guess(&self, position: &Position, spent: Spent, bound: Cost) -> u16;

    /// The part of a stem that, with the bases, tells positions apart.
    fn identity(&self, stem: Stem) -> Stem;

    /// The pruning that keeps every line cheaper than `best`, or one as good.
    fn stakes(&self, position: &Position, best: Cost) -> Stakes;
}
