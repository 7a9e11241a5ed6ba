//! Tests every pruning rule and bound against the plain model, under random rules.
//!
//! Small positions are compared with an exhaustive search. Larger ones, where more of the rules
//! bite, get a local test: no legal move may lead to a position with a better optimum. A rule that
//! loses the best line fails it at the position where it cuts that line.
//!
//! `WINNABLE_TEST_SCALE=100` runs a hundred times as many cases.

mod oracle;

use winnable_solver::{Budget, Solver};
use winnable_state::{Game, Move, Rules, Scorecard, Scoring, Setup};
use winnable_testkit::Random;

use self::oracle::after;
use crate::layout::Layout;
use crate::objective::{Length, NEVER, Objective, Payout, Points};
use crate::position::Position;
use crate::search::{Effort, Search};
use crate::spell::spell;

const MAX_NODES: u64 = 3_000;

/// A goal, such that a higher value is better.
#[derive(Clone, Copy, Debug)]
enum Aim {
    /// The moves left of so many.
    Moves(i32),
    /// The score, from so many points.
    Score(Scoring, i32),
    CardsHome,
}

impl Aim {
    fn after(self, game: &Game, step: Move, next: &Game) -> Self {
        match self {
            Self::Moves(left) => Self::Moves(left - i32::from(step != Move::Redeal)),
            Self::Score(scoring, points) => {
                Self::Score(scoring, oracle::points_after(points, scoring, game, step, next))
            }
            Self::CardsHome => self,
        }
    }

    /// The value of a line that ends here.
    fn value(self, game: &Game) -> Option<i32> {
        match self {
            Self::Moves(value) | Self::Score(_, value) => game.is_won().then_some(value),
            Self::CardsHome => Some(game.cards_home() as i32),
        }
    }

    /// The best value found with no line to start from, and the bound. `None` is no win.
    fn search(self, game: &Game, max_nodes: u64) -> (Option<i32>, Option<i32>) {
        let layout = match self {
            Self::Score(scoring, _) => Layout::scored(game, scoring),
            _ => Layout::new(game),
        };
        let (line, bound) = match self {
            Self::Moves(left) => {
                let (line, bound) = run(game, &layout, Length::new(&layout), max_nodes);
                (line, bound.map(|moves| left - moves))
            }
            Self::Score(_, points) => {
                run(game, &layout, Points::new(&layout).starting_with(points as u16), max_nodes)
            }
            Self::CardsHome => {
                let payout = Payout::new(&layout, &Position::start(&layout, game), false);
                let (line, bound) = run(game, &layout, payout, max_nodes);
                (line, bound.map(|dollars| (dollars + 52) / 5))
            }
        };
        let (aim, end) = line.into_iter().fold((self, game.clone()), |(aim, game), step| {
            let next = after(&game, step);
            (aim.after(&game, step, &next), next)
        });
        (aim.value(&end), bound)
    }

    /// The proved best value, if the search is small enough.
    fn optimum(self, game: &Game) -> Option<Option<i32>> {
        let (value, bound) = self.search(game, MAX_NODES);
        assert!(value <= bound, "{self:?} {game:?}");
        (value == bound).then_some(value)
    }

    /// Whether the exhaustive search does better than `value`.
    fn can_beat(self, game: &Game, value: Option<i32>) -> Option<bool> {
        match (self, value) {
            (_, None) => oracle::can_get_home(game, 52),
            (Self::Moves(left), Some(value)) => oracle::can_win_in(game, left - value - 1),
            (Self::Score(scoring, points), Some(value)) => {
                oracle::can_score(game, scoring, points, value + 1)
            }
            (Self::CardsHome, Some(value)) => oracle::can_get_home(game, value as usize + 1),
        }
    }
}

fn run<O: Objective>(
    game: &Game,
    layout: &Layout,
    objective: O,
    max_nodes: u64,
) -> (Vec<Move>, Option<i32>) {
    let (start, budget) = (Position::start(layout, game), Budget::default());
    let found = Search::new(objective, start, &budget.with_max_nodes(Some(max_nodes)), &mut |_| {})
        .improve(Vec::new(), Effort::Proof);
    (spell(layout, game, &found.steps), (found.bound != NEVER).then(|| O::value(found.bound)))
}

