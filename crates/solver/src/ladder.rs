//! The ladder of easier games.

use arrayvec::ArrayVec;
use winnable_state::{Rules, StockRule};

use crate::shortcut::{Shortcut, Shortcuts};
use crate::x::p;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slack {
    Strict,
    LooseFoundations,
    LooseReserve,
}

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub slack: Slack,
    pub prefix: u32,
    pub limit: bool,
}

pub fn ladder(rules: Rules, shortcuts: Shortcuts) -> ArrayVec<Rung, 12> {
    let mut rungs = ArrayVec::new();
    let free = rules.draw() == 1 && rules.passes().is_none();
    let prefix = if free && shortcuts.has(Shortcut::FreeStock) { 0 } else { 24 };
    rungs.push(Rung { slack: Slack::Strict, prefix, limit: true });
    let spec = if free {
        [p(10), p(11), 0, 0, 0, 0]
    } else if rules.stock() == StockRule::Ring {
        [100, 300, 0, 0, 0, 0]
    } else {
        [p(0), p(1), p(2), p(3), p(4), p(5)]
    };
    for s in spec.into_iter().filter(|&s| s != 0) {
        let (slack, name) = [
            (Slack::Strict, Shortcut::Prefix),
            (Slack::LooseFoundations, Shortcut::LooseFoundations),
            (Slack::LooseReserve, Shortcut::LooseReserve),
        ][(s / 100 % 10 - 1) as usize];
        if shortcuts.has(name) {
            rungs.push(Rung { slack, prefix: (s % 100) as u32, limit: s < 1000 });
        }
    }
    rungs
}
