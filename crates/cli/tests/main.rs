//! End-to-end tests of the real binary, with a module for each topic.

mod analyze;
mod checkpoint;
mod export;
mod find;
mod harness;
mod help;
mod input;
mod merge;
mod rate;
mod show;
mod signals;
mod solve;
mod verify;
