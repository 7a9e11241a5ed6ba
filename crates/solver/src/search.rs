//! Depth-first search.

use winnable_state::packed::bits::{self, ACES, ALL, Cards, KINGS};
use winnable_state::packed::{Cpu, Layout, Position, Reach};

use crate::ladder::{Rung, Slack};
use crate::settle::Forcing;
use crate::shortcut::{Shortcut, Shortcuts};
use crate::step::{self, Kind, Step};
use crate::table::{Probe, Table};
use crate::x::{p, s};
use crate::{Limit, Meter, order};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Won,
    Lost,
    Stopped,
}

#[derive(Debug, Default)]
pub struct Memory {
    pub tables: [Table; 3],
    pub steps: Vec<Step>,
    pub members: Vec<(Cards, Cards)>,
    pub line: Vec<Step>,
}

pub struct Search<'a, C> {
    pub cpu: C,
    pub layout: &'a Layout,
    pub ladder: &'a [Rung],
    pub shortcuts: Shortcuts,
    pub forcing: Forcing,
    pub memory: &'a mut Memory,
    pub meter: &'a mut Meter,
    pub wants_line: bool,
    pub stop_at: u64,
    pub limit: Option<Limit>,
    pub noise: u64,
    pub rng: u64,
}

struct Node {
    root: Position,
    reach: Reach,
    level: usize,
    first_member: usize,
    failed: bool,
    asked: bool,
}

/// The progress that is worth generating from a member.
#[derive(Clone, Copy)]
struct Fresh {
    slots: Cards,
    suits: Cards,
}

