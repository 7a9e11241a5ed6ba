//! The fitted weights.

use super::features::{Feature, Regime, Weights};

pub(crate) const WEIGHTS: [Weights; Regime::ALL.len()] = {
    let mut weights = [0.0; Feature::ALL.len()];
    weights[Feature::Depth as usize] = 1.0;
    weights[Feature::UnseenMovableWithHelp as usize] = 0.5;
    weights[Feature::UnseenMovable as usize] = 0.5;
    [weights; 4]
};
