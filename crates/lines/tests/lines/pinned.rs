//! Node counts over fixed deals. A refactoring leaves them alone.

use winnable_lines::{Goal, Optimizer};
use winnable_solver::{Solution, Verdict};
use winnable_state::{Deal, Game, Scoring};
use winnable_testkit::rows_by_rules;

use crate::moves;

/// In the order of their columns.
const GOALS: [Goal; 5] = [
    Goal::Short,
    Goal::Shortest,
    Goal::BestScore(Scoring::Standard),
    Goal::BestScore(Scoring::Windows),
    Goal::BestScore(Scoring::Vegas),
];

#[test]
fn the_nodes_of_each_goal_are_pinned_under_each_kind_of_rules() {
    for (rules, fields) in rows_by_rules(include_str!("../data/nodes.tsv")) {
        let [seed, ref pinned @ .., win] = fields[..] else { panic!("{fields:?}") };
        let game = Game::new(&Deal::from_seed(seed.parse().unwrap()), rules);
        let verdict = match win {
            "none" => Verdict::Unwinnable,
            _ => Verdict::Winnable(Solution::check(&game, moves(win)).unwrap()),
        };
        let nodes = GOALS.map(|goal| {
            let line = Optimizer::default().optimize(&game, &verdict, goal);
            line.map_or(0, |line| line.nodes()).to_string()
        });
        assert_eq!(nodes, pinned, "deal {seed} at {rules}");
    }
}
