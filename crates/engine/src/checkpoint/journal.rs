//! The rows that a checkpointed export has found so far, in `CHECKPOINT.rows`.
//!
//! The file only grows, and the checkpoint says how much of it counts: whatever a kill left beyond
//! that is cut off on resuming. Each row carries its deal's index, which is what lets shards and
//! retried deals be put back in input order. Rows rise within a *section*; a retry starts a new
//! section.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use bincode::config::{self, Configuration, Limit, LittleEndian, Varint};
use serde::{Deserialize, Serialize};
use winnable_solver::CancelToken;

use crate::batch::list::List;
use crate::batch::plan::Plan;
use crate::error::{At, ensure};
use crate::{Error, Result};

const MAGIC: &[u8] = b"winnable rows 1\n";
/// No row comes near this limit.
const ENCODING: Configuration<LittleEndian, Varint, Limit<{ 1 << 24 }>> =
    config::standard().with_limit();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    bytes: u64,
    crc: u32,
}

impl Section {
    fn extend(&mut self, bytes: &[u8]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.crc);
        hasher.update(bytes);
        *self = Self { bytes: self.bytes + bytes.len() as u64, crc: hasher.finalize() };
    }
}

pub fn path_beside(checkpoint: &Path) -> PathBuf {
    let mut name = checkpoint.as_os_str().to_owned();
    name.push(".rows");
    name.into()
}

/// Checks that the file beside a checkpoint holds what that says, without changing it.
pub fn verify(checkpoint: &Path, sections: &[Section]) -> Result<()> {
    let path = &path_beside(checkpoint);
    let check = || -> Result<()> {
        let any_rows = sections.iter().any(|section| section.bytes > 0);
        if sections.is_empty() || (!any_rows && !path.exists()) {
            return Ok(());
        }
        let (mut file, mut magic) = (BufReader::new(File::open(path)?), Vec::new());
        file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut magic)?;
        ensure!(MAGIC.starts_with(&magic), "it is some other file");
        for expected in sections {
            let (mut part, mut found) = (file.by_ref().take(expected.bytes), Section::default());
            while let bytes @ [_, ..] = part.fill_buf()? {
                found.extend(bytes);
                let length = bytes.len();
                part.consume(length);
            }
            ensure!(found.bytes == expected.bytes, "it is truncated");
            ensure!(found == *expected, "it is damaged, or belongs to another run");
        }
        Ok(())
    };
    check().at(format_args!("its exported rows belong in {}", path.display()))
}

#[derive(Debug)]
pub struct Writer {
    file: File,
    sections: Vec<Section>,
    pending: Vec<u8>,
}

impl Writer {
    /// Opens a [verified](verify) file, to go on after its last section.
    pub fn open(path: &Path, sections: &[Section]) -> Result<Self> {
        let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
        file.write_all(MAGIC)?;
        file.set_len(MAGIC.len() as u64 + sections.iter().map(|s| s.bytes).sum::<u64>())?;
        file.seek(SeekFrom::End(0))?;
        Ok(Self { file, sections: sections.to_vec(), pending: Vec::new() })
    }

    pub fn push(&mut self, index: u64, row: &[u8]) -> Result<()> {
        bincode::encode_into_std_write((index, row), &mut self.pending, ENCODING)
            .map_err(Error::bug)?;
        if self.pending.len() >= 1 << 16 { self.flush() } else { Ok(()) }
    }

    /// Puts every row safely on disk, and returns what a checkpoint may now rely on.
    pub fn sync(&mut self) -> Result<Vec<Section>> {
        self.flush()?;
        self.file.sync_data()?;
        Ok(self.sections.clone())
    }

    fn flush(&mut self) -> Result<()> {
        self.file.write_all(&self.pending)?;
        self.sections.last_mut().expect("a journal has a section").extend(&self.pending);
        self.pending.clear();
        Ok(())
    }
}

/// The rows of some verified journals, in input order.
#[derive(Debug, Default)]
pub struct InOrder {
    readers: Vec<Reader>,
    /// The next row of each reader that has one.
    heads: BinaryHeap<Reverse<(u64, usize, Vec<u8>)>>,
}

impl InOrder {
    /// From each checkpoint's path and sections.
    pub fn of<'a>(parts: impl IntoIterator<Item = (&'a Path, &'a [Section])>) -> Result<Self> {
        let mut rows = Self::default();
        parts
            .into_iter()
            .try_for_each(|(path, sections)| rows.add(&path_beside(path), sections))?;
        Ok(rows)
    }

    /// Writes them as the plan's list.
    pub fn write(
        mut self,
        plan: &Plan,
        cancel: &CancelToken,
        output: &mut dyn Write,
    ) -> Result<()> {
        let mut list = List::new(output, plan);
        // Retried deals, or a smaller count than before, can leave more rows than are wanted.
        for _ in 0..plan.count.unwrap_or(u64::MAX) {
            let Some(row) = self.next_row()? else { break };
            ensure!(!cancel.is_cancelled(), "interrupted: run the same command to write the list");
            list.push(&row)?;
        }
        list.close()
    }

    pub fn add(&mut self, path: &Path, sections: &[Section]) -> Result<()> {
        let mut at = MAGIC.len() as u64;
        for section in sections {
            let part = Part { path: path.to_owned(), at, end: at + section.bytes };
            at = part.end;
            self.readers.push(BufReader::new(part));
            self.advance(self.readers.len() - 1)?;
        }
        Ok(())
    }

    pub fn next_row(&mut self) -> Result<Option<Vec<u8>>> {
        while let Some(Reverse((index, reader, row))) = self.heads.pop() {
            self.advance(reader)?;
            // An undecided deal that was tried again has a newer row in a later section.
            if self.heads.peek().is_none_or(|Reverse((next, ..))| *next != index) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    fn advance(&mut self, number: usize) -> Result<()> {
        let (reader, heads) = (&mut self.readers[number], &mut self.heads);
        let mut read = || {
            if !reader.fill_buf()?.is_empty() {
                let (index, row) =
                    bincode::decode_from_std_read(reader, ENCODING).map_err(Error::new)?;
                heads.push(Reverse((index, number, row)));
            }
            Ok::<_, Error>(())
        };
        let read = read();
        read.at(format_args!("cannot read {}", reader.get_ref().path.display()))
    }
}

type Reader = BufReader<Part>;

/// A section that opens its file for each read: there may be more shards than a process may have
/// open files.
#[derive(Debug)]
struct Part {
    path: PathBuf,
    at: u64,
    end: u64,
}

impl Read for Part {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.at == self.end {
            return Ok(0);
        }
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.at))?;
        match file.take(self.end - self.at).read(buffer)? {
            0 => Err(std::io::ErrorKind::UnexpectedEof.into()),
            length => {
                self.at += length as u64;
                Ok(length)
            }
        }
    }
}
