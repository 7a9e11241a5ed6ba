//! Works through a plan's deals: the part that `solve`, `rate` and `export` have in common.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use winnable_solver::CancelToken;

use super::ledger::Ledger;
use super::memory::default_memory;
use super::plan::Plan;
use super::pool::{Event, Pool};
use super::progress::{Gauge, Progress, Target};
use super::worker::Worker;
use crate::input::Item;
use crate::{Deals, Limits, Result};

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

/// The means of a run, which change nothing in its results.
#[derive(Default)]
pub struct Runner<'a> {
    pub threads: Option<NonZero<usize>>,
    pub limits: Limits,
    pub cancel: CancelToken,
    pub progress: Option<Box<dyn FnMut(Progress) + 'a>>,
}

struct Job {
    item: Item,
    /// The invalid lines passed over before this deal.
    skipped: u64,
}

impl Runner<'_> {
    /// Works through the deals that the ledger has yet to record. After an error or a cancel the
    /// ledger holds the deals that came before, and is not `finished`.
    pub fn run(
        &mut self,
        plan: &Plan,
        deals: Deals,
        ledger: &mut Ledger,
        sink: &mut impl Sink,
    ) -> Result<()> {
        let has_enough = |ledger: &Ledger| {
            let rows = ledger.decided.rows + ledger.undecided.rows;
            plan.count.is_some_and(|count| rows >= count) && !ledger.is_retrying()
        };
        ledger.finished = has_enough(ledger);
        if ledger.finished || self.cancel.is_cancelled() {
            return Ok(());
        }
        // Counting a file's deals means reading it, which is only worth it for someone who looks.
        let mut gauge = self.progress.as_ref().map(|_| Gauge::new(target(plan, &deals), ledger));
        let (pool, memory) = self.share_out(&deals);
        let budget = self.limits.budget(&pool.stop).with_memory(memory);
        let skipped_at_end = Arc::new(AtomicU64::new(0));
        let notices = deals.notices().clone();
        let jobs = jobs(plan, deals, ledger, Arc::clone(&skipped_at_end));
        let new_worker = || {
            let mut worker = Worker::new(&plan.task, budget.clone(), notices.clone());
            move |job: Job, text: &mut Vec<u8>| (worker.answer(&job.item, text), job.skipped)
        };
        let (started, seconds_before) = (Instant::now(), ledger.seconds);
        let seconds = || seconds_before + started.elapsed().as_secs_f64();
        let end = pool.run(jobs, new_worker, |event| {
            match event {
                Event::Result((answer, skipped), text) => {
                    let (entry, id_length) = answer?;
                    let (id, row) = text.split_at(id_length);
                    if entry.has_row {
                        sink.row(entry.index, row)?;
                    }
                    ledger.record(&entry, id);
                    ledger.skipped = ledger.skipped.max(skipped);
                }
                Event::Tick if self.cancel.is_cancelled() => return Ok(ControlFlow::Break(())),
                Event::Tick => {
                    ledger.seconds = seconds();
                    sink.tick(ledger)?;
                    let news = gauge.as_mut().and_then(|gauge| gauge.read(ledger));
                    self.progress.iter_mut().zip(news).for_each(|(tell, news)| tell(news));
                }
            }
            Ok(if has_enough(ledger) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        ledger.seconds = seconds();
        // Ctrl-C also ends a producer, and the end of its pipe is then not the end of the deals.
        let reached_end = end?.is_continue() && !self.cancel.is_cancelled();
        if reached_end {
            ledger.skipped = skipped_at_end.load(Ordering::SeqCst);
        }
        ledger.finished = reached_end || has_enough(ledger);
        Ok(())
    }

    /// Shares the memory out. Returns the pool, and what each of its threads may spend.
    fn share_out(&self, deals: &Deals) -> (Pool, usize) {
        let memory = self.limits.memory.or_else(|| Some(default_memory()));
        let spare = Limits { memory, ..self.limits }.spare_memory();
        let wanted = self.threads.or_else(|| thread::available_parallelism().ok());
        let wanted = wanted.map_or(1, NonZero::get);
        let threads = wanted.min(spare / LEAST_PER_THREAD).max(1);
        if threads < wanted {
            let notices = deals.notices();
            notices.note(format_args!("Using {threads} of {wanted} threads, to fit in --memory."));
        }
        let window = (spare / 4).min(threads.saturating_mul(WINDOW_PER_THREAD));
        (Pool { threads, window, stop: CancelToken::new() }, (spare - window) / threads)
    }
}

fn target(plan: &Plan, deals: &Deals) -> Target {
    let total = deals.total().into_iter().chain(plan.first).min();
    match plan.count {
        Some(count) if total.is_none_or(|total| count < total) => Target::Rows(count),
        _ => Target::Deals(total.map(|total| plan.shard.share_of(total))),
    }
}

fn jobs(
    plan: &Plan,
    mut deals: Deals,
    ledger: &Ledger,
    skipped_at_end: Arc<AtomicU64>,
) -> impl Iterator<Item = Result<Job>> + use<> {
    let end = plan.first.unwrap_or(u64::MAX);
    ledger.to_do(plan.shard).map_while(move |index| {
        let moved = deals.skip_to(index.min(end));
        let item = moved.and_then(|()| if index < end { deals.next_item() } else { Ok(None) });
        let item = item.transpose();
        let skipped = deals.skipped();
        if item.is_none() {
            skipped_at_end.store(skipped, Ordering::SeqCst);
        }
        Some(item?.map(|item| Job { item, skipped }))
    })
}
