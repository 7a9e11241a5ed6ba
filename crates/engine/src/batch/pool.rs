//! Runs jobs on many threads, and hands their results back in the order of the jobs.
//!
//! ```text
//! reader thread ──▶ queue ──▶ rayon workers ──▶ window of chunks ──▶ calling thread
//! ```
//!
//! A typical job takes microseconds and a rare one takes seconds, which shapes everything here:
//!
//! - A worker claims a *chunk* of about a millisecond's work, so it rarely takes the shared lock.
//! - It publishes each result at once under the chunk's own lock, which nobody else wants, so an
//!   answer never waits for a hard job that comes after it.
//! - The caller looks for results on a timer, and is woken only when a worker runs dry.
//! - Results wait in the window while an earlier job is running. The window is bounded in bytes.
//! - The reader has a thread of its own because a pipe may block for ever. It is never joined.

use std::collections::VecDeque;
use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use winnable_solver::CancelToken;

use crate::error::{At, bail};
use crate::{Error, Result};

/// Jobs read ahead of the workers. The reader sleeps until half are gone.
const QUEUE: usize = 4096;
const LARGEST_CHUNK: usize = 256;
const CHUNK_TIME: Duration = Duration::from_millis(1);
/// The longest that a result waits for the caller to look.
const TICK: Duration = Duration::from_millis(20);
/// What a chunk costs the window, beyond its results.
const CHUNK_BYTES: usize = 512;

/// What the caller is told.
pub enum Event<'a, R> {
    /// The next job's result, with the text that it wrote.
    Result(R, &'a [u8]),
    /// A moment to flush, show progress and save. It comes several times a second.
    Tick,
}

pub struct Pool {
    pub threads: usize,
    /// The bytes of results that may wait behind a slow job.
    pub window: usize,
    /// Cancelled when the run is over. Jobs that take long should watch it.
    pub stop: CancelToken,
}

