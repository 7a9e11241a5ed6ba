//! The depth-first search, in the real game and in every easier one.
//!
//! A *node* is a settled position together with its *members*: the positions that differ from it
//! only by moves between piles and foundations. The search recurses only on progress, so it meets
//! no cycle, and each table entry is a verdict that holds whatever path led to it. A loose game has
//! no members, since lending does their work. `LOOSE` says which kind of game a function is in.

use std::ops::ControlFlow::{self, Break, Continue};

use winnable_state::CardSet;
use winnable_state::packed::{Cpu, Position, Reach};

use crate::commute::Provided;
use crate::ladder::Ladder;
use crate::memory::Memory;
use crate::moves::{Moves, Openings, stop_at_safe_card};
use crate::order::{Features, Noise, Queue};
use crate::plan::Plan;
use crate::settle::Forcing;
use crate::shortage::Shortage;
use crate::shortcut::Shortcut;
use crate::step::Step;
use crate::table::{Known, Signature};
use crate::worry_back::in_demand;
use crate::{Limit, Meter};

/// The nodes that the first attempt may spend. Most deals need no second.
const FIRST_ALLOWANCE: u64 = 400;

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Won,
    Lost(Shortage),
    /// The attempt's nodes ran out, or the whole budget did.
    Stopped,
}

pub struct Search<'a, C> {
    plan: Plan<'a, C>,
    forcing: Forcing,
    ladder: Ladder,
    memory: &'a mut Memory,
    meter: &'a mut Meter,
    /// The node count at which this attempt gives up.
    stop_at: u64,
    /// What ended the whole search, if anything has.
    limit: Option<Limit>,
    noise: Noise,
}

/// A node that is being searched.
struct Node {
    root: Position,
    signature: Signature,
    reach: Reach,
    /// The node's rung of the ladder.
    level: usize,
    /// Where its members begin in [`Memory::members`].
    first_member: usize,
    doubt: Doubt,
}

/// How far a node has got with asking the next rung. It asks only once a move has failed, so a
/// dive that goes straight to a win pays nothing for the ladder.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    NotYet,
    /// One move has failed, for a reason that the easier game would not see.
    Slight,
    Raised,
    /// The easier game is won, or there is none.
    Cleared,
    /// The easier game has answered for the whole node.
    Decisive,
}

impl<'a, C: Cpu> Search<'a, C> {
    pub fn new(plan: Plan<'a, C>, memory: &'a mut Memory, meter: &'a mut Meter) -> Self {
        let rules = plan.layout.rules();
        let (forcing, ladder) =
            (Forcing::new(rules, plan.shortcuts), Ladder::new(rules, plan.shortcuts, 0));
        Self {
            plan,
            forcing,
            ladder,
            memory,
            meter,
            stop_at: 0,
            limit: None,
            noise: Noise::default(),
        }
    }

    /// Searches a position. If it is won, returns the form of it that [`Memory::line`] starts from.
    ///
    /// One early mistake can hide a win behind a huge refutation, so the search restarts, with a
    /// growing allowance and a shaken move order. The table keeps what each attempt proved.
    pub fn run(&mut self, root: Position) -> Result<Option<Position>, Limit> {
        loop {
            let spent = self.meter.nodes();
            // A restart is cheap only while the table remembers the work before it.
            let growth = if self.memory.table.has_forgotten() { 4 * spent } else { spent / 64 };
            self.stop_at = spent + FIRST_ALLOWANCE + 10 * spent.isqrt() + growth;
            match (self.enter(root, 0), self.limit) {
                (Answer::Won, _) => return Ok(Some(self.relax(root, 0))),
                (Answer::Lost(_), _) => return Ok(None),
                (Answer::Stopped, Some(limit)) => return Err(limit),
                (Answer::Stopped, None) => self.noise.turn_on(),
            }
            self.ladder =
                Ladder::new(self.plan.layout.rules(), self.plan.shortcuts, self.meter.nodes());
        }
    }

    /// Searches a position in the first game of a ladder, without restarts.
    #[cfg(test)]
    pub fn answer(mut self, ladder: Ladder, root: Position) -> Answer {
        (self.ladder, self.stop_at) = (ladder, u64::MAX);
        self.enter(root, 0)
    }

    /// Searches a position in the game of one rung.
    fn enter(&mut self, position: Position, level: usize) -> Answer {
        self.plan.cpu.run(
            #[inline(always)]
            || match (self.relax(position, level), self.ladder.rung(level).loose) {
                (position, false) => self.visit::<false>(position, level, &mut Doubt::NotYet),
                (position, true) => self.visit::<true>(position, level, &mut Doubt::NotYet),
            },
        )
    }

