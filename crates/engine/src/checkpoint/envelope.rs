//! The bytes of a checkpoint.
//!
//! ```text
//! offset  size  content
//!      0    20  "winnable checkpoint\n"
//!     20     4  format version       ⎫
//!     24     8  length of the body   ⎬ little-endian
//!     32     4  CRC-32 of the body   ⎪
//!     36     4  CRC-32 of the above  ⎭
//!     40        the body, in bincode's standard encoding
//! ```
//!
//! The header has its own checksum, so that damage is never taken for a newer version. It keeps
//! this layout in every version.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;

use super::format::{Saved, Version1, Version2};
use super::journal;
use crate::{Error, Result};

const MAGIC: &[u8; 20] = b"winnable checkpoint\n";
const VERSION: u32 = 2;
const HEADER: usize = 40;
/// The most that decoding may claim, whatever lengths the body gives.
const DECODE_LIMIT: usize = 1 << 30;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("it is not a checkpoint, or its first bytes are damaged")]
    Foreign,
    #[error("it is truncated, at {0} bytes")]
    Truncated(usize),
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("it is from a newer version of winnable (format {0}; this one reads {VERSION})")]
    Newer(u32),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn seal(saved: &Saved) -> Result<Vec<u8>> {
    let stored = Version2::try_from(saved.clone())?;
    let body = bincode::serde::encode_to_vec(stored, bincode::config::standard());
    Ok(wrap(VERSION, &body.map_err(Error::bug)?))
}

/// Reads the checkpoint at `path`, and checks the rows beside it.
pub fn read(file: &File, path: &Path) -> Result<Saved> {
    let saved = Saved::try_from(open(file).map_err(Error::new)?)?;
    journal::verify(path, &saved.journal).map(|()| saved)
}

fn wrap(version: u32, body: &[u8]) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend(version.to_le_bytes());
    bytes.extend((body.len() as u64).to_le_bytes());
    bytes.extend(crc32fast::hash(body).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.extend(body);
    bytes
}

fn open(mut file: impl Read) -> Result<Version2, Refusal> {
    let mut header = Vec::new();
    file.by_ref().take(HEADER as u64).read_to_end(&mut header)?;
    if !header.starts_with(MAGIC) && !MAGIC.starts_with(&header) {
        return Err(Refusal::Foreign);
    }
    if header.len() < HEADER {
        return Err(Refusal::Truncated(header.len()));
    }
    let field = |at: usize, size: usize| {
        header[at..at + size].iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    };
    if field(36, 4) != u64::from(crc32fast::hash(&header[..36])) {
        return Err(Refusal::Damaged("its header fails its checksum"));
    }
    if field(20, 4) > u64::from(VERSION) {
        return Err(Refusal::Newer(field(20, 4) as u32));
    }
    // The body grows as it is read, so no length in the file reserves any memory.
    let (length, mut body) = (field(24, 8), Vec::new());
    file.take(length.saturating_add(1)).read_to_end(&mut body)?;
    if (body.len() as u64) < length {
        return Err(Refusal::Truncated(HEADER + body.len()));
    }
    if body.len() as u64 > length || field(32, 4) != u64::from(crc32fast::hash(&body)) {
        return Err(Refusal::Damaged("its contents fail their checksum"));
    }
    match field(20, 4) {
        1 => decode::<Version1>(&body).map(Version2::from),
        _ => decode(&body),
    }
}

fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let config = bincode::config::standard().with_limit::<DECODE_LIMIT>();
    match bincode::serde::decode_from_slice(body, config) {
        Ok((value, used)) if used == body.len() => Ok(value),
        _ => Err(Refusal::Damaged("its contents make no sense")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &[u8] = include_bytes!("../../../cli/tests/data/v2.checkpoint");

    #[test]
    fn the_sample_is_written_as_it_is_read() {
        assert_eq!(seal(&open(SAMPLE).unwrap().try_into().unwrap()).unwrap(), SAMPLE);
    }

    #[test]
    fn every_truncation_is_refused_as_such() {
        for length in 0..SAMPLE.len() {
            let refusal = open(&SAMPLE[..length]).unwrap_err();
            assert!(matches!(refusal, Refusal::Truncated(at) if at == length), "{refusal}");
        }
        assert!(open([SAMPLE, b"\0"].concat().as_slice()).is_err());
    }

    #[test]
    fn every_changed_byte_is_refused_as_damage() {
        for (at, flip) in (0..SAMPLE.len()).flat_map(|at| (1..=255).map(move |flip| (at, flip))) {
            let mut bytes = SAMPLE.to_vec();
            bytes[at] ^= flip;
            let refusal = open(bytes.as_slice()).unwrap_err();
            assert!(matches!(refusal, Refusal::Foreign | Refusal::Damaged(_)), "{refusal}");
        }
    }

    #[test]
    fn a_newer_version_is_named() {
        let refusal = open(wrap(3, b"unknown").as_slice()).unwrap_err();
        assert!(matches!(refusal, Refusal::Newer(3)));
    }

    #[test]
    fn a_huge_length_behind_a_good_checksum_reserves_no_memory() {
        let huge = [&[253][..], &(u64::MAX / 4).to_le_bytes()].concat();
        assert!(open(wrap(VERSION, &huge).as_slice()).is_err());
        assert!(decode::<Vec<u64>>(&huge).is_err());
    }
}
