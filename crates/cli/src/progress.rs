//! The progress display, which appears only when stderr is a terminal.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is over sooner than this shows no progress at all.
const DELAY: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(100);

/// The display that is on the screen, so that other output can step around it.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn is_possible(quiet: bool) -> bool {
    !quiet && io::stderr().is_terminal()
}

/// Takes the display off the screen while `write` runs.
pub fn around<T>(write: impl FnOnce() -> T) -> T {
    let shown = SHOWN.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match shown {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// A bar or a spinner. It clears itself when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// When to draw next; never, if it is switched off.
    due: Option<Instant>,
}

impl Progress {
    /// A bar that fills up to `length`, or a spinner if there is none.
    pub fn new(length: Option<u64>, quiet: bool) -> Self {
        let template = match length {
            Some(_) => "{bar:10} {percent:>3}%  {wide_msg}",
            None => "{spinner} {elapsed:>3}  {wide_msg}",
        };
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        Self { bar, due: is_possible(quiet).then(|| Instant::now() + DELAY) }
    }

    /// Redraws, if it is time to, with the position and the message that `state` gives.
    pub fn update(&mut self, state: impl FnOnce() -> (u64, String)) {
        let now = Instant::now();
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        self.due = Some(now + REFRESH);
        let (position, message) = state();
        self.bar.set_position(position);
        self.bar.set_message(message);
        let mut shown = SHOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if shown.is_none() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            *shown = Some(self.bar.clone());
        }
        self.bar.tick();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
