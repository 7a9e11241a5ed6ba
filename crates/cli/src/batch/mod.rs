//! Many deals at once: the part that `solve`, `rate` and `export` have in common.
//!
//! A [`Task`] says what to ask, a [`judge`] on each thread of the [`engine`] answers it, a
//! [`Ledger`] sums the answers in input order, and a [`Sink`] takes the [`row`]s.

mod engine;
mod gauge;
pub mod judge;
mod ledger;
mod list;
pub mod row;
mod shard;
pub mod tally;
pub mod task;

use std::fmt::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::Result;
use winnable_solver::CancelToken;

use self::engine::{Engine, Event};
use self::gauge::{Gauge, Target};
use self::judge::Judge;
pub use self::ledger::Ledger;
pub use self::list::List;
use self::row::Row;
pub use self::shard::Shard;
use self::tally::Record;
pub use self::task::Task;
use crate::flags::LimitFlags;
use crate::input::{Deals, Item};
use crate::{interrupt, output, progress};

/// Room for a thread's results behind a hard deal: some seconds' worth of plain verdicts.
const WINDOW_PER_THREAD: usize = 48 << 20;
/// A thread with less than this for its stack and tables is no help.
const LEAST_PER_THREAD: usize = 4 << 20;

/// Where a batch's rows go.
pub trait Sink {
    fn row(&mut self, index: u64, row: &[u8]) -> Result<()>;

    /// Called several times a second, when every row that the ledger counts has been given.
    fn tick(&mut self, ledger: &Ledger) -> Result<()>;
}

/// For a batch that has no rows.
impl Sink for () {
    fn row(&mut self, _index: u64, _row: &[u8]) -> Result<()> {
        Ok(())
    }

    fn tick(&mut self, _ledger: &Ledger) -> Result<()> {
        Ok(())
    }
}

pub struct Batch<'a> {
    pub task: &'a Task,
    pub limits: &'a LimitFlags,
    pub shard: Shard,
    /// Take only so many deals from the start of the input.
    pub first: Option<u64>,
    /// Stop at so many rows.
    pub count: Option<u64>,
}

struct Job {
    item: Item,
    /// The invalid lines passed over before this deal.
    skipped: u64,
}

/// A deal's text is its id, then its row.
struct Answer {
    record: Record,
    id_length: usize,
    skipped: u64,
}

impl Batch<'_> {
    /// Works through the deals that the ledger has yet to record. After an error or a signal the
    /// ledger holds the deals that came before, and is not `finished`.
    pub fn run(&self, deals: Deals, ledger: &mut Ledger, sink: &mut impl Sink) -> Result<()> {
        ledger.finished = self.has_enough(ledger);
        if ledger.finished {
            return Ok(());
        }
        let mut gauge = Gauge::new(self.target(&deals), ledger, self.limits.quiet);
        let (engine, memory) = self.engine();
        let budget = self.limits.budget().with_memory(memory).with_cancel(engine.stop.clone());
        let skipped = Arc::new(AtomicU64::new(0));
        let jobs = self.jobs(deals, ledger, Arc::clone(&skipped));
        let new_worker = || {
            let judge = Judge::new(self.task, &budget);
            let mut worker = Worker { task: self.task, judge, id: String::new() };
            move |job, text: &mut Vec<u8>| worker.answer(&job, text)
        };
        let (started, seconds_before) = (Instant::now(), ledger.seconds);
        let seconds = || seconds_before + started.elapsed().as_secs_f64();
        let end = engine.run(jobs, new_worker, |event| {
            match event {
                Event::Result(answer, text) => {
                    let Answer { record, id_length, skipped } = answer?;
                    let (id, row) = text.split_at(id_length);
                    if record.has_row {
                        sink.row(record.index, row)?;
                    }
                    ledger.record(&record, id);
                    ledger.skipped = ledger.skipped.max(skipped);
                }
                Event::Tick if interrupt::caught() => return Ok(ControlFlow::Break(())),
                Event::Tick => {
                    ledger.seconds = seconds();
                    sink.tick(ledger)?;
                    gauge.update(ledger);
                }
            }
            let enough = self.has_enough(ledger);
            Ok(if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        ledger.seconds = seconds();
        // Ctrl-C also ends a producer, and the end of its pipe is then not the end of the deals.
        let reached_end = end?.is_continue() && !interrupt::caught();
        if reached_end {
            ledger.skipped = skipped.load(Ordering::SeqCst);
        }
        ledger.finished = reached_end || self.has_enough(ledger);
        Ok(())
    }

    pub fn has_enough(&self, ledger: &Ledger) -> bool {
        self.count.is_some_and(|count| ledger.decided.rows >= count) && !ledger.is_retrying()
    }

    /// Shares the memory out. Returns the engine, and what each of its threads may spend.
    fn engine(&self) -> (Engine, usize) {
        let (spare, wanted) = (self.limits.spare_memory(), self.limits.threads());
        let threads = wanted.min(spare / LEAST_PER_THREAD).max(1);
        if threads < wanted && !self.limits.quiet {
            output::note(format_args!("Using {threads} of {wanted} threads, to fit in --memory."));
        }
        let window = (spare / 4).min(threads.saturating_mul(WINDOW_PER_THREAD));
        (Engine { threads, window, stop: CancelToken::new() }, (spare - window) / threads)
    }

    fn target(&self, deals: &Deals) -> Target {
        // Counting a file's deals means reading it, which is only worth it for a bar.
        let total = progress::is_possible(self.limits.quiet).then(|| deals.total()).flatten();
        let total = total.into_iter().chain(self.first).min();
        match (self.count, total) {
            (Some(count), _) if total.is_none_or(|total| count < total) => Target::Rows(count),
            (_, Some(total)) => Target::Deals(self.shard.share_of(total)),
            _ => Target::Unknown,
        }
    }

    fn jobs(
        &self,
        mut deals: Deals,
        ledger: &Ledger,
        skipped_at_end: Arc<AtomicU64>,
    ) -> impl Iterator<Item = Result<Job>> + use<> {
        let end = self.first.unwrap_or(u64::MAX);
        ledger.to_do(self.shard).map_while(move |index| {
            let item = match deals.skip_to(index.min(end)) {
                Ok(()) if index < end => deals.next(),
                Ok(()) => None,
                Err(error) => Some(Err(error)),
            };
            let skipped = deals.skipped();
            if item.is_none() {
                skipped_at_end.store(skipped, Ordering::SeqCst);
            }
            Some(item?.map(|item| Job { item, skipped }))
        })
    }
}

struct Worker<'a> {
    task: &'a Task,
    judge: Judge<'a>,
    /// Reused, so that an id costs no allocation.
    id: String,
}

impl Worker<'_> {
    fn answer(&mut self, job: &Job, text: &mut Vec<u8>) -> Result<Answer> {
        let game = job.item.game();
        let mut finding = self.judge.decide(&game);
        self.judge.add_line(&game, &mut finding, |_| {})?;
        self.id.clear();
        write!(self.id, "{}", job.item.id())?;
        text.extend_from_slice(self.id.as_bytes());
        if finding.wanted {
            let numbered = job.item.is_numbered();
            Row { id: &self.id, numbered, game: &game, finding: &finding }
                .write(self.task, text)?;
        }
        let record = finding.record(job.item.index());
        Ok(Answer { record, id_length: self.id.len(), skipped: job.skipped })
    }
}
