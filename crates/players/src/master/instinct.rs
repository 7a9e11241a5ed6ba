//! Play by the network alone: find the prospects, and take the one that it values most.

use super::inputs::{self, Inputs};
use super::net::{Net, Value};
use super::planner::{Planner, Prospect, Width};
use crate::Aim;
use crate::view::View;

/// A planner, and the values of what it last found.
#[derive(Default)]
pub(super) struct Instinct {
    pub(super) planner: Planner,
    /// One for each of the planner's prospects.
    pub(super) values: Vec<Value>,
    inputs: Inputs,
}

impl Instinct {
    /// Finds and values the prospects of a position. Returns the work done, in positions.
    pub(super) fn survey(&mut self, net: &Net, view: &View, width: Width) -> usize {
        let expanded = self.planner.explore(view, width);
        self.values.clear();
        for index in 0..self.planner.prospects.len() {
            let value = self.value(net, self.planner.prospects[index]);
            self.values.push(value);
        }
        expanded + self.values.len()
    }

    /// The value of any prospect.
    pub(super) fn value(&mut self, net: &Net, prospect: Prospect) -> Value {
        inputs::describe(&prospect, &mut self.inputs);
        net.value(&self.inputs, prospect.view.talon.draw())
    }

    /// The best prospect and its value, or none and the value of stopping, if that is better.
    pub(super) fn best(&self, aim: Aim) -> (Option<&Prospect>, Value) {
        let prospects = self.planner.prospects.iter().zip(&self.values).rev();
        let best = prospects.max_by(|(_, a), (_, b)| a.get(aim).total_cmp(&b.get(aim)));
        match best {
            Some((prospect, &value)) if aim == Aim::Win => (Some(prospect), value),
            _ => {
                let stop = Value::of_ending(self.planner.most_home().0);
                let better = best.filter(|(_, value)| value.get(aim) > stop.get(aim));
                better.map_or((None, stop), |(prospect, &value)| (Some(prospect), value))
            }
        }
    }
}