impl Pool {
    /// Works through `jobs` until they end or `consume` breaks, and says which happened.
    ///
    /// Each thread makes itself one worker, which turns a job into a result and may write text.
    /// An error among the jobs ends the run after the results of those before it.
    pub fn run<J, R, W>(
        &self,
        jobs: impl Iterator<Item = Result<J>> + Send + 'static,
        new_worker: impl Fn() -> W + Sync,
        consume: impl FnMut(Event<'_, R>) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>>
    where
        J: Send + 'static,
        R: Send + 'static,
        W: FnMut(J, &mut Vec<u8>) -> R,
    {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(Error::new).at("cannot start the threads: lower --threads")?;
        let shared = Arc::new(Shared::new(self));
        let reader = Arc::clone(&shared);
        thread::Builder::new().spawn(move || reader.read(jobs)).at("cannot start a thread")?;
        pool.in_place_scope(|scope| {
            let _stop = OnDrop(|| shared.halt());
            scope.spawn_broadcast(|_, _| shared.work(new_worker()));
            shared.deliver(consume)
        })
    }
}

/// Some results in order, each with the end of its text.
struct Results<R> {
    items: Vec<(R, usize)>,
    text: Vec<u8>,
}

impl<R> Default for Results<R> {
    fn default() -> Self {
        Self { items: Vec::new(), text: Vec::new() }
    }
}

impl<R> Results<R> {
    /// What one result costs the window. A growing vector may hold twice what it uses.
    const fn weight(text: &[u8]) -> usize {
        2 * (size_of::<(R, usize)>() + text.len())
    }
}

struct Chunk<R> {
    jobs: usize,
    /// The results that the caller has not yet taken.
    fresh: Mutex<Results<R>>,
}

struct State<J, R> {
    queue: VecDeque<J>,
    /// How the jobs ended, once they have.
    end: Option<Result<()>>,
    window: VecDeque<Arc<Chunk<R>>>,
    /// The window's bytes. The caller may take results before their worker has counted them, so
    /// this can dip below zero.
    held: isize,
    idle_workers: usize,
    reader_waits: bool,
}

struct Shared<J, R> {
    state: Mutex<State<J, R>>,
    wake_workers: Condvar,
    wake_reader: Condvar,
    caller: Thread,
    threads: usize,
    window: isize,
    stop: CancelToken,
}

impl<J, R> Shared<J, R> {
    fn new(pool: &Pool) -> Self {
        let state = State {
            queue: VecDeque::new(),
            end: None,
            window: VecDeque::new(),
            held: 0,
            idle_workers: 0,
            reader_waits: false,
        };
        Self {
            state: Mutex::new(state),
            wake_workers: Condvar::new(),
            wake_reader: Condvar::new(),
            caller: thread::current(),
            threads: pool.threads,
            window: pool.window.try_into().unwrap_or(isize::MAX),
            stop: pool.stop.clone(),
        }
    }

    fn halt(&self) {
        // Under the lock, so that no thread is between seeing no stop and going to sleep.
        let _state = lock(&self.state);
        self.stop.cancel();
        self.wake_workers.notify_all();
        self.wake_reader.notify_all();
    }

    /// A thread that panics must not leave the others waiting for it.
    fn halt_on_panic(&self) -> impl Drop {
        OnDrop(|| {
            if thread::panicking() {
                self.halt();
            }
        })
    }

    fn read(&self, mut jobs: impl Iterator<Item = Result<J>>) {
        let _guard = self.halt_on_panic();
        let end = jobs.try_for_each(|job| {
            let job = job?;
            let mut state = lock(&self.state);
            state.queue.push_back(job);
            if state.idle_workers > 0 && state.held < self.window {
                self.wake_workers.notify_one();
            }
            state.reader_waits = state.queue.len() >= QUEUE;
            while state.reader_waits && !self.stop.is_cancelled() {
                state = self.wake_reader.wait(state).unwrap_or_else(PoisonError::into_inner);
            }
            if self.stop.is_cancelled() { bail!("the run was stopped") } else { Ok(()) }
        });
        lock(&self.state).end = Some(end);
        self.wake_workers.notify_all();
        self.caller.unpark();
    }

    fn work(&self, mut worker: impl FnMut(J, &mut Vec<u8>) -> R) {
        let _guard = self.halt_on_panic();
        let (mut jobs, mut text) = (Vec::new(), Vec::new());
        let (mut size, mut weight) = (1, 0);
        while let Some(chunk) = self.claim(size, mem::take(&mut weight), &mut jobs) {
            let started = Instant::now();
            lock(&chunk.fresh).items.reserve_exact(chunk.jobs);
            for job in jobs.drain(..) {
                text.clear();
                let result = worker(job, &mut text);
                if self.stop.is_cancelled() {
                    // The job may have been cut short, so its result is not to be trusted.
                    return;
                }
                weight += Results::<R>::weight(&text);
                let mut fresh = lock(&chunk.fresh);
                fresh.text.extend_from_slice(&text);
                let end = fresh.text.len();
                fresh.items.push((result, end));
            }
            let each = started.elapsed().as_nanos() / chunk.jobs as u128;
            let fitting = (CHUNK_TIME.as_nanos() / each.max(1)) as usize;
            size = fitting.clamp(1, LARGEST_CHUNK.min(2 * size));
        }
        self.caller.unpark();
    }

    /// Counts the last chunk's weight, and waits for up to `size` more jobs.
    fn claim(&self, size: usize, weight: usize, jobs: &mut Vec<J>) -> Option<Arc<Chunk<R>>> {
        let mut state = lock(&self.state);
        state.held += weight as isize;
        loop {
            if self.stop.is_cancelled() || (state.queue.is_empty() && state.end.is_some()) {
                return None;
            }
            if !state.queue.is_empty() && state.held < self.window {
                break;
            }
            self.caller.unpark();
            state.idle_workers += 1;
            state = self.wake_workers.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.idle_workers -= 1;
        }
        // When few jobs are left, the other workers get their share of them.
        let size = size.min(state.queue.len().div_ceil(self.threads));
        jobs.extend(state.queue.drain(..size));
        if state.reader_waits && state.queue.len() <= QUEUE / 2 {
            state.reader_waits = false;
            self.wake_reader.notify_one();
        }
        let chunk = Arc::new(Chunk { jobs: size, fresh: Mutex::default() });
        state.window.push_back(Arc::clone(&chunk));
        state.held += CHUNK_BYTES as isize;
        Some(chunk)
    }

    fn deliver(
        &self,
        mut consume: impl FnMut(Event<'_, R>) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        // The results taken so far from the window's first chunk.
        let mut taken = 0;
        let mut last_tick = Instant::now();
        loop {
            if self.stop.is_cancelled() {
                return Err(Error::bug("a thread failed"));
            }
            let first = {
                let mut state = lock(&self.state);
                if state.window.is_empty() && state.queue.is_empty() && state.end.is_some() {
                    let end = state.end.replace(Ok(())).unwrap_or(Ok(()));
                    return end.map(ControlFlow::Continue);
                }
                state.window.front().cloned()
            };
            let mut caught_up = true;
            if let Some(chunk) = first {
                let Results { items, text } = mem::take(&mut *lock(&chunk.fresh));
                let (count, mut start, mut weight) = (items.len(), 0, 0);
                for (result, end) in items {
                    let text = &text[mem::replace(&mut start, end)..end];
                    weight += Results::<R>::weight(text);
                    if consume(Event::Result(result, text))?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                taken = (taken + count) % chunk.jobs;
                caught_up = count == 0 || taken != 0;
                self.release(weight, !caught_up);
            }
            if caught_up || last_tick.elapsed() >= TICK {
                last_tick = Instant::now();
                if consume(Event::Tick)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            if caught_up {
                thread::park_timeout(TICK);
            }
        }
    }

    /// Gives back the room of some results, and of their chunk if it is finished.
    fn release(&self, weight: usize, chunk_finished: bool) {
        let mut state = lock(&self.state);
        let was_full = state.held >= self.window;
        state.held -= weight as isize;
        if chunk_finished {
            state.window.pop_front();
            state.held -= CHUNK_BYTES as isize;
        }
        if was_full && state.held < self.window {
            self.wake_workers.notify_all();
        }
    }
}

/// A panic elsewhere stops the run by itself, so a poisoned lock needs no second one.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[cfg(test)]
mod tests;
