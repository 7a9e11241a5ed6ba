//! Ctrl-C, SIGTERM and SIGHUP: stop searching, and leave time to report and save what is known.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use winnable::CancelToken;

/// A handler may only set a flag, so a thread looks at it this often.
const POLL: Duration = Duration::from_millis(20);
/// Tools such as `timeout` send one signal twice. Only a later one means "stop right now".
const GRACE: Duration = Duration::from_secs(1);

/// The number of the last signal caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The token that a signal cancels. Until it is first asked, a signal just ends the process, which
/// is right while that only waits for its input.
pub fn token() -> CancelToken {
    CancelToken::polling(|| {
        listen();
        caught()
    })
}

/// From now on, a signal cancels searches in place of ending the process.
pub fn listen() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let again = Arc::new(AtomicUsize::new(0));
        // Without the watcher or a handler, a signal goes on ending the process.
        let watched = Arc::clone(&again);
        if thread::Builder::new().spawn(move || end_on_second_signal(&watched)).is_ok() {
            for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
                for slot in [&*CAUGHT, &again] {
                    let _ = flag::register_usize(signal, Arc::clone(slot), signal as usize);
                }
            }
        }
    });
}

/// The signal of a closed terminal, unless `nohup` has had it ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only the C library can say whether a signal is ignored")]
fn hang_up() -> Option<c_int> {
    // SAFETY: `sigaction` is plain data, and with a null action the call only fills it in.
    let is_ignored = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    (!is_ignored).then_some(libc::SIGHUP)
}

#[cfg(not(unix))]
const fn hang_up() -> Option<c_int> {
    None
}

fn end_on_second_signal(again: &AtomicUsize) {
    let wait = || {
        while again.load(Ordering::SeqCst) == 0 {
            thread::sleep(POLL);
        }
    };
    wait();
    thread::sleep(GRACE);
    again.store(0, Ordering::SeqCst);
    wait();
    process::exit(exit_code().unwrap_or(2).into());
}

/// Whether a signal has asked the program to stop.
pub fn caught() -> bool {
    exit_code().is_some()
}

/// 128 and the signal's number: 130 after Ctrl-C.
pub fn exit_code() -> Option<u8> {
    let signal = CAUGHT.load(Ordering::SeqCst);
    (signal != 0).then_some(128 + signal as u8)
}
