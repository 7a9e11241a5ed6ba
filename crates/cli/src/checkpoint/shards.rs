//! The finished checkpoints of all the shards of one run.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::{Plan, Saved, journal};
use crate::batch::{Ledger, List};
use crate::words::counted;

/// The most shards that an error lists.
const LISTED: usize = 20;

struct Part {
    /// As the user wrote it.
    name: PathBuf,
    path: PathBuf,
    saved: Saved,
}

/// Never empty, and in the order of their numbers.
pub struct Shards(Vec<Part>);

impl Shards {
    /// Reads the files, and checks that they are each shard once, finished.
    pub fn read(names: &[PathBuf]) -> Result<Self> {
        // A shell's `*` also brings in each checkpoint's rows.
        let journals: HashSet<_> = names.iter().map(|name| journal::path_beside(name)).collect();
        let checkpoints = names.iter().filter(|name| !journals.contains(*name));
        let read = |name: &PathBuf| {
            let path = fs::canonicalize(name)?;
            let saved = Saved::read(&File::open(&path)?, &path)?;
            anyhow::Ok(Part { name: name.clone(), path, saved })
        };
        let named = |name| read(name).with_context(|| format!("cannot merge {}", name.display()));
        let mut parts = checkpoints.map(named).collect::<Result<Vec<_>>>()?;
        ensure!(!parts.is_empty(), "name the checkpoints to merge");
        parts.sort_by_key(|part| part.saved.plan.shard.number);
        let shards = Self(parts);
        shards.check_one_run()?;
        shards.check_whole()?;
        Ok(shards)
    }

    pub fn plan(&self) -> &Plan {
        &self.0[0].saved.plan
    }

    pub fn ledger(&self) -> Ledger {
        let mut ledger = Ledger::default();
        self.0.iter().for_each(|part| ledger.merge(&part.saved.ledger));
        ledger.finished = true;
        ledger
    }

    /// Writes an export's rows in input order.
    pub fn write_rows(&self, list: &mut List) -> Result<()> {
        super::write_rows(self.0.iter().map(|part| (part.path.as_path(), &part.saved)), list)
    }

    fn check_one_run(&self) -> Result<()> {
        for (a, b) in self.0.iter().zip(&self.0[1..]) {
            let (a, a_name, b, b_name) =
                (&a.saved.plan, a.name.display(), &b.saved.plan, b.name.display());
            a.check_sibling(&a_name, b, &b_name).context("these are not shards of one run")?;
            if a.shard == b.shard {
                bail!("{a_name} and {b_name} overlap: both are shard {}, so name one", a.shard);
            }
        }
        Ok(())
    }

    fn check_whole(&self) -> Result<()> {
        let of = self.plan().shard.of.get();
        let number = |part: &Part| part.saved.plan.shard.number.get();
        let missing =
            (1..=of).filter(|wanted| self.0.binary_search_by_key(wanted, number).is_err());
        let missing = missing.map(|number| format!("shard {number}/{of} is missing"));
        let unfinished = self.0.iter().filter(|part| !part.saved.ledger.finished).map(|part| {
            let deals = counted(part.saved.ledger.total().counts().deals(), "deal");
            let (shard, name) = (part.saved.plan.shard, part.name.display());
            format!("shard {shard} ({name}) is unfinished, after {deals}")
        });
        let finished = self.0.iter().filter(|part| part.saved.ledger.finished).count();
        let mut faults: Vec<_> = unfinished.chain(missing).take(LISTED).collect();
        match (of as usize).saturating_sub(finished + faults.len()) {
            0 => {}
            more => faults.push(format!("and {more} more")),
        }
        ensure!(faults.is_empty(), "{}. Run these to their end, then merge", faults.join("; "));
        Ok(())
    }
}
