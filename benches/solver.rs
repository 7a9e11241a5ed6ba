//! Times move generation, easy deals and hard deals: `cargo bench --bench solver`.
#![expect(missing_docs, reason = "criterion's macros write undocumented functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use winnable_solver::Solver;
use winnable_state::packed::{Layout, Portable};
use winnable_state::{Deal, Game, Rules};

fn games(draw: u8, vegas: bool, seeds: impl IntoIterator<Item = u64>) -> Vec<Game> {
    let rules = Rules::builder().draw(draw).vegas(vegas).build().expect("valid rules");
    seeds.into_iter().map(|seed| Game::new(&Deal::from_seed(seed), rules)).collect()
}

/// Both models' moves, and the plain model's replay, along one win.
fn move_generation(c: &mut Criterion) {
    let start = games(3, false, [7]).remove(0);
    let outcome = Solver::default().solve(&start);
    let line = outcome.verdict.solution().expect("deal 7 can be won").moves();
    let along =
        line.iter().scan(start.clone(), |game, &step| game.play(step).ok().map(|()| game.clone()));
    let (plain, layout): (Vec<_>, _) = (along.collect(), Layout::new(&start));
    let packed: Vec<_> = plain.iter().filter_map(|game| layout.pack(game)).collect();

    let mut group = c.benchmark_group("moves");
    group.throughput(Throughput::Elements(line.len() as u64));
    group.bench_function("packed", |b| {
        b.iter(|| {
            for position in &packed {
                position.for_each_successor(Portable, &layout, |next| {
                    black_box(next);
                });
            }
        });
    });
    group.bench_function("plain", |b| {
        b.iter(|| plain.iter().map(|game| game.legal_moves().len()).sum::<usize>());
    });
    group.bench_function("replay", |b| b.iter(|| black_box(start.clone()).replay(line)));
}

/// The median half of 1,000 deals by effort, and the hardest hundredth. Wins are replayed.
fn deals(c: &mut Criterion) {
    let mut solver = Solver::default();
    for (name, draw, vegas) in
        [("draw 1", 1, false), ("draw 3", 3, false), ("Vegas draw 3", 3, true)]
    {
        let mut games = games(draw, vegas, 1..=1000);
        games.sort_by_cached_key(|game| solver.solve(game).nodes);
        let mut group = c.benchmark_group(name);
        group.sample_size(10);
        for (kind, games) in [("easy deals", &games[250..750]), ("hard deals", &games[990..])] {
            group.throughput(Throughput::Elements(games.len() as u64));
            group.bench_function(kind, |b| {
                b.iter(|| games.iter().map(|game| solver.solve(game).nodes).sum::<u64>());
            });
        }
    }
}

criterion_group!(benches, move_generation, deals);
criterion_main!(benches);
