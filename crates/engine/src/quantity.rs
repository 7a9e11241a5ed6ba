//! Counts, sizes, times and shares as people write them, in a flag or in a request.
//!
//! Each parser's error says what is wanted. The caller names the flag and the value.

use std::time::Duration;

use crate::error::ensure;
use crate::{Error, Result};

/// The smallest memory that leaves room to search.
pub(crate) const LEAST_MEMORY: usize = 24 << 20;

/// A count from 1, with `_` between digits and a suffix `k`, `M` or `G`.
pub fn count(text: &str) -> Result<u64> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[digits.len()..] {
        "" => Some(1),
        "k" | "K" => Some(1_000),
        "m" | "M" => Some(1_000_000),
        "g" | "G" => Some(1_000_000_000),
        _ => None,
    };
    let number = digits.replace('_', "").parse::<u64>().ok().filter(|&number| number > 0);
    number
        .zip(unit)
        .and_then(|(number, unit)| number.checked_mul(unit))
        .ok_or_else(|| Error::new("give a whole number from 1 to 2^64-1, such as 5000, 10k or 2M"))
}

/// A size in bytes. `K`, `M`, `G` and `T` are powers of 1024, with or without `B` or `iB`.
pub fn memory(text: &str) -> Result<usize> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let shift = match text[digits.len()..].to_ascii_lowercase().as_str() {
        "" | "b" => Some(0),
        "k" | "kb" | "kib" => Some(10),
        "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        "t" | "tb" | "tib" => Some(40),
        _ => None,
    };
    let number = digits.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let (number, shift) =
        number.zip(shift).ok_or_else(|| Error::new("give a size with its unit, such as 512M"))?;
    let bytes = (number * (1_u64 << shift) as f64) as usize;
    ensure!(bytes >= LEAST_MEMORY, "the program needs at least {}M", LEAST_MEMORY >> 20);
    Ok(bytes)
}

/// A time above zero: seconds, or a number with the unit `ms`, `s`, `m` or `h`.
pub fn seconds(text: &str) -> Result<Duration> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[digits.len()..] {
        "ms" => Some(0.001),
        "" | "s" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    let seconds = digits.trim().parse::<f64>().ok().zip(unit).map(|(number, unit)| number * unit);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| Error::new("give a number of seconds above 0, such as 10, 0.5 or 100ms"))
}

/// A share strictly between 0 and 1, as a percentage or a fraction.
pub fn share(text: &str) -> Result<f64> {
    let (digits, whole) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let share = digits.trim().parse::<f64>().ok().map(|number| number / whole);
    share.filter(|&share| share > 0.0 && share < 1.0).ok_or_else(|| {
        Error::new("give a percentage with its % sign, or a fraction between 0 and 1")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_take_suffixes_and_refuse_overflow() {
        assert_eq!(count("1_000"), Ok(1000));
        assert_eq!(count("10k"), Ok(10_000));
        assert_eq!(count("2G"), Ok(2_000_000_000));
        for bad in ["", "0", "k", "-1", "1.5k", "1kk", "18446744073709551615k", "1é"] {
            assert!(count(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn sizes_are_binary() {
        assert_eq!(memory("64M"), Ok(64 << 20));
        assert_eq!(memory("1.5GiB"), Ok(3 << 29));
        for bad in ["", "64", "1M", "-1G", "infG", "NaN", "4X"] {
            assert!(memory(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn times_and_shares_are_positive_and_finite() {
        assert_eq!(seconds("0.5"), Ok(Duration::from_millis(500)));
        assert_eq!(seconds("100ms"), Ok(Duration::from_millis(100)));
        assert_eq!(seconds("1.5m"), Ok(Duration::from_secs(90)));
        assert_eq!(share("25%"), Ok(0.25));
        assert_eq!(share("0.25"), Ok(0.25));
        for bad in ["0", "-1", "NaN", "inf", "1e300", "ten"] {
            assert!(seconds(bad).is_err() && share(bad).is_err(), "{bad}");
        }
    }
}
