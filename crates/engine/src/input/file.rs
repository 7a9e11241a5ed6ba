//! A file of deals, which can be held to the bytes that it had when it was hashed.
//!
//! A checkpoint names its input by a hash. If the file changed while the run read it, results for
//! other deals would be saved under that name. So hashing also notes a digest of each block, and a
//! later reading hands over no block before it has matched.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::Result;
use crate::error::At;

/// Large enough that the digests of a 100 GB file take 12 MB.
const BLOCK: u64 = 1 << 18;

type BlockDigest = [u8; 32];

#[derive(Clone, Debug)]
pub(super) struct TextFile {
    path: PathBuf,
    /// Of each block and of the empty one at the end, once the file has been hashed.
    digests: Option<Arc<[BlockDigest]>>,
}

pub(super) fn open(path: &Path) -> Result<File> {
    File::open(path).at(format_args!("cannot read {}", path.display()))
}

impl TextFile {
    pub fn new(path: PathBuf) -> Result<Self> {
        open(&path).map(|_| Self { path, digests: None })
    }

    /// The SHA-256 of the file, in hexadecimal. From now on it reads as these bytes or not at all.
    pub fn pin(&mut self) -> Result<String> {
        let (mut file, mut whole, mut digests) = (open(&self.path)?, Sha256::new(), Vec::new());
        loop {
            let block =
                next_block(&mut file).at(format_args!("cannot read {}", self.path.display()))?;
            whole.update(&block);
            digests.push(Sha256::digest(&block).into());
            if block.is_empty() {
                self.digests = Some(digests.into());
                return Ok(format!("{:x}", whole.finalize()));
            }
        }
    }

    pub fn open(self) -> Result<Box<dyn Read + Send>> {
        let file = open(&self.path)?;
        Ok(match self.digests {
            Some(digests) => Box::new(Pinned { file, digests, next: 0, block: Cursor::default() }),
            None => Box::new(file),
        })
    }
}

fn next_block(file: &mut File) -> io::Result<Vec<u8>> {
    let mut block = Vec::new();
    file.take(BLOCK).read_to_end(&mut block).map(|_| block)
}

struct Pinned {
    file: File,
    digests: Arc<[BlockDigest]>,
    next: usize,
    block: Cursor<Vec<u8>>,
}

impl Read for Pinned {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_used_up = self.block.position() == self.block.get_ref().len() as u64;
        if let Some(expected) = self.digests.get(self.next).filter(|_| is_used_up) {
            let block = next_block(&mut self.file)?;
            if Sha256::digest(&block)[..] != *expected {
                return Err(io::Error::other(
                    "it has changed since the run began. The checkpoint holds only deals from \
                     before the change: restore the file and run the same command to go on",
                ));
            }
            (self.block, self.next) = (Cursor::new(block), self.next + 1);
        }
        self.block.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_pinned_file_gives_no_byte_that_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let (path, block) = (folder.path().join("deals"), BLOCK as usize);
        let original = vec![b'7'; 2 * block];
        let edited = [&original[..block + 5], b"8", &original[block + 6..]].concat();
        let longer = [&original[..], b"8"].concat();
        for (later, good) in
            [(&edited[..], block), (&longer, 2 * block), (&original[..block], block)]
        {
            fs::write(&path, &original).unwrap();
            let mut file = TextFile::new(path.clone()).unwrap();
            file.pin().unwrap();
            let mut read = Vec::new();
            file.clone().open().unwrap().read_to_end(&mut read).unwrap();
            assert!(read == original);

            fs::write(&path, later).unwrap();
            read.clear();
            let error = file.open().unwrap().read_to_end(&mut read).unwrap_err();
            assert!(error.to_string().contains("has changed"));
            assert!(read == original[..good]);
        }
    }
}
