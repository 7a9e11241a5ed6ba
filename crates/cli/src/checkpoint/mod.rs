//! Checkpoints: a run's [`Plan`] and [`Ledger`] on disk, so that it can go on after a crash, be
//! taken further, or be merged with other shards.
//!
//! Whatever the moment of a kill, the checkpoint describes a prefix of the run: rows reach the
//! disk before the checkpoint that counts them, and that is replaced in one step.

mod envelope;
mod file;
mod journal;
mod plan;
mod shards;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use self::file::HeldFile;
use self::journal::{InOrder, Section, Writer};
pub use self::plan::Plan;
pub use self::shards::Shards;
use crate::batch::{Batch, Ledger, List, Sink};
use crate::destination::same_place;
use crate::flags::RunFlags;
use crate::input::Deals;
use crate::words::{counted, number};
use crate::{interrupt, output};

const PROGRAM: &str = env!("CARGO_PKG_VERSION");
const INTERVAL: Duration = Duration::from_secs(3);
/// On a slow disk the interval grows, so that saving takes at most one part in this many.
const WORK_PER_SAVE: u32 = 200;
const LONGEST_INTERVAL: Duration = Duration::from_secs(60);

/// The body of a checkpoint. Any change to it, or to a type within it, is a new format version.
#[derive(Debug, Serialize, Deserialize)]
struct Saved {
    /// The version that last worked on it.
    program: String,
    plan: Plan,
    ledger: Ledger,
    /// Empty unless the run is an export.
    journal: Vec<Section>,
}

impl Saved {
    fn read(file: &File, path: &Path) -> Result<Self> {
        let saved: Self = envelope::open(file)?;
        if !saved.journal.is_empty() {
            journal::verify(&journal::path_beside(path), &saved.journal)?;
        }
        Ok(saved)
    }
}

/// A checkpoint that this process holds.
pub struct Checkpoint {
    name: PathBuf,
    file: HeldFile,
    saved: Saved,
    /// Opened when there is work to do.
    journal: Option<Writer>,
    interval: Option<Duration>,
    due: Instant,
    /// After a failed write, the file on disk is the last word.
    broken: bool,
}

impl Checkpoint {
    /// Creates or resumes the checkpoint that the flags name, if they name one.
    pub fn open(flags: &RunFlags, batch: &Batch, deals: &mut Deals) -> Result<Option<Self>> {
        let Some(path) = &flags.checkpoint else { return Ok(None) };
        ensure!(
            !deals.is_pipe(),
            "a pipe cannot be resumed, so it cannot have a checkpoint: save the deals to a file, \
             and name that"
        );
        let plan = Plan::new(batch, deals.rules()?, deals.fingerprint()?);
        let opened = HeldFile::open(path).and_then(|held| match held {
            Some(file) => resume(file, plan, batch.limits.quiet),
            None => create(path, plan),
        });
        let (file, saved) =
            opened.with_context(|| format!("cannot use the checkpoint {}", path.display()))?;
        let interval = flags.checkpoint_every;
        let due = Instant::now() + interval.unwrap_or(INTERVAL);
        Ok(Some(Self {
            name: path.clone(),
            file,
            saved,
            journal: None,
            interval,
            due,
            broken: false,
        }))
    }

    /// Does what is left of the batch, saving as it goes. A finished run changes nothing.
    pub fn run(&mut self, batch: &Batch, deals: Deals, ledger: &mut Ledger) -> Result<()> {
        ledger.clone_from(&self.saved.ledger);
        if ledger.finished {
            return Ok(());
        }
        if !self.saved.journal.is_empty() {
            let opened = Writer::open(&self.journal_path(), &self.saved.journal);
            self.journal = Some(self.or_break(opened)?);
        }
        let ran = batch.run(deals, ledger, self);
        if !self.broken {
            self.save(ledger)?;
        }
        if interrupt::caught() && !self.broken && !ledger.finished {
            let name = self.name.display();
            output::note(format_args!("Saved in {name}. Run the same command to go on."));
        }
        ran
    }

    /// Writes an export's rows in input order.
    pub fn write_rows(&self, list: &mut List) -> Result<()> {
        write_rows([(self.file.path(), &self.saved)], list)
    }

    fn journal_path(&self) -> PathBuf {
        journal::path_beside(self.file.path())
    }