impl<C: Cpu> Search<'_, C> {
    pub fn run(&mut self, root: Position) -> Answer {
        let first = p(20) as u64;
        for round in 0..60 {
            let budget = first << round;
            let restarts = 1 << (round / 2);
            for _ in 0..restarts {
                self.stop_at = self.meter.nodes() + budget / restarts;
                let answer = self.enter(root, 0);
                if answer != Answer::Stopped || self.limit.is_some() {
                    return answer;
                }
                self.noise = p(21) as u64;
            }
            if p(22) > 0 {
                self.stop_at = self.meter.nodes() + budget * p(22) as u64 / 4;
                for level in (1..self.ladder.len()).rev() {
                    match self.enter(root, level) {
                        Answer::Lost => return Answer::Lost,
                        Answer::Stopped => break,
                        Answer::Won => {}
                    }
                }
            }
        }
        Answer::Stopped
    }

    #[inline(always)]
    pub fn relax(&self, mut position: Position, level: usize) -> Position {
        let rung = self.ladder[level];
        position.keep_prefix(self.cpu, self.layout, rung.prefix);
        if !rung.limit {
            position.stock.lift_limit();
        }
        if rung.slack == Slack::LooseReserve && p(23) == 0 {
            position.reserve |= position.placed & self.layout.dealt_to_stock() & !position.home;
        }
        position
    }

    #[inline(always)]
    fn enter(&mut self, position: Position, level: usize) -> Answer {
        let position = self.relax(position, level);
        self.solve(position, level)
    }

    fn solve(&mut self, position: Position, level: usize) -> Answer {
        self.cpu.run(
            #[inline(always)]
            || self.solve_inner(position, level),
        )
    }

    #[inline(always)]
    fn solve_inner(&mut self, mut position: Position, level: usize) -> Answer {
        let slack = self.ladder[level].slack;
        match slack {
            Slack::Strict => self.forcing.settle(self.layout, &mut position, |_| {}),
            Slack::LooseFoundations => self.forcing.settle_loose(self.layout, &mut position, 0),
            Slack::LooseReserve => self.forcing.settle_loose(self.layout, &mut position, ALL),
        }
        if position.is_open() {
            return Answer::Won;
        }
        s(16 + level);
        let reach = position.stock.reach(self.cpu, self.layout);
        let probe = Probe::new(&position, reach);
        let dominance = self.shortcuts.has(Shortcut::Dominance);
        if let Some(won) =
            self.memory.tables[slack as usize].get(&probe, level > 0 || !self.wants_line, dominance)
        {
            return if won { Answer::Won } else { Answer::Lost };
        }
        let before = self.meter.nodes();
        let first_member = self.memory.members.len();
        let mut node = Node {
            root: position,
            reach,
            level,
            first_member,
            failed: p(24) >> level & 1 == 1,
            asked: level + 1 == self.ladder.len(),
        };
        let answer = self.expand(&mut node, position, Fresh { slots: ALL, suits: ALL });
        let table = &mut self.memory.tables[slack as usize];
        if answer != Answer::Stopped {
            table.insert(&probe, answer == Answer::Won, self.meter.nodes() - before);
        }
        if answer == Answer::Lost && p(25) == 0 {
            for &(home, reserve) in &self.memory.members[first_member..] {
                table.insert(&Probe::new(&Position { home, reserve, ..position }, reach), false, 0);
            }
        }
        self.memory.members.truncate(first_member);
        answer
    }

    fn expand_member(&mut self, node: &mut Node, position: Position, fresh: Fresh) -> Answer {
        s(8 + node.level);
        self.cpu.run(
            #[inline(always)]
            || self.expand(node, position, fresh),
        )
    }

    #[inline(always)]
    fn expand(&mut self, node: &mut Node, position: Position, fresh: Fresh) -> Answer {
        if self.meter.nodes() >= self.stop_at {
            return Answer::Stopped;
        }
        if let Err(limit) = self.meter.tick() {
            self.limit = Some(limit);
            return Answer::Stopped;
        }
        s(node.level);
        let slack = self.ladder[node.level].slack;
        let lendable = match slack {
            Slack::Strict => 0,
            Slack::LooseFoundations => position.home,
            Slack::LooseReserve => position.home | position.reserve,
        };
        let first = self.memory.steps.len();
        self.generate(&position, node.reach, slack, lendable, fresh);
        let mut answer = Answer::Lost;
        while let Some(step) = self.best_step(first) {
            if node.failed && !node.asked {
                node.asked = true;
                let easier = self.enter(node.root, node.level + 1);
                if easier != Answer::Won {
                    answer = easier;
                    node.level = usize::MAX;
                    break;
                }
            }
            let mut next = step.play(self.layout, position, lendable);
            answer = if step.kind.is_progress() || slack != Slack::Strict {
                if slack == Slack::LooseReserve && step.kind == Kind::StockToPile && p(23) == 0 {
                    next.reserve |= bits::of(step.card);
                }
                let answer = self.solve(next, node.level);
                node.failed = true;
                answer
            } else {
                let covers = |&(home, reserve): &(Cards, Cards)| {
                    home == next.home && next.reserve & !reserve == 0
                };
                if covers(&(node.root.home, node.root.reserve))
                    || self.memory.members[node.first_member..].iter().any(covers)
                {
                    continue;
                }
                if self.memory.tables[0]
                    .get(
                        &Probe::new(&next, node.reach),
                        false,
                        self.shortcuts.has(Shortcut::Dominance),
                    )
                    .is_some()
                {
                    continue;
                }
                self.memory.members.push((next.home, next.reserve));
                let class = bits::either_twin(bits::of(step.card));
                let fresh = match step.kind {
                    _ if !self.shortcuts.has(Shortcut::Commuting) => {
                        Fresh { slots: ALL, suits: ALL }
                    }
                    Kind::HomeToPile => Fresh { slots: bits::children(class), suits: 0 },
                    _ => Fresh {
                        slots: if class & KINGS != 0 { KINGS } else { class },
                        suits: bits::suit(step.card),
                    },
                };
                self.expand_member(node, next, fresh)
            };
            if answer == Answer::Won && node.level == 0 {
                self.memory.line.push(step);
            }
            if answer != Answer::Lost || node.level == usize::MAX {
                break;
            }
        }
        self.memory.steps.truncate(first);
        answer
    }

    #[inline(always)]
    fn best_step(&mut self, first: usize) -> Option<Step> {
        let steps = &mut self.memory.steps;
        let best = steps[first..].iter().enumerate().max_by_key(|(_, step)| step.score)?.0;
        Some(steps.swap_remove(first + best))
    }

    #[inline(always)]
    fn generate(
        &mut self,
        position: &Position,
        reach: Reach,
        slack: Slack,
        lendable: Cards,
        fresh: Fresh,
    ) {
        let slots = position.slots();
        let idle = lendable & !position.placed;
        let layable = idle | position.reserve & !position.placed;
        let open = step::slots_on_demand(slots, layable);
        let new_open = if fresh.slots == ALL {
            open
        } else {
            step::slots_on_demand(slots & fresh.slots, layable & !bits::parents(slots))
        };
        let strict = slack == Slack::Strict;
        let next = bits::next_home(if strict {
            step::with_pulled(position.home, position.reserve)
        } else {
            position.home
        });
        let safe = self.forcing.safe(position.home);
        let safe_next = safe & bits::next_home(position.home);
        let bare = Position::bare(open);
        let new_bare = bits::parents(new_open) | bare & fresh.suits;

        let mut add = |cards: Cards, kind: Kind| {
            for card in bits::each(cards) {
                let class = match kind {
                    Kind::StockHome => 0,
                    Kind::ExposedHome | Kind::PlacedHome => bits::children(bits::of(card) & !ACES),
                    _ => bits::of(card),
                };
                let classes = step::classes_to_lay(class, slots);
                let lent = bits::one_per_class(idle & classes);
                step::each_choice_of_twins(layable & classes & !bits::either_twin(lent), |laid| {
                    self.rng = self
                        .rng
                        .wrapping_mul(6364136223846793005)
                        .wrapping_add(1442695040888963407);
                    let noise = (((self.rng >> 32) * self.noise) >> 32) as i32;
                    let score = order::score(self.layout, position, card, kind, laid) + noise;
                    self.memory.steps.push(Step { laid: laid | lent, card, kind, score });
                });
            }
        };
        add(position.exposed & new_open, Kind::ExposedToPile);
        add(position.exposed & next & new_bare, Kind::ExposedHome);
        add(reach.all & new_open & !safe_next, Kind::StockToPile);
        add(reach.all & next & fresh.suits, Kind::StockHome);
        add(position.placed & !lendable & next & bare, Kind::PlacedHome);
        if strict && self.layout.rules().worry_back() {
            add(bits::tops(position.home) & open & !safe, Kind::HomeToPile);
        }
    }
}
