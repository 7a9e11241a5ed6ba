//! Reads the arguments in turn, and settles the rules of each entry.

use anyhow::{Context, Error, Result, anyhow, ensure};
use winnable_formats::{Content, DealRange, Entry, Format, ReadError, Reader, StatedRules};
use winnable_state::Rules;

use super::MoveFile;
use super::argument::{Argument, Origin};
use super::item::{Id, Start};
use crate::output;

/// What to read, and how.
#[derive(Clone, Debug)]
pub struct Plan {
    pub arguments: Vec<Argument>,
    pub format: Option<Format>,
    pub flags: StatedRules,
    /// The rules that a file of moves states. Flags and the deal's own file win over them.
    pub move_rules: StatedRules,
    pub skip_invalid: bool,
}

impl Plan {
    pub fn new(arguments: Vec<Argument>, format: Option<Format>, flags: StatedRules) -> Self {
        Self { arguments, format, flags, move_rules: StatedRules::default(), skip_invalid: false }
    }

    pub fn take_rules_of(&mut self, moves: &MoveFile) -> Result<()> {
        let reads_stdin = self.arguments.contains(&Argument::Text(Origin::Stdin));
        ensure!(!(reads_stdin && moves.origin == Origin::Stdin), Origin::STDIN_TWICE);
        self.move_rules = self.move_rules.over(moves.list.rules());
        Ok(())
    }
}

/// The deals of one entry or one range.
#[derive(Debug)]
pub enum Run {
    Numbers(DealRange, Rules),
    One(Id, Start),
}

impl Run {
    pub const fn count(&self) -> u64 {
        match self {
            Self::Numbers(range, _) => range.count(),
            Self::One(..) => 1,
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Numbers(_, rules) => *rules,
            Self::One(_, start) => start.rules(),
        }
    }
}

/// The runs of a plan. With `--skip-invalid`, the bad lines among them are reported and counted.
pub struct Runs {
    pub plan: Plan,
    /// The argument being read, and its reader.
    argument: usize,
    reader: Option<Reader<'static>>,
    /// Whether every run must have the rules of the first.
    pub same_rules: bool,
    first_rules: Option<Rules>,
    pub skipped: u64,
    pub is_silent: bool,
    has_warned_of_rules: bool,
    has_warned_of_passes: bool,
}

impl Runs {
    pub const fn new(plan: Plan) -> Self {
        Self {
            plan,
            argument: 0,
            reader: None,
            same_rules: false,
            first_rules: None,
            skipped: 0,
            is_silent: false,
            has_warned_of_rules: false,
            has_warned_of_passes: false,
        }
    }

    fn warn(&self, message: impl std::fmt::Display) {
        if !self.is_silent {
            output::warn(message);
        }
    }

    /// What messages call the argument being read.
    fn name(&self) -> String {
        match &self.plan.arguments[self.argument] {
            Argument::Numbers(range) => range.to_string(),
            Argument::Text(Origin::Inline(_)) => format!("argument {}", self.argument + 1),
            Argument::Text(origin) => origin.to_string(),
        }
    }

    fn settle_rules(&mut self, stated: StatedRules) -> Result<Rules> {
        let rules = self.plan.flags.over(stated.over(self.plan.move_rules)).to_rules()?;
        for (stated, is_own) in [(stated, true), (self.plan.move_rules, false)] {
            if !self.has_warned_of_rules
                && stated != StatedRules::default()
                && !stated.agree_with(rules)
            {
                self.has_warned_of_rules = true;
                let file = if is_own { self.name() } else { "the file of moves".to_owned() };
                let stated = stated.to_rules()?;
                self.warn(format!("{file} is for {stated}, but is overruled: playing {rules}"));
            }
        }
        let first = *self.first_rules.get_or_insert(rules);
        ensure!(
            rules == first || !self.same_rules,
            "this deal is for {rules}, but the first is for {first}: settle the rules with flags, \
             or run them apart"
        );
        Ok(rules)
    }

    /// No other program's format records the passes used, and under a limit they decide the game.
    fn warn_of_passes(&mut self, rules: Rules) {
        if let Some(limit @ 2..) = rules.passes()
            && !std::mem::replace(&mut self.has_warned_of_passes, true)
        {
            let fix = "if it is not, lower --passes, or give a board with a Pass: line";
            self.warn(format!("{} is taken to be in pass 1 of {limit}: {fix}", self.name()));
        }
    }

    fn run_of(&mut self, entry: Entry) -> Result<Run> {
        let rules = self.settle_rules(entry.rules)?;
        let start = match entry.content {
            Content::Numbers(range) => return Ok(Run::Numbers(range, rules)),
            Content::Deal(deal) => Start::Fresh(deal, rules),
            Content::Position(setup) => {
                let game = setup.to_game(rules)?;
                if game.redeals() == 0 && entry.rules.passes.is_none() {
                    self.warn_of_passes(rules);
                }
                Start::InProgress(Box::new(game))
            }
        };
        let line = match self.plan.arguments[self.argument] {
            Argument::Text(Origin::Inline(_)) => self.argument as u64 + entry.line,
            _ => entry.line,
        };
        Ok(Run::One(entry.id.map_or(Id::Line(line), Id::Given), start))
    }

    /// The run of an entry, or `None` if it is a bad line that is skipped.
    fn accept(&mut self, entry: Result<Entry, ReadError>) -> Result<Option<Run>> {
        let (fault, is_line): (Error, _) = match entry {
            Ok(entry) => {
                let line = entry.line;
                match self.run_of(entry) {
                    Ok(run) => return Ok(Some(run)),
                    Err(cause) => (anyhow!("line {line}: {cause}"), true),
                }
            }
            Err(fault) => (anyhow!("{fault}"), fault.line().is_some()),
        };
        if !(is_line && self.plan.skip_invalid) {
            return Err(fault.context(self.name()));
        }
        self.skipped += 1;
        self.warn(format!("skipped {}: {fault}", self.name()));
        Ok(None)
    }

    fn next_run(&mut self) -> Result<Option<Run>> {
        while let Some(argument) = self.plan.arguments.get(self.argument) {
            let reader = match (&mut self.reader, argument) {
                (Some(reader), _) => reader,
                (reader, Argument::Text(origin)) => {
                    reader.insert(Reader::new(origin.open()?).format(self.plan.format))
                }
                (_, &Argument::Numbers(range)) => {
                    let rules =
                        self.settle_rules(StatedRules::default()).with_context(|| self.name())?;
                    self.argument += 1;
                    return Ok(Some(Run::Numbers(range, rules)));
                }
            };
            let (entry, warnings) = (reader.next(), reader.take_warnings());
            for warning in warnings {
                self.warn(format!("{}: {warning}", self.name()));
            }
            match entry.map(|entry| self.accept(entry)).transpose()? {
                Some(Some(run)) => return Ok(Some(run)),
                Some(None) => {}
                None => (self.argument, self.reader) = (self.argument + 1, None),
            }
        }
        ensure!(self.first_rules.is_some(), "there is no deal: every line is invalid");
        Ok(None)
    }
}

/// It ends after an error.
impl Iterator for Runs {
    type Item = Result<Run>;

    fn next(&mut self) -> Option<Self::Item> {
        let run = self.next_run();
        if run.is_err() {
            self.argument = self.plan.arguments.len();
            self.first_rules.get_or_insert_default();
        }
        run.transpose()
    }
}
