//! What a batch asks of its deals as a whole.

use winnable_formats::Numbering;

use super::Deals;
use crate::Result;
use crate::input::runs::{Reading, Run, Runs, Sources};
use crate::input::source::{Origin, Source};
use crate::notice::Notices;

impl Deals {
    pub(crate) fn notices(&self) -> &Notices {
        &self.runs.reading.notices
    }

    /// From here on, a deal under other rules than the first is a bad line.
    pub(crate) const fn require_same_rules(&mut self) {
        self.runs.reading.same_rules = true;
    }

    /// Whether no source is cards or a file, so that ids alone name the deals.
    pub(crate) fn all_numbered(&self) -> bool {
        let is_numbers = |source: &Source| matches!(source.origin, Origin::Numbers(_));
        self.played.is_none() && self.again.as_ref().is_some_and(|all| all.iter().all(is_numbers))
    }

    /// The rules that the caller has stated.
    pub(crate) const fn stated_rules(&self) -> winnable_formats::StatedRules {
        self.runs.reading.rules
    }

    /// The sources as arguments that name them again, with each range written out.
    pub(crate) fn citation(&self) -> String {
        let numbering = self.runs.reading.numbering;
        let has_flag = numbering != Numbering::Seed && !self.all_numbered();
        let cite = |source: &Source| match &source.origin {
            Origin::Numbers(range) if has_flag && range.first().numbering() == Numbering::Seed => {
                format!("seed:{range}")
            }
            Origin::Numbers(range) => range.to_string(),
            _ => source.label.clone(),
        };
        let all = self.again.as_ref().map(|all| all.iter().map(cite).collect::<Vec<_>>().join(" "));
        let all = all.unwrap_or_else(|| self.description.clone());
        if has_flag { format!("{all} --numbering {numbering}") } else { all }
    }

    /// Whether they are [`Source::seeds`].
    pub(crate) fn is_endless(&self) -> bool {
        self.all_numbered() && self.total() == Some(u64::MAX)
    }

    /// How many valid deals there are, unless a stream gives some. It reads each file once more.
    pub(crate) fn total(&self) -> Option<u64> {
        let silent = Reading {
            skip_invalid: true,
            notices: Notices::default(),
            ..self.runs.reading.clone()
        };
        let runs = Runs::new(self.sources_again()?, silent);
        runs.flatten().try_fold(0_u64, |total, run| total.checked_add(run.count()))
    }

    /// Moves on to the deal with this index, or to the end. Within a range it takes no time.
    pub(crate) fn skip_to(&mut self, index: u64) -> Result<()> {
        while self.next_index < index {
            let Some(count) = self.current()?.map(Run::count) else { break };
            self.pass((index - self.next_index).min(count - self.used), count);
        }
        Ok(())
    }

    /// What tells these deals from any others. They start again from the first, and a file that
    /// changes from now on is an error.
    #[cfg(feature = "files")]
    pub(crate) fn pin(&mut self) -> Result<crate::input::Fingerprint> {
        let Some(sources) = &mut self.again else {
            crate::error::bail!(
                "a pipe cannot be resumed, so it cannot have a checkpoint: save the deals to a \
                 file, and name that"
            )
        };
        let played = self.played.as_ref().map_or(&[][..], |position| position.played());
        let fingerprint = crate::input::Fingerprint::pin(sources, &self.runs.reading, played)?;
        // A deal with moves played has been read to its end already.
        if let Some(sources) = self.sources_again().filter(|_| self.played.is_none()) {
            self.runs = Runs::new(sources, self.runs.reading.clone());
            (self.used, self.next_index) = (0, 0);
            self.ahead.clear();
        }
        Ok(fingerprint)
    }

    fn sources_again(&self) -> Option<Sources> {
        let sources = self.again.as_ref()?.iter().map(Source::try_clone);
        sources.collect::<Option<_>>().map(Sources::Listed)
    }
}