    fn save(&mut self, ledger: &Ledger) -> Result<()> {
        let started = Instant::now();
        let mut write = || {
            if let Some(journal) = &mut self.journal {
                self.saved.journal = journal.sync()?;
            }
            self.saved.ledger.clone_from(ledger);
            self.file.replace(&envelope::seal(&self.saved)?)
        };
        let written = write();
        let paced = (started.elapsed() * WORK_PER_SAVE).clamp(INTERVAL, LONGEST_INTERVAL);
        self.due = Instant::now() + self.interval.unwrap_or(paced);
        self.or_break(written)
    }

    fn or_break<T>(&mut self, written: Result<T>) -> Result<T> {
        written.map_err(|error| {
            self.broken = true;
            anyhow!(
                "cannot save the checkpoint {}: {error:#}. Its last save is intact: make room or \
                 mend the fault, then run the same command to go on",
                self.name.display()
            )
        })
    }
}

impl Sink for Checkpoint {
    fn row(&mut self, index: u64, row: &[u8]) -> Result<()> {
        let written = self.journal.as_mut().map_or(Ok(()), |journal| journal.push(index, row));
        self.or_break(written)
    }

    fn tick(&mut self, ledger: &Ledger) -> Result<()> {
        if Instant::now() >= self.due { self.save(ledger) } else { Ok(()) }
    }
}

/// Refuses an output that would overwrite a checkpoint or its rows.
pub fn check_apart(checkpoint: &Path, output: &Path) -> Result<()> {
    ensure!(
        !same_place(checkpoint, output) && !same_place(&journal::path_beside(checkpoint), output),
        "writing to {} would destroy the checkpoint {}: choose another name",
        output.display(),
        checkpoint.display()
    );
    Ok(())
}

fn create(path: &Path, plan: Plan) -> Result<(HeldFile, Saved)> {
    let journal = Vec::from_iter(plan.task.selection().map(|_| Section::default()));
    if !journal.is_empty() {
        // Rows left by a checkpoint that was deleted may go, but nothing else may.
        journal::verify(&journal::path_beside(path), &journal)?;
    }
    let saved =
        Saved { program: PROGRAM.to_owned(), plan, ledger: Ledger::with_retries(), journal };
    Ok((HeldFile::create(path, &envelope::seal(&saved)?)?, saved))
}

fn resume(file: HeldFile, plan: Plan, quiet: bool) -> Result<(HeldFile, Saved)> {
    let untouched = |error| anyhow!("{error:#}. It is unchanged; to start afresh, name a new file");
    let mut saved = Saved::read(file.file(), file.path()).map_err(untouched)?;
    let sequel = plan.sequel_to(&saved.plan).map_err(untouched)?;
    let counts = saved.ledger.total().counts();
    let retries = sequel.larger_budget && counts.unknown > 0;
    if retries {
        saved.ledger.retry_undecided();
        saved.journal.extend(plan.task.selection().map(|_| Section::default()));
    }
    saved.ledger.finished &= !sequel.new_end && !sequel.larger_budget;
    if !saved.ledger.finished && saved.program != PROGRAM {
        let version = &saved.program;
        output::warn(format_args!(
            "the run began under winnable {version}: its verdicts hold, but its nodes, lines and \
             players' results may differ from this version's"
        ));
    }
    if !quiet {
        let deals = counted(counts.deals(), "deal");
        output::note(match (saved.ledger.finished, retries) {
            (true, _) => format!("The run is already finished, with {deals}."),
            (_, true) => {
                format!(
                    "Resuming after {deals}; retrying the {} undecided.",
                    number(counts.unknown)
                )
            }
            _ => format!("Resuming after {deals}."),
        });
    }
    Ok((file, Saved { program: PROGRAM.to_owned(), plan, ..saved }))
}

fn write_rows<'a>(
    parts: impl IntoIterator<Item = (&'a Path, &'a Saved)>,
    list: &mut List,
) -> Result<()> {
    let (mut rows, mut count) = (InOrder::default(), None);
    for (path, saved) in parts {
        rows.add(&journal::path_beside(path), &saved.journal)?;
        count = saved.plan.count;
    }
    // Retried deals, or a smaller count than before, can leave more rows than are wanted.
    for _ in 0..count.unwrap_or(u64::MAX) {
        let Some(row) = rows.next_row()? else { break };
        ensure!(!interrupt::caught(), "interrupted: run the same command to write the list");
        list.push(&row)?;
    }
    Ok(())
}
