//! Ctrl-C and SIGTERM: stop searching, and leave time to report and save what is known.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use winnable_solver::CancelToken;

/// A handler may only set a flag, so a thread looks at it this often.
const POLL: Duration = Duration::from_millis(20);
/// Tools such as `timeout` send one signal twice. Only a later one means "stop right now".
const GRACE: Duration = Duration::from_secs(1);

/// The number of the last signal caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

static TOKEN: LazyLock<CancelToken> = LazyLock::new(|| {
    let again = Arc::new(AtomicUsize::new(0));
    // Without the watcher or a handler, a signal just ends the process as it did before.
    let watched = Arc::clone(&again);
    if thread::Builder::new().spawn(move || watch(&watched)).is_ok() {
        for signal in [SIGINT, SIGTERM] {
            for slot in [&*CAUGHT, &again] {
                let _ = flag::register_usize(signal, Arc::clone(slot), signal as usize);
            }
        }
    }
    CancelToken::new()
});

fn watch(again: &AtomicUsize) {
    let wait = || {
        while again.load(Ordering::SeqCst) == 0 {
            thread::sleep(POLL);
        }
    };
    wait();
    TOKEN.cancel();
    thread::sleep(GRACE);
    again.store(0, Ordering::SeqCst);
    wait();
    process::exit(exit_code().unwrap_or(2).into());
}

/// The token that a signal cancels. Until the first call, a signal ends the process.
pub fn token() -> CancelToken {
    TOKEN.clone()
}

/// Whether a signal has asked the program to stop.
pub fn caught() -> bool {
    exit_code().is_some()
}

/// 130 after Ctrl-C, and 143 after SIGTERM.
pub fn exit_code() -> Option<u8> {
    let signal = CAUGHT.load(Ordering::SeqCst);
    (signal != 0).then_some(128 + signal as u8)
}
