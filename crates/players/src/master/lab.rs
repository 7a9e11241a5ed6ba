//! What the `train` example needs of the master's insides.

use winnable_state::PartialGame;

use super::inputs::describe;
pub use super::inputs::{Inputs, PATTERNS};
use super::instinct::Instinct;
pub use super::net::{Head, Net, ONE, UNITS, Value, WIDTH, sigmoid};
use super::planner::Width;
use super::world::{Glimpses, World};
use crate::Aim;
use crate::dice::Dice;
use crate::view::View;

/// A prospect, and what came of it when its card was seen.
pub struct Sample {
    /// Its patterns.
    pub inputs: Inputs,
    /// Its value.
    pub before: Value,
    /// For each aim, the best value on offer after the card was seen.
    pub after: Value,
}

/// How a game of self-play is played.
#[derive(Clone, Copy)]
pub struct Manner {
    /// What for.
    pub aim: Aim,
    /// Whether a draw shows all its cards, or only the top one.
    pub fanned: bool,
    /// The positions that a search expands.
    pub width: usize,
    /// The most prospects that are sampled besides each one taken.
    pub rivals: usize,
}

/// Plays imagined games by a network alone.
#[derive(Default)]
pub struct SelfPlay(Instinct);

impl SelfPlay {
    /// Plays from a board, with its unknown cards shuffled, and returns the value of the end.
    ///
    /// At each choice it records the prospect taken, and then some rivals that meet the same card.
    pub fn play(
        &mut self,
        net: &Net,
        board: &PartialGame,
        Manner { aim, fanned, width, rivals }: Manner,
        mut record: impl FnMut(Vec<Sample>),
    ) -> Value {
        let Self(instinct) = self;
        let (mut view, glimpses) = (View::of(board), Glimpses::default());
        let mut worlds = World::series(&view, &glimpses, Dice::new(0, &view));
        let mut world = worlds.next().expect("the series is endless");
        let (mut dice, width) = (Dice::new(1, &view), Width { enough: width, limit: 600 });
        world.look_through(&mut view, fanned);
        instinct.survey(net, &view, width);
        while instinct.best(aim).0.is_some() {
            let mut ranked: Vec<usize> = (0..instinct.values.len()).collect();
            let worth = |index: usize| instinct.values[index].get(aim);
            ranked.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
            // The nearer a prospect is to the best, the likelier it is to be a rival.
            let mut field = vec![ranked.remove(0)];
            while field.len() <= rivals && !ranked.is_empty() {
                let share = dice.fraction() * dice.fraction() * dice.fraction();
                field.push(ranked.remove((share * ranked.len() as f32) as usize));
            }
            let entry = |index: usize| (instinct.planner.prospects[index], instinct.values[index]);
            let field: Vec<_> = field.into_iter().map(entry).collect();

            // The one taken goes last, to leave its world and its survey behind.
            let (start, mut samples) = (world.clone(), Vec::new());
            for (prospect, before) in field.into_iter().rev() {
                world = start.clone();
                instinct.survey(net, &world.reveal(&prospect, fanned), width);
                let after = Value(Aim::BOTH.map(|aim| instinct.best(aim).1.get(aim)));
                let mut inputs = Inputs::new();
                describe(&prospect, &mut inputs);
                samples.insert(0, Sample { inputs, before, after });
            }
            record(samples);
        }
        instinct.best(aim).1
    }
}
