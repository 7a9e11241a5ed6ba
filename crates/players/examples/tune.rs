//! Fits the weights of the `careful` player, and prints them as Rust source:
//!
//! ```sh
//! cargo run --release -p winnable-players --example tune > weights.new
//! mv weights.new crates/players/src/careful/weights.rs
//! ```
//!
//! The method is the policy gradient (REINFORCE). A player that explores plays each deal several
//! times, and the weights move towards the choices of the games that did better than the others
//! on the same deal. That takes the luck of the deal out of the signal. It starts from zeros, and
//! never sees a deal twice. An argument sets the number of rounds.

#![allow(clippy::print_stdout, clippy::print_stderr, reason = "a program")]

use std::error::Error;

use winnable_players::lab::{Feature, Regime, Trial, Weights, trial};
use winnable_state::{Deal, FACE_DOWN_CARDS, Game, Rules, RulesError};

/// Far beyond the deals that win rates are reported on.
const FIRST_DEAL: u64 = 1 << 40;
const ROUNDS: u32 = 1000;
const DEALS_PER_ROUND: usize = 48;
const TRIALS_PER_DEAL: usize = 4;
const FIRST_STEP: f32 = 0.08;
const ZEROS: Weights = [0.0; Feature::ALL.len()];

fn main() -> Result<(), Box<dyn Error>> {
    let rounds = std::env::args().nth(1).map_or(Ok(ROUNDS), |text| text.parse())?;
    let mut table = Vec::new();
    for regime in Regime::ALL {
        table.push(fit(regime, &rules_for(regime)?, rounds));
    }
    println!("//! The weights of the `careful` player. `examples/tune.rs` writes this file.\n");
    println!("use super::features::Feature::{{self, *}};\n");
    println!("/// Each feature's weight in the regimes {:?}.", Regime::ALL);
    println!("#[rustfmt::skip]");
    println!("#[allow(clippy::approx_constant, reason = \"fitted numbers\")]");
    println!("pub(super) const FITTED: &[(Feature, [f32; {}])] = &[", table.len());
    for &feature in Feature::ALL {
        let row: Vec<_> = table.iter().map(|w| format!("{:7.3}", w[feature as usize])).collect();
        println!("    ({:23} [{}]),", format!("{feature:?},"), row.join(", "));
    }
    println!("];");
    Ok(())
}

/// The rules that a regime's weights are fitted under, in turn.
fn rules_for(regime: Regime) -> Result<Vec<Rules>, RulesError> {
    let draws_and_passes: &[_] = match regime {
        Regime::Open => &[(1, None)],
        Regime::Stepped => &[(3, None)],
        Regime::ScarceSingle => &[(1, Some(1)), (1, Some(1)), (1, Some(2)), (1, Some(3))],
        Regime::ScarceStepped => &[(3, Some(3)), (3, Some(3)), (3, Some(2)), (3, Some(5))],
    };
    let build = |&(draw, passes)| Rules::builder().draw(draw).passes(passes).build();
    draws_and_passes.iter().map(build).collect()
}

fn fit(regime: Regime, rules: &[Rules], rounds: u32) -> Weights {
    let mut games = (FIRST_DEAL..)
        .zip(rules.iter().cycle())
        .map(|(number, &rules)| Game::new(&Deal::from_seed(number), rules));
    let mut climber = Adam::new();
    let (mut wins, mut played) = (0, 0);
    for round in 1..=rounds {
        let mut gradient = ZEROS;
        for game in games.by_ref().take(DEALS_PER_ROUND) {
            let trials: [_; TRIALS_PER_DEAL] =
                std::array::from_fn(|seed| trial(&climber.weights, &game, seed as u64));
            add_gradient(&mut gradient, &trials);
            wins += trials.iter().filter(|trial| trial.end.is_won()).count();
            played += trials.len();
        }
        climber.step(&gradient, FIRST_STEP * (1.0 - round as f32 / rounds as f32));
        if round % rounds.div_ceil(5) == 0 {
            let rate = 100.0 * wins as f64 / played as f64;
            eprintln!("{regime:?}, round {round}: {rate:.1}% won while exploring");
            (wins, played) = (0, 0);
        }
    }
    climber.weights
}

/// A win, and a little for cards turned up, which guides the way where wins are rare.
fn reward(end: &Game) -> f32 {
    f32::from(u8::from(end.is_won())) - 0.2 * end.cards_face_down() as f32 / FACE_DOWN_CARDS as f32
}

fn add_gradient(sum: &mut Weights, trials: &[Trial]) {
    let mean = trials.iter().map(|trial| reward(&trial.end)).sum::<f32>() / trials.len() as f32;
    for trial in trials {
        let advantage = reward(&trial.end) - mean;
        for (sum, slope) in sum.iter_mut().zip(trial.gradient) {
            *sum += advantage * slope;
        }
    }
}

/// Gradient ascent by Kingma and Ba's Adam, which copes with features of different scales.
struct Adam {
    weights: Weights,
    mean: Weights,
    mean_square: Weights,
    steps: i32,
}

impl Adam {
    const MEAN_DECAY: f32 = 0.9;
    const SQUARE_DECAY: f32 = 0.99;

    fn new() -> Self {
        Self { weights: ZEROS, mean: ZEROS, mean_square: ZEROS, steps: 0 }
    }

    fn step(&mut self, gradient: &Weights, size: f32) {
        self.steps += 1;
        let update = |average: &mut f32, value: f32, decay: f32| {
            *average = decay * *average + (1.0 - decay) * value;
            *average / (1.0 - decay.powi(self.steps))
        };
        for (i, &slope) in gradient.iter().enumerate() {
            let mean = update(&mut self.mean[i], slope, Self::MEAN_DECAY);
            let mean_square = update(&mut self.mean_square[i], slope * slope, Self::SQUARE_DECAY);
            self.weights[i] += size * mean / (mean_square.sqrt() + 1e-6);
        }
    }
}
