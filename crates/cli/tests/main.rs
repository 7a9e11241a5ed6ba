//! End-to-end tests of the real binary, with a module for each topic.

mod harness;
mod help;
