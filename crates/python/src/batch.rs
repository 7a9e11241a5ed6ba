//! Sets a batch up from Python's keywords and deals.

use std::iter;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use pyo3::FromPyObject;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use winnable_engine::batch::{
    Batch, Checkpoint, ExportOptions, ListFormat, RateOptions, Rated, RowStyle, Shard, Unfinished,
};
use winnable_engine::{CancelToken, Error, Input, Params, Result, SolveOptions, Source};

use crate::event::{Events, Progress};
use crate::params;

/// Some deals: a `str` is their text, and a path is a file of them.
#[derive(FromPyObject)]
pub enum Deal {
    Text(String),
    File(PathBuf),
}

impl Deal {
    fn source(self) -> Result<Source> {
        match self {
            Self::Text(text) => Ok(Source::text(text)),
            Self::File(path) => Source::file(path),
        }
    }
}

/// Where a batch's deals come from.
pub enum Supply {
    /// If there are none, they are our own from 1 on.
    Listed(Vec<Deal>),
    /// Some at a time, each time that they are asked for.
    Fed(Receiver<Vec<Deal>>),
}

impl Supply {
    fn input(self, events: Events) -> Result<Input> {
        Ok(match self {
            Self::Listed(deals) if deals.is_empty() => Input::new([Source::seeds()]),
            Self::Listed(deals) => {
                Input::new(deals.into_iter().map(Deal::source).collect::<Result<Vec<_>>>()?)
            }
            Self::Fed(fed) => {
                let ask = move || {
                    events.hungry();
                    fed.recv().ok().filter(|deals| !deals.is_empty())
                };
                Input::lazy(iter::from_fn(ask).fuse().flatten().map(Deal::source))
            }
        })
    }
}

/// What every batch takes, beside the options of its method.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Run<O: Default> {
    threads: Option<NonZero<usize>>,
    skip_invalid: bool,
    shard: Option<String>,
    checkpoint: Option<PathBuf>,
    progress: bool,
    #[serde(flatten)]
    options: O,
}

/// A batch that is about to begin.
pub struct Work {
    pub supply: Supply,
    pub events: Events,
    pub cancel: CancelToken,
}

impl Work {
    /// Works through it, and sends its last event.
    pub fn run(self, method: &str, params: &str) {
        let events = self.events.clone();
        events.end(self.outcome(method, params));
    }

    fn outcome(self, method: &str, params: &str) -> Result<Rated, Unfinished> {
        let (params, rows) = (params::read(params)?, self.events.clone());
        match method {
            "rate" => {
                let (batch, options) = self.prepare::<RateOptions>(&params)?;
                batch.rate(&options)
            }
            "solve" => {
                let (batch, options) = self.prepare::<SolveOptions>(&params)?;
                batch.solve(&options, RowStyle::Json, rows)
            }
            "export" => {
                let (batch, mut options) = self.prepare::<ExportOptions>(&params)?;
                options.format = Some(ListFormat::Jsonl);
                batch.export(&options, rows)
            }
            _ => Err(Error::new(format_args!("{method:?} is no kind of batch")).into()),
        }
    }

    fn prepare<O>(self, params: &Value) -> Result<(Batch<'static>, O)>
    where
        O: Default + Serialize + DeserializeOwned,
    {
        let Self { supply, events, cancel } = self;
        let params = Params::<Run<O>>::read(params)?;
        let input = params.apply_to(supply.input(events.clone())?)?;
        let Run { threads, skip_invalid, shard, checkpoint, progress, options } = params.options;
        let input = input.skip_invalid(skip_invalid).on_notice(events.listener());
        let shard = shard.map(|shard| shard.parse::<Shard>()).transpose();
        let batch = Batch::new(input.deals()?)
            .limits(params.limits)
            .threads(threads)
            .shard(shard.map_err(|error| Error::new(format_args!("shard: {error}")))?)
            .checkpoint(checkpoint.map(Checkpoint::new))
            .cancel(cancel);
        // A listener costs a count of the deals in a file.
        let tell = move |progress| events.progress(&Progress::from(progress));
        Ok((if progress { batch.on_progress(tell) } else { batch }, options))
    }
}
