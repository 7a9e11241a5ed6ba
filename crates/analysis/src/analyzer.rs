//! The analyzer, and what it says of a position.

use winnable_solver::{Budget, Limit, Solution, Solver, Verdict};
use winnable_state::{CardSet, Game, Move, ReplayError};

use crate::buried::never_turned_up;
use crate::easier::easier_rules;
use crate::hint::{Hinted, hint};
use crate::judge::Judge;
use crate::moves::after;
use crate::review::review;
use crate::{Block, EasierRules, Hint, Review};

/// All that is known of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Whether it can be won.
    pub verdict: Verdict,
    /// Every legal move, in the order of [`Game::legal_moves`].
    pub options: Vec<Choice>,
    /// What [`Analyzer::hint`] gives for it.
    pub hint: Result<Option<Hint>, Limit>,
    /// Why it is lost, if it is.
    pub loss: Option<Loss>,
    /// What ran out, if the budget did. A larger one may then tell more.
    pub stopped: Option<Limit>,
}

/// A legal move, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// The verdict of the position after it.
    pub verdict: Verdict,
}

/// What has been proved about a lost position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The smallest block found, if it has at most twenty cards.
    pub block: Option<Block>,
    /// Face-down cards that no play turns up. There may be others.
    pub never_turned_up: CardSet,
    /// The verdicts with each rule eased by itself, and then with all of them eased. There are
    /// none for draw 1 with unlimited passes and worry-back.
    pub easier_rules: Vec<EasierRules>,
}

/// Analyses positions and games. It can be reused from game to game, and across rules.
///
/// The budget is for each call as a whole, however many positions the call solves.
#[derive(Debug)]
pub struct Analyzer {
    solver: Solver,
    budget: Budget,
    nodes: u64,
}

impl Analyzer {
    /// An analyzer that keeps each call within `budget`.
    pub fn new(budget: Budget) -> Self {
        Self { solver: Solver::new(budget.clone()), budget, nodes: 0 }
    }

    /// Sets the budget of each later call.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The nodes that the last call spent.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The verdict of a position and of each legal move, with a hint or the reasons for the loss.
    pub fn analyze(&mut self, game: &Game) -> Analysis {
        let mut judge = Judge::fresh(&mut self.solver, &self.budget);
        let analysis = analyze(game, judge.verdict(game), &mut judge);
        self.nodes = judge.meter.nodes();
        analysis
    }

    /// The hint alone, or `None` if the game is lost or already won.
    ///
    /// A position always gets the same hint, however it was reached, and following the hints wins.
    /// Only the moves that could be the hint are solved, and the tables are kept from call to call.
    ///
    /// # Errors
    /// If the budget runs out. A guess might lead in a circle, so none is given.
    pub fn hint(&mut self, game: &Game) -> Result<Option<Hint>, Limit> {
        let mut judge = Judge::resumed(&mut self.solver, &self.budget);
        let hinted = hint_given(game, &judge.verdict(game), &mut judge);
        self.nodes = judge.meter.nodes();
        Ok(hinted?.map(|hinted| hinted.hint))
    }

    /// Finds the move among `played` that lost the game, and what would have won instead.
    ///
    /// ```
    /// use winnable_analysis::{Analyzer, Review};
    /// use winnable_solver::Budget;
    /// use winnable_state::{Deal, Game, Move, Rules};
    ///
    /// // With one pass, drawing past every card throws the game away.
    /// let game = Game::new(&Deal::from_seed(10), Rules::builder().passes(Some(1)).build()?);
    /// let review = Analyzer::new(Budget::default()).review(&game, &[Move::Draw; 24])?;
    /// assert!(matches!(review, Review::Lost(mistake) if mistake.step == Move::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first illegal move.
    pub fn review(&mut self, start: &Game, played: &[Move]) -> Result<Review, ReplayError> {
        start.clone().replay(played)?;
        let mut judge = Judge::fresh(&mut self.solver, &self.budget);
        let review = review(start, played, &mut judge);
        self.nodes = judge.meter.nodes();
        Ok(review)
    }
}

/// The analysis of a position whose verdict is known. The hint has first call on the budget.
pub(crate) fn analyze(game: &Game, verdict: Verdict, judge: &mut Judge) -> Analysis {
    let hinted = hint_given(game, &verdict, judge);
    let options = match verdict {
        Verdict::Winnable(_) => options(game, hinted.iter().flatten().next(), judge),
        // No move leads from a lost position to a win, and a spent budget decides no move.
        Verdict::Unwinnable | Verdict::Unknown(_) => {
            let same = |step| Choice { step, verdict: verdict.clone() };
            game.legal_moves().into_iter().map(same).collect()
        }
    };
    let loss = (verdict == Verdict::Unwinnable).then(|| explain(game, judge));
    let hint = hinted.map(|hinted| hinted.map(|hinted| hinted.hint));
    let stopped = hint.as_ref().err().copied().or_else(|| judge.spent());
    Analysis { verdict, options, hint, loss, stopped }
}

/// The options of a winnable position. The hint's own is never left unknown.
fn options(game: &Game, hinted: Option<&Hinted>, judge: &mut Judge) -> Vec<Choice> {
    let steps = game.legal_moves();
    let games: Vec<_> = steps.iter().map(|&step| after(game, step)).collect();
    let choice = |(step, solved)| {
        let rest = hinted.filter(|hinted| hinted.hint.step() == step).map(|hinted| &hinted.rest);
        let win = rest.and_then(|rest| Solution::check(&after(game, step), rest.clone()));
        Choice { step, verdict: win.map_or(solved, Verdict::Winnable) }
    };
    steps.into_iter().zip(judge.verdicts(&games, None)).map(choice).collect()
}

fn hint_given(game: &Game, verdict: &Verdict, judge: &mut Judge) -> Result<Option<Hinted>, Limit> {
    match verdict {
        Verdict::Winnable(_) => hint(game, judge),
        Verdict::Unwinnable => Ok(None),
        Verdict::Unknown(limit) => Err(*limit),
    }
}

fn explain(game: &Game, judge: &mut Judge) -> Loss {
    let block = Block::find(game, &mut judge.meter);
    let never_turned_up = never_turned_up(game, &mut judge.meter);
    Loss { block, never_turned_up, easier_rules: easier_rules(game, judge) }
}
