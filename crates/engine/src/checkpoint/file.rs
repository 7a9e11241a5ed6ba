//! A file that one process at a time may hold, and that is only ever replaced whole.
//!
//! The lock is on the file itself, so it goes when its process dies and leaves nothing behind.
//! Each new version is locked before it takes the name, so the name is never without a lock.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use fs4::fs_std::FileExt;
use same_file::Handle;

use crate::Result;
use crate::error::{At, bail, ensure};

const IN_USE: &str = "another process is using it: wait for that one to end, or stop it";

#[derive(Debug)]
pub struct HeldFile {
    path: PathBuf,
    file: File,
}

impl HeldFile {
    /// Takes hold of a file, if there is one.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        let path = match fs::canonicalize(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            found => found?,
        };
        ensure!(path.is_file(), "it is not a plain file");
        // Network file systems grant this lock only to a writer.
        let file = OpenOptions::new().read(true).write(true).open(&path)?;
        lock(&file)?;
        // A holder may have replaced the file since it was opened, and let go of the old one.
        ensure!(Handle::from_file(file.try_clone()?)? == Handle::from_path(&path)?, "{IN_USE}");
        Ok(Some(Self { path, file }))
    }

    /// Makes a file that appears whole, unless another process makes it first.
    pub fn create(path: &Path, bytes: &[u8]) -> Result<Self> {
        let names = tempfile::Builder::new();
        let draft = names
            .make_in(path::absolute(path)?.with_file_name(""), |path| File::create_new(path))?;
        fill(draft.as_file(), bytes)?;
        match draft.persist_noclobber(path) {
            Ok(file) => Ok(Self { path: fs::canonicalize(path)?, file }),
            Err(_) if path.exists() => bail!("{IN_USE}"),
            Err(refused) => Err(refused.error.into()),
        }
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// The file's real path, with links followed.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn replace(&mut self, bytes: &[u8]) -> Result<()> {
        // A fixed name, so that a kill leaves one stray draft at most and the next save takes it.
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let draft = self.path.with_file_name(format!(".{name}.new"));
        let file = File::create(&draft)?;
        // Before the bytes, so that nobody reads them who could not read the old ones.
        let kept = self.file.metadata().and_then(|old| file.set_permissions(old.permissions()));
        let placed = kept
            .map_err(Into::into)
            .and_then(|()| fill(&file, bytes))
            .and_then(|()| Ok(fs::rename(&draft, &self.path)?));
        if placed.is_ok() {
            self.file = file;
        } else {
            let _ = fs::remove_file(draft);
        }
        placed
    }
}

fn fill(mut file: &File, bytes: &[u8]) -> Result<()> {
    lock(file)?;
    file.write_all(bytes)?;
    Ok(file.sync_all()?)
}

fn lock(file: &File) -> Result<()> {
    let locked = file.try_lock_exclusive();
    ensure!(locked.at("cannot lock it: choose a file system that has locks")?, "{IN_USE}");
    Ok(())
}
