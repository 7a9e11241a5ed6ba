//! A cancel token stops every part of an analysis.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use winnable_analysis::{Analysis, Analyzer};
use winnable_solver::{Budget, CancelToken, Limit};
use winnable_state::Game;

use crate::{deal, solve_alone};

/// Analyses with a token that cancels at its `last` poll. Returns the nodes and the polls too.
fn cancelled_at(last: u64, game: &Game) -> (Analysis, u64, u64) {
    let polls = Arc::new(AtomicU64::new(0));
    let counter = polls.clone();
    let token = CancelToken::polling(move || counter.fetch_add(1, Ordering::Relaxed) + 1 >= last);
    let mut analyzer = Analyzer::new(Budget::default().with_cancel(token));
    (analyzer.analyze(game), analyzer.nodes(), polls.load(Ordering::Relaxed))
}

#[test]
fn an_analysis_that_is_cancelled_at_any_point_says_so_and_stops() {
    for winnable in [true, false] {
        let games = (1..).map(|seed| deal(seed, 3));
        for game in games.filter(|game| solve_alone(game) == Some(winnable)).take(4) {
            let (whole, all_nodes, polls) = cancelled_at(u64::MAX, &game);
            assert_eq!(whole.stopped, None);
            let nodes = [1, polls / 4, polls / 2, polls].map(|last| {
                let (analysis, nodes, _) = cancelled_at(last, &game);
                assert_eq!(analysis.stopped, Some(Limit::Cancelled));
                assert_ne!(analysis.verdict.is_winnable(), Some(!winnable));
                nodes
            });
            assert!(nodes.is_sorted() && nodes[0] == 0 && nodes[1] < all_nodes, "{nodes:?}");
        }
    }
}

/// The meter alone looks once in 1,024 nodes.
#[test]
fn the_many_small_searches_for_a_block_each_poll() {
    let (analysis, nodes, polls) = cancelled_at(u64::MAX, &deal(138, 1));
    assert!(analysis.loss.is_some_and(|loss| loss.block.is_some()));
    assert!(polls > 50 + nodes / 1024, "{polls} polls in {nodes} nodes");
}
