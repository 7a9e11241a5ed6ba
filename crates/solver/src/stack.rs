//! Room for the recursion of the search, and of the prover's.
//!
//! A search is seldom 200 calls deep, but nothing bounds a chain of members, and with several
//! shortcuts off it reaches thousands. An unoptimised build has far larger frames, too. So a search
//! that has used its share of the caller's stack goes on in a thread, while the caller waits. The
//! crates that grow a stack in place would need a C compiler.

use std::{mem, panic, ptr, thread};

/// The share of the caller's stack: a quarter of what Rust gives a thread.
const BORROWED: usize = 512 << 10;
/// The share of each further stack, which is [`BORROWED`] larger.
const OWN: usize = 16 << 20;

/// The address past which a search should not recurse. Stacks grow downward.
#[derive(Clone, Copy, Debug)]
pub struct Floor(usize);

impl Floor {
    /// For a search that starts here.
    pub fn below_here() -> Self {
        Self(here().saturating_sub(BORROWED))
    }

    /// Never in WebAssembly, which has no threads.
    #[inline(always)]
    pub fn is_reached(self) -> bool {
        !cfg!(target_family = "wasm") && here() < self.0
    }
}

/// Goes on with a search on a new stack or, if the system allows no more threads, on this one.
/// Meanwhile the search's `floor` is that stack's.
pub fn on_a_new_stack<S: Send, T: Send>(
    search: &mut S,
    floor: fn(&mut S) -> &mut Floor,
    mut go_on: impl FnMut(&mut S) -> T + Send,
) -> T {
    let mut work = |inner| {
        let outer = mem::replace(floor(search), inner);
        let done = go_on(search);
        *floor(search) = outer;
        done
    };
    let done = thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(OWN + BORROWED);
        let thread = builder.spawn_scoped(scope, || work(Floor(here().saturating_sub(OWN))));
        thread.map(|thread| thread.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
    });
    done.unwrap_or_else(|_| work(Floor(0)))
}

#[inline(always)]
fn here() -> usize {
    let local = 0_u8;
    ptr::from_ref(&local).addr()
}