    /// Settles a position, and looks it up or searches it. If it turns out to be won in the easier
    /// game, its `parent` has no need to ask.
    #[inline(always)]
    fn visit<const LOOSE: bool>(
        &mut self,
        mut root: Position,
        level: usize,
        parent: &mut Doubt,
    ) -> Answer {
        self.settle(&mut root, LOOSE);
        if root.is_open() {
            return Answer::Won;
        }
        let reach = root.stock.reach(self.plan.cpu, self.plan.layout);
        let signature = Signature::new(&root, reach, LOOSE);
        let needs_line = level == 0 && self.plan.wants_line;
        match self.look_up(&signature, reach) {
            Some(Known::Lost(shortage)) => return Answer::Lost(shortage),
            Some(Known::Won) if !needs_line => return Answer::Won,
            _ => {}
        }
        let doubt = match self.look_below(root, level) {
            Some(Known::Lost(shortage)) => return Answer::Lost(shortage),
            Some(Known::Won) => Doubt::Cleared,
            None => Doubt::NotYet,
        };

        let (first_member, spent) = (self.memory.members.len(), self.meter.nodes());
        let mut node = Node { root, signature, reach, level, first_member, doubt };
        let answer = self.expand::<LOOSE>(&mut node, &root, None);
        if node.doubt == Doubt::Cleared {
            *parent = Doubt::Cleared;
        }

        let (Memory { table, members, .. }, nodes) =
            (&mut *self.memory, self.meter.nodes() - spent);
        match answer {
            Answer::Won if !needs_line => table.insert(signature, Known::Won, nodes),
            Answer::Lost(shortage) => {
                table.insert(signature, Known::Lost(shortage), nodes);
                for &member in &members[first_member..] {
                    table.insert(member, Known::Lost(shortage), 0);
                }
            }
            Answer::Won | Answer::Stopped => {}
        }
        members.truncate(first_member);
        answer
    }

    /// Searches a member, unless one at least as good has been searched or is being searched.
    #[inline(always)]
    fn visit_member(&mut self, node: &mut Node, member: &Position, came_by: Provided) -> Answer {
        let signature = Signature::new(member, node.reach, false);
        let covers = |seen: &Signature| seen.dominates(&signature, node.reach.fresh);
        if covers(&node.signature) || self.memory.members[node.first_member..].iter().any(covers) {
            return Answer::Lost(Shortage::default());
        }
        if let Some(Known::Lost(shortage)) = self.look_up(&signature, node.reach) {
            return Answer::Lost(shortage);
        }
        self.memory.members.push(signature);
        self.expand::<false>(node, member, Some(came_by))
    }

    /// Counts a node, and tries the moves of its root or of a member, given what the step to it
    /// provided.
    #[inline(always)]
    fn expand<const LOOSE: bool>(
        &mut self,
        node: &mut Node,
        position: &Position,
        came_by: Option<Provided>,
    ) -> Answer {
        if self.meter.nodes() >= self.stop_at {
            return Answer::Stopped;
        }
        if let Err(limit) = self.meter.tick() {
            self.limit = Some(limit);
            return Answer::Stopped;
        }
        self.plan.cpu.run(
            #[inline(always)]
            || match self.try_moves::<LOOSE>(node, position, came_by) {
                Continue(shortage) => Answer::Lost(shortage),
                Break(answer) => answer,
            },
        )
    }

    /// Breaks with the answer as soon as there is one, and otherwise has refuted every move.
    #[inline(always)]
    fn try_moves<const LOOSE: bool>(
        &mut self,
        node: &mut Node,
        position: &Position,
        came_by: Option<Provided>,
    ) -> ControlFlow<Answer, Shortage> {
        let Plan { layout, weights, .. } = self.plan;

        // 1. List the moves that no pruning rule excludes.
        let openings = Openings::new(position, LOOSE);
        let movers = self.movers(position, &openings, node.reach, LOOSE);
        let mut moves = openings
            .moves(position, node.reach, movers)
            .and(self.stock_moves(position, node.reach, LOOSE));
        if let Some(provided) = came_by.filter(|_| self.plan.uses(Shortcut::Commuting)) {
            moves = moves.and(provided.enabled(position, &openings));
        }

        // 2. Order them. The easier games take no noise: they are there to be refuted.
        let mut queue = Queue::default();
        if moves.len() < 2 {
            queue.fill_unscored(moves);
        } else {
            let features = Features::new(layout, weights, position, &openings, node.reach);
            let silent = &mut Noise::default();
            queue.fill(moves, &features, if node.level == 0 { &mut self.noise } else { silent });
        }

        // 3. Try each.
        let mut shortage = Shortage::default();
        while let Some((card, goes_home)) = queue.pop() {
            for step in
                openings.steps(position, card, goes_home, self.plan.uses(Shortcut::OpenTwins))
            {
                self.ask_if_in_doubt(node)?;
                shortage |= self.try_step::<LOOSE>(node, position, &step)?;
            }
        }
        Continue(shortage.and_those_of(position, &openings, movers, LOOSE))
    }

