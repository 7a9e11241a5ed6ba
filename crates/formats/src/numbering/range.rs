//! Runs of consecutive deal numbers.

use std::fmt;
use std::str::FromStr;

use ethnum::I256;

use super::Numbering;
use super::number::{Cause, DealNumber, NumberError, split_prefix};

/// One or more consecutive numbers of one numbering, with both ends included.
///
/// ```
/// use winnable_formats::DealRange;
///
/// let range: DealRange = "solvitaire:1-10k".parse()?;
/// assert_eq!(range.count(), 10_000);
/// assert_eq!(range.get(41), Some("solvitaire:42".parse()?));
/// let first_deals: Vec<_> = range.iter().take(3).map(|number| number.deal()).collect();
/// # Ok::<(), winnable_formats::NumberError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DealRange {
    pub(super) first: DealNumber,
    pub(super) count: u64,
}

impl DealRange {
    /// The lowest number.
    pub const fn first(self) -> DealNumber {
        self.first
    }

    /// How many deals it holds: at least one.
    pub const fn count(self) -> u64 {
        self.count
    }

    /// The number at this place in the range, from 0.
    pub fn get(self, index: u64) -> Option<DealNumber> {
        (index < self.count).then(|| self.at(index))
    }

    /// The numbers from the lowest up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = DealNumber> + Clone {
        (0..self.count).map(move |index| self.at(index))
    }

    fn at(self, index: u64) -> DealNumber {
        DealNumber { value: self.first.value + I256::from(index), ..self.first }
    }
}

impl From<DealNumber> for DealRange {
    fn from(first: DealNumber) -> Self {
        Self { first, count: 1 }
    }
}

fn parse(text: &str) -> Result<DealRange, Cause> {
    let (numbering, text) = split_prefix(text)?;
    let text = text.trim();
    // A dash in the first place is a minus sign.
    let Some((at, dash)) = text.match_indices(['-', '–']).find(|&(at, _)| at > 0) else {
        return DealNumber::parse_in(numbering, text).map(DealRange::from);
    };
    let first = DealNumber::parse_in(numbering, &text[..at])?;
    let last = DealNumber::parse_in(first.numbering, &text[at + dash.len()..])?;
    if first.numbering != last.numbering {
        return Err(Cause::MixedMarks);
    }
    if last.value < first.value {
        return Err(Cause::Reversed);
    }
    let count = u64::try_from(last.value - first.value + 1).map_err(|_| Cause::TooMany)?;
    Ok(DealRange { first, count })
}

/// Reads `FIRST-LAST` or a single number, after the prefix of any numbering but ours.
impl FromStr for DealRange {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).map_err(|cause| NumberError::new(&text, cause))
    }
}

impl fmt::Display for DealRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = Numbering::mark(self.first.numbering);
        match self.count {
            1 => write!(f, "{}", self.first),
            count => write!(f, "{}-{mark}{}", self.first, self.at(count - 1).value),
        }
    }
}
