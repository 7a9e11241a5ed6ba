use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;

use super::*;

const GO_ON: Result<ControlFlow<()>> = Ok(ControlFlow::Continue(()));

fn pool(threads: usize, window: usize) -> Pool {
    Pool { threads, window, stop: CancelToken::new() }
}

fn wait_until(condition: impl Fn() -> bool) {
    while !condition() {
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn results_come_in_order_with_their_text() {
    for (threads, window) in [(1, 1 << 20), (2, 1), (3, 4000), (8, 1 << 20)] {
        let mut next = 0;
        let worker = |job: u64, text: &mut Vec<u8>| write!(text, "{job}").map(|()| job).unwrap();
        let consume = |event: Event<u64>| {
            if let Event::Result(result, text) = event {
                assert_eq!((result, text), (next, next.to_string().as_bytes()));
                next += 1;
            }
            GO_ON
        };
        let end = pool(threads, window).run((0..10_000).map(Ok), || worker, consume);
        assert!(end.unwrap().is_continue());
        assert_eq!(next, 10_000);
    }
}

#[test]
fn a_bad_job_ends_the_run_after_those_before_it() {
    let jobs = (0..).map(|job| if job == 500 { Err(Error::new("bad line")) } else { Ok(job) });
    let mut results = 0;
    let consume = |event: Event<u64>| {
        results += u64::from(matches!(event, Event::Result(..)));
        GO_ON
    };
    let end = pool(3, 1 << 20).run(jobs, || |job, _: &mut _| job, consume);
    assert_eq!((end.unwrap_err().to_string().as_str(), results), ("bad line", 500));
}

#[test]
fn others_work_on_behind_a_slow_job_until_the_window_is_full() {
    let (window, done, seen) = (1 << 20, AtomicU64::new(0), AtomicU64::new(0));
    let most = (window / Results::<u64>::weight(&[]) + LARGEST_CHUNK) as u64;
    let worker = |job: u64, _: &mut Vec<u8>| {
        if job == 0 {
            wait_until(|| done.load(Ordering::SeqCst) > 1000);
            thread::sleep(Duration::from_millis(200));
            seen.store(done.load(Ordering::SeqCst), Ordering::SeqCst);
        }
        done.fetch_add(1, Ordering::SeqCst)
    };
    let end = pool(2, window).run((0..2 * most).map(Ok), || worker, |_| GO_ON);
    assert!(end.unwrap().is_continue());
    assert!(seen.into_inner() <= most);
}

#[test]
fn an_answer_does_not_wait_for_later_jobs() {
    let pool = pool(1, 1 << 20);
    let worker = |job: u64, _: &mut Vec<u8>| {
        wait_until(|| job <= 1000 || pool.stop.is_cancelled());
        job
    };
    let consume = |event: Event<u64>| match event {
        Event::Result(1000, _) => Ok(ControlFlow::Break(())),
        _ => GO_ON,
    };
    assert!(pool.run((0..).map(Ok), || worker, consume).unwrap().is_break());
}

#[test]
fn a_producer_that_waits_for_each_answer_gets_it() {
    let (ask, jobs) = mpsc::channel();
    ask.send(Ok(0)).unwrap();
    let consume = |event: Event<u64>| match event {
        Event::Result(50, _) => Ok(ControlFlow::Break(())),
        Event::Result(job, _) => ask.send(Ok(job + 1)).map_err(|_| Error::new("closed")).and(GO_ON),
        Event::Tick => GO_ON,
    };
    let end = pool(2, 1 << 20).run(jobs.into_iter(), || |job, _: &mut _| job, consume);
    assert!(end.unwrap().is_break());
}

#[test]
#[should_panic(expected = "job 7")]
fn a_panic_is_passed_on_and_hangs_nothing() {
    let worker = |job: u64, _: &mut Vec<u8>| assert!(job != 7, "job 7");
    let _ = pool(2, 1 << 20).run((0..).map(Ok), || worker, |_| GO_ON);
}
