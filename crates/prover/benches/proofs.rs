//! Times proving and checking, over the losses among fixed deals: `cargo bench -p winnable-prover`.
#![expect(missing_docs, reason = "criterion's macros write undocumented functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use winnable_checker::check;
use winnable_prover::Prover;
use winnable_solver::{Solver, Verdict};
use winnable_state::{Deal, Game, Rules};

fn losses(c: &mut Criterion) {
    let (mut solver, mut prover) = (Solver::default(), Prover::default());
    for (name, draw, vegas, deals) in
        [("draw 1", 1, false, 5000), ("draw 3", 3, false, 2500), ("Vegas draw 3", 3, true, 200)]
    {
        let rules = Rules::builder().draw(draw).vegas(vegas).build().expect("valid rules");
        let games = (1..=deals).map(|seed| Game::new(&Deal::from_seed(seed), rules));
        let lost: Vec<_> =
            games.filter(|game| solver.solve(game).verdict == Verdict::Unwinnable).collect();
        let mut prove = |game| prover.prove(game).expect("a loss has a proof");
        let proofs: Vec<_> = lost.iter().map(&mut prove).collect();

        let mut group = c.benchmark_group(name);
        group.sample_size(10).throughput(Throughput::Elements(lost.len() as u64));
        group.bench_function("prove", |b| {
            b.iter(|| lost.iter().map(|game| prove(game).nodes()).sum::<u64>());
        });
        group.bench_function("check", |b| {
            b.iter(|| {
                let checks =
                    lost.iter().zip(&proofs).map(|(game, proof)| check(game, proof.as_bytes()));
                checks.map(|checked| checked.expect("the proof is right").positions).sum::<usize>()
            });
        });
    }
}

criterion_group!(benches, losses);
criterion_main!(benches);