fn cases(count: usize) -> usize {
    count * std::env::var("WINNABLE_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

type Case = fn(&mut Random, Game) -> (Aim, Game);

fn moves(_: &mut Random, game: Game) -> (Aim, Game) {
    (Aim::Moves(0), game)
}

fn cards_home(_: &mut Random, game: Game) -> (Aim, Game) {
    (Aim::CardsHome, game)
}

/// Starts at the floor, near it, or with the points that the cards home would have earned.
fn score(random: &mut Random, game: Game) -> (Aim, Game) {
    let earned = 10 * game.cards_home();
    let points = match random.range(1..=4) {
        1 => 0,
        2 => random.range(0..=earned.min(120)),
        _ => {
            745 - oracle::ceiling(&game, earned as i32) as usize + earned
                - random.range(0..=earned.min(40))
        }
    };
    let scoring = if random.one_in(2) { Scoring::Standard } else { Scoring::Windows };
    let mut setup = Setup::from(&game);
    if game.rules().passes().is_none() {
        setup.redeals = random.range(0..=4) as u32;
    }
    (Aim::Score(scoring, points as i32), setup.to_game(game.rules()).unwrap())
}

/// A position from somewhere along the win of a real deal, or just off it.
fn from_play(random: &mut Random, rules: Rules) -> Game {
    let mut game = Game::new(&random.deal(), rules);
    let verdict = Solver::new(Budget::default().with_max_nodes(Some(2_000))).solve(&game).verdict;
    if let Some(line) = verdict.solution().map(|solution| solution.moves()) {
        game.replay(&line[..line.len() * random.range(30..=75) / 100]).unwrap();
    }
    let steps = random.range(0..=30);
    random.play(&mut game, steps);
    game
}

fn compare_with_exhaustive_search(seed: u64, count: usize, most_cards: usize, case: Case) {
    let (mut random, mut settled) = (Random::new(seed), 0);
    for _ in 0..count {
        let (rules, cards) = (random.rules(), random.range(3..=most_cards));
        let game = random.position(rules, cards);
        let (aim, game) = case(&mut random, game);
        let Some(best) = aim.optimum(&game) else { continue };
        let beaten = aim.can_beat(&game, best);
        assert_ne!(beaten, Some(true), "{aim:?} can do better than {best:?} in {game:?}");
        settled += usize::from(beaten.is_some());
    }
    assert!(settled > count / 2, "only {settled} of {count} cases were settled");
}

fn compare_with_each_move(seed: u64, count: usize, case: Case) {
    let (mut random, mut compared) = (Random::new(seed), 0);
    for _ in 0..count {
        let (rules, cards) = (random.rules(), random.range(10..=36));
        let real = random.one_in(3);
        let game = if real { from_play(&mut random, rules) } else { random.position(rules, cards) };
        let (aim, game) = case(&mut random, game);
        let Some(best) = aim.optimum(&game) else { continue };
        for max_nodes in [0, 1, 10, 100] {
            let (_, bound) = aim.search(&game, max_nodes);
            assert!(bound >= best, "{aim:?}: {bound:?} is no bound on {best:?} in {game:?}");
        }
        for step in game.legal_moves() {
            let next = after(&game, step);
            let (value, _) = aim.after(&game, step, &next).search(&next, MAX_NODES);
            assert!(value <= best, "{aim:?}: {step} gives {value:?}, not {best:?}, in {game:?}");
        }
        compared += 1;
    }
    assert!(compared > count / 2, "only {compared} of {count} cases were compared");
}

#[test]
fn no_exhaustive_search_finds_a_shorter_win() {
    compare_with_exhaustive_search(1, cases(400), 14, moves);
}

#[test]
fn no_exhaustive_search_finds_a_higher_score() {
    compare_with_exhaustive_search(2, cases(250), 11, score);
}

#[test]
fn no_exhaustive_search_gets_more_cards_home() {
    // A position that is won needs no search to show that it cannot be beaten.
    let lost: Case = |random, mut game| {
        while Aim::CardsHome.optimum(&game).is_none_or(|cards| cards == Some(52)) {
            let cards = random.range(8..=52);
            game = random.position(game.rules(), cards);
        }
        (Aim::CardsHome, game)
    };
    compare_with_exhaustive_search(3, cases(250), 30, lost);
}

#[test]
fn no_move_leads_to_a_shorter_win() {
    compare_with_each_move(4, cases(600), moves);
}

#[test]
fn no_move_leads_to_a_higher_score() {
    compare_with_each_move(5, cases(300), score);
}

#[test]
fn no_move_leads_to_more_cards_home() {
    compare_with_each_move(6, cases(600), cards_home);
}

#[test]
fn the_oracle_keeps_the_real_score_under_a_ceiling_that_never_rises() {
    let mut random = Random::new(7);
    for _ in 0..cases(200) {
        let (rules, cards) = (random.rules(), random.range(3..=52));
        let mut card = Scorecard::new(random.position(rules, cards), Scoring::Windows);
        for step in random.play(&mut card.game().clone(), 100) {
            let (game, points) = (card.game().clone(), card.score());
            card.play(step).unwrap();
            let (next, score) = (card.game(), card.score());
            assert_eq!(oracle::points_after(points, Scoring::Windows, &game, step, next), score);
            assert!(
                (score..=oracle::ceiling(&game, points)).contains(&oracle::ceiling(next, score))
            );
        }
    }
}
