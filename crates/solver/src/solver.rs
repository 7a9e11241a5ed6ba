//! The solver's public face.

use winnable_state::Game;
use winnable_state::packed::{self, Cpu, Layout, Portable, Position};

use crate::expand::expand;
use crate::ladder::ladder;
use crate::search::{Answer, Memory, Search};
use crate::settle::Forcing;
use crate::shortcut::Shortcuts;
use crate::{Budget, Decision, Limit, Meter, Outcome, Shortcut, Verdict};

/// Decides positions, one after another. Keep one for each thread: it reuses its tables.
#[derive(Debug)]
pub struct Solver {
    budget: Budget,
    shortcuts: Shortcuts,
    memory: Memory,
    /// The layout that the tables' entries belong to.
    layout: Option<Layout>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

impl Solver {
    /// A solver that may spend `budget` on each position.
    pub fn new(budget: Budget) -> Self {
        Self { budget, shortcuts: Shortcuts::ALL, memory: Memory::default(), layout: None }
    }

    /// Turns a shortcut off. Verdicts stay the same, so this serves to check and to measure it.
    #[must_use]
    pub fn without(self, shortcut: Shortcut) -> Self {
        Self { shortcuts: self.shortcuts.without(shortcut), layout: None, ..self }
    }

    /// What each call may spend.
    pub const fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Sets what each later call may spend.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Decides a position. The outcome does not depend on earlier calls.
    pub fn solve(&mut self, game: &Game) -> Outcome {
        self.layout = None;
        self.solve_related(game)
    }

    /// Decides a position, with the help of all that was learnt since the last [`Solver::solve`]
    /// if play can lead from that position to this one.
    pub fn solve_related(&mut self, game: &Game) -> Outcome {
        let mut meter = self.budget.start();
        let verdict = match self.search(game, &mut meter, true) {
            Ok(Some(root)) => {
                let layout = self.layout.as_ref().expect("the search has set the layout");
                let forcing = Forcing::new(layout, self.shortcuts);
                let steps = self.memory.line.iter().rev().copied();
                let solution = expand(game, layout, forcing, root, steps);
                Verdict::Winnable(solution.expect("the plain model refused the search's win"))
            }
            Ok(None) => Verdict::Unwinnable,
            Err(limit) => Verdict::Unknown(limit),
        };
        Outcome { verdict, nodes: meter.nodes() }
    }

    /// As [`Solver::solve_related`], but builds no line, and so is often a single look-up.
    pub fn decide_related(&mut self, game: &Game) -> Decision {
        let mut meter = self.budget.start();
        let winnable = self.search(game, &mut meter, false).ok().map(|won| won.is_some());
        Decision { winnable, nodes: meter.nodes() }
    }

    fn search(
        &mut self,
        game: &Game,
        meter: &mut Meter,
        wants_line: bool,
    ) -> Result<Option<Position>, Limit> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = packed::Bmi2::detect() {
            return self.search_on(cpu, game, meter, wants_line);
        }
        self.search_on(Portable, game, meter, wants_line)
    }

    fn search_on(
        &mut self,
        cpu: impl Cpu,
        game: &Game,
        meter: &mut Meter,
        wants_line: bool,
    ) -> Result<Option<Position>, Limit> {
        let known = self.layout.as_ref().and_then(|layout| layout.pack(game));
        if known.is_none() {
            self.layout = None;
            self.memory.tables.iter_mut().for_each(|table| table.clear());
        }
        let layout = self.layout.get_or_insert_with(|| Layout::new(game));
        let root = known.or_else(|| layout.pack(game)).expect("a game fits its own layout");
        for table in &mut self.memory.tables {
            table.max_entries = (self.budget.memory() / 3 / 64).max(1024);
        }
        self.memory.line.clear();
        let ladder = ladder(game.rules(), self.shortcuts);
        let mut search = Search {
            cpu,
            layout,
            ladder: &ladder,
            shortcuts: self.shortcuts,
            forcing: Forcing::new(layout, self.shortcuts),
            memory: &mut self.memory,
            meter,
            wants_line,
            stop_at: 0,
            limit: None,
            noise: 0,
            rng: 0,
        };
        match search.run(root) {
            Answer::Won => Ok(Some(search.relax(root, 0))),
            Answer::Lost => Ok(None),
            Answer::Stopped => Err(search.limit.unwrap_or(Limit::Nodes)),
        }
    }
}
