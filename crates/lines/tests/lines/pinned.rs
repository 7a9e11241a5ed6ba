//! Node counts over fixed deals. A refactoring leaves them alone.

use winnable_lines::{Goal, Optimizer};
use winnable_solver::{Solution, Verdict};
use winnable_state::{Deal, Game, Rules, Scoring, StockRule};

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
    let rows = include_str!("../data/nodes.tsv").lines().filter(|row| !row.starts_with('#'));
    assert!(rows.clone().count() > 10);
    for row in rows.skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let [seed, draw, passes, stock, worry_back, ref pinned @ .., win] = fields[..] else {
            panic!("{row}")
        };
        let rules = Rules::builder()
            .draw(draw.parse().unwrap())
            .passes(passes.parse().ok())
            .stock(if stock == "ring" { StockRule::Ring } else { StockRule::Redeal })
            .worry_back(worry_back.parse().unwrap());
        let game = Game::new(&Deal::from_seed(seed.parse().unwrap()), rules.build().unwrap());
        let verdict = match win {
            "none" => Verdict::Unwinnable,
            _ => Verdict::Winnable(Solution::check(&game, moves(win)).unwrap()),
        };
        let nodes = GOALS.map(|goal| {
            let line = Optimizer::default().optimize(&game, &verdict, goal);
            line.map_or(0, |line| line.nodes()).to_string()
        });
        assert_eq!(nodes, pinned, "deal {seed} at {}", game.rules());
    }
}
