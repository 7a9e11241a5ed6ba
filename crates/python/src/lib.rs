//! The native part of the Python package.
//!
//! ```text
//! winnable.rate(…) ──JSON──▶ Job ──▶ a thread of its own: the engine
//!        ▲                                   │
//!        └────────────── events ◀────────────┘
//! ```
//!
//! The engine never calls Python. The caller's thread waits for events without the GIL, and acts on
//! them in Python. So Ctrl-C, iterators, callbacks and warnings all behave as in any Python code.

mod batch;
mod event;
mod find;
mod job;
mod params;

/// Jobs for the engine. Use them through the functions of `winnable`.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::job::Job;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
