//! Exit statuses, and the last word on an error.

use std::io;
use std::process::ExitCode;

use anyhow::{Error, Result};

use crate::{interrupt, output};

const FAILURE: u8 = 2;

/// How a command that ran to its end turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// The deal is unwinnable, or the moves are illegal.
    No = 1,
    /// The budget was spent before the deal was decided.
    Unknown = 3,
}

/// Reports an error, if there was one, and chooses the exit status.
pub fn conclude(result: Result<Status>) -> ExitCode {
    let code = match result {
        Ok(status) => status as u8,
        // Whoever was reading has all that they wanted.
        Err(error) if is_closed_pipe(&error) => Status::Success as u8,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            FAILURE
        }
    };
    ExitCode::from(interrupt::exit_code().unwrap_or(code))
}

fn is_closed_pipe(error: &Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