    /// Searches the position after a step. Goes on only if that leaves `position` undecided.
    #[inline(always)]
    fn try_step<const LOOSE: bool>(
        &mut self,
        node: &mut Node,
        position: &Position,
        step: &Step,
    ) -> ControlFlow<Answer, Shortage> {
        let next = step.play(self.plan.layout, position);
        let leaves_node = LOOSE || step.is_progress(position);
        let answer = if leaves_node {
            self.visit::<LOOSE>(next, node.level, &mut node.doubt)
        } else {
            self.visit_member(node, &next, Provided::by(step, position, &next))
        };
        let Answer::Lost(shortage) = answer else {
            if answer == Answer::Won && node.level == 0 {
                self.memory.line.push(*step);
            }
            return Break(answer);
        };
        if leaves_node {
            node.doubt = match node.doubt {
                Doubt::NotYet if !self.ladder.is_worth_asking(node.level, shortage) => {
                    Doubt::Slight
                }
                Doubt::NotYet | Doubt::Slight => Doubt::Raised,
                settled => settled,
            };
        }
        let jumps = leaves_node
            && self.plan.uses(Shortcut::Backjumping)
            && shortage.acquits(&self.plan, step, [position, &next], LOOSE);
        if jumps || node.doubt == Doubt::Decisive { Break(answer) } else { Continue(shortage) }
    }

    #[inline(always)]
    fn ask_if_in_doubt(&mut self, node: &mut Node) -> ControlFlow<Answer> {
        if node.doubt == Doubt::Raised {
            let easier = self.enter(node.root, node.level + 1);
            if easier != Answer::Won {
                node.doubt = Doubt::Decisive;
                return Break(easier);
            }
            node.doubt = Doubt::Cleared;
        }
        Continue(())
    }

    /// The cards that should go onto a pile if they can.
    #[inline(always)]
    fn movers(
        &self,
        position: &Position,
        openings: &Openings,
        reach: Reach,
        loose: bool,
    ) -> CardSet {
        let (safe, due) = (self.forcing.safe(position.home), position.home.next_home());
        // A card that can go home need not go to a pile if it is safe, or can come down later.
        let can_go_home = due & (reach.all | Position::bare(openings.slots));
        let rather_home =
            can_go_home & if loose { CardSet::ALL } else { safe | self.forcing.returnable() };
        let waiting = (position.exposed | reach.all) - rather_home;

        let worry_back = !loose && self.plan.layout.rules().worry_back();
        let mut from_home = (position.home - safe).only_if(worry_back);
        if !from_home.is_empty() && self.plan.uses(Shortcut::LazyWorryBack) {
            from_home = in_demand(from_home, openings.needs(position, waiting), openings);
        }
        waiting | from_home & position.home.foundation_tops()
    }

    /// The moves that a safe card in the stock leaves. In a loose game every card is safe there.
    #[inline(always)]
    fn stock_moves(&self, position: &Position, reach: Reach, loose: bool) -> Moves {
        let safe = if loose { CardSet::ALL } else { self.forcing.safe(position.home) };
        let Plan { cpu, layout, .. } = self.plan;
        stop_at_safe_card(cpu, layout, position.stock, reach, safe & position.home.next_home())
    }

    /// What is known of a position on the next rung without a search. Below the last, every game is
    /// won. Only the real game looks in the table: further down, that costs more than it saves.
    #[inline(always)]
    fn look_below(&self, position: Position, level: usize) -> Option<Known> {
        if !self.ladder.has_rung_below(level) {
            return Some(Known::Won);
        }
        if level > 0 || self.memory.table.is_empty() {
            return None;
        }
        let (mut position, loose) =
            (self.relax(position, level + 1), self.ladder.rung(level + 1).loose);
        self.settle(&mut position, loose);
        let reach = position.stock.reach(self.plan.cpu, self.plan.layout);
        self.look_up(&Signature::new(&position, reach, loose), reach)
    }

    #[inline(always)]
    fn look_up(&self, signature: &Signature, reach: Reach) -> Option<Known> {
        self.memory.table.get(signature, reach.fresh, self.plan.uses(Shortcut::Dominance))
    }

    #[inline(always)]
    fn relax(&self, position: Position, level: usize) -> Position {
        self.ladder.rung(level).relax(&self.plan, position)
    }

    #[inline(always)]
    fn settle(&self, position: &mut Position, loose: bool) {
        if loose {
            self.forcing.settle_loose(self.plan.layout, position);
        } else {
            self.forcing.settle(self.plan.layout, position, |_, _| {});
        }
    }
}
