//! The crate's tests, through its public interface. `data/README.md` names the vectors' sources.

mod boards;
mod faults;
mod lists;
mod notations;
mod numberings;
mod partial;
mod round_trips;
mod samples;
mod streams;
mod support;
mod untidy;
