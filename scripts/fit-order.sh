#!/usr/bin/env bash
# Fits the solver's move order afresh, starting from the weights that it has, on seeds from 2^60.
# Takes about four minutes. Verdicts cannot change, but node counts do: compare `cargo bench`, and
# update the totals pinned in crates/solver/tests/solver/reference.rs.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo run --release -p winnable-solver --features fit --example fit_order -- crates/solver/src/weights.rs
