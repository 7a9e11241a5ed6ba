//! An output that is opened before the work starts, and replaces an older file only when whole.

use std::ffi::OsStr;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{output, progress};

/// Where results go. Dropped without a commit, it leaves any older file as it was.
#[derive(Debug)]
pub struct Destination {
    /// As the user wrote it.
    name: String,
    sink: Sink,
    /// After a failed write, what was written is not worth keeping.
    broken: bool,
}

#[derive(Debug)]
enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    Draft(Draft),
}

/// A new file beside the target, which takes its name at the end.
#[derive(Debug)]
struct Draft {
    target: PathBuf,
    permissions: Option<fs::Permissions>,
    /// Made at the first write. A checkpointed run may take days to get there, and a kill would
    /// leave the file behind.
    file: Option<NamedTempFile>,
}

impl Destination {
    pub fn stdout() -> Self {
        Self { name: "standard output".to_owned(), sink: Sink::Stdout, broken: false }
    }

    /// Opens a path for writing. `-` is standard output.
    pub fn create(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::stdout());
        }
        let name = path.display().to_string();
        let sink = open(path).with_context(|| format!("cannot write to {name}"))?;
        Ok(Self { name, sink, broken: false })
    }

    /// Opens the file of `--html`.
    pub fn create_page<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a OsStr>,
    ) -> Result<Self> {
        Self::create_apart("--html", path, inputs)
    }

    /// Opens the file of a flag, which must be none of the arguments that name the input.
    pub fn create_apart<'a>(
        flag: &str,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a OsStr>,
    ) -> Result<Self> {
        let is_output = |input: &OsStr| {
            let read = match Path::new(input) {
                _ if input == "-" => Handle::stdin().ok(),
                file => file.is_file().then(|| Handle::from_path(file).ok()).flatten(),
            };
            path.is_file()
                && read.is_some_and(|read| Handle::from_path(path).is_ok_and(|file| file == read))
        };
        ensure!(
            !inputs.into_iter().any(is_output),
            "{flag} {} would replace a file that is being read: choose another name",
            path.display()
        );
        Self::create(path)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.sink, Sink::Stdout)
    }

    /// Puts the finished file in its place. An older one with the same bytes is left alone.
    pub fn commit(self) -> Result<()> {
        let Sink::Draft(mut draft) = self.sink else { return Ok(()) };
        let mut place = || {
            let file = draft.take_file()?;
            if !same_bytes(file.path(), &draft.target).unwrap_or(false) {
                file.as_file().sync_all()?;
                file.persist(&draft.target)?;
            }
            io::Result::Ok(())
        };
        place().with_context(|| format!("cannot write to {}", self.name))
    }

    /// Writes a whole page. That of a run that stopped early does not replace an older one.
    pub fn write_page(mut self, page: &str, finished: bool) -> Result<()> {
        self.write_all(page.as_bytes())?;
        if finished { self.commit() } else { self.keep_unfinished() }
    }

    /// Keeps the results of a run that stopped early, without harm to an older file, and says
    /// where they are.
    pub fn keep_unfinished(self) -> Result<()> {
        let (Sink::Draft(Draft { file: Some(file), target, .. }), false) = (self.sink, self.broken)
        else {
            return Ok(());
        };
        let name = match file.persist_noclobber(target) {
            Ok(_) => self.name,
            Err(taken) => taken.file.keep()?.1.display().to_string(),
        };
        output::warn(format_args!("the run is unfinished; its results so far are in {name}"));
        Ok(())
    }
}

/// It has no buffer, and its errors name it.
impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let print = || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        let written = match &mut self.sink {
            Sink::Stdout if io::stdout().is_terminal() => progress::around(print),
            Sink::Stdout => print(),
            Sink::Stream(file) => file.write_all(bytes),
            Sink::Draft(draft) => draft
                .take_file()
                .and_then(|file| draft.file.insert(file).as_file().write_all(bytes)),
        };
        self.broken |= written.is_err();
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("cannot write to {}: {error}", self.name))
        };
        written.map(|()| bytes.len()).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn open(path: &Path) -> Result<Sink> {
    let older = fs::metadata(path).ok();
    let spelled_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if spelled_as_folder || older.as_ref().is_some_and(fs::Metadata::is_dir) {
        bail!("it is a folder: name a file");
    }
    let Some(older) = older else {
        // A link to a file that does not exist yet is followed, as a shell's `>` follows it.
        let link = fs::read_link(path).map(|target| folder_of(path).join(target));
        return draft_for(link.unwrap_or_else(|_| path.to_owned()), None);
    };
    // Replacing a file needs no right to write to it, so this is also what respects that right.
    let file = OpenOptions::new().append(true).open(path)?;
    let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    if !older.is_file() || descriptors.iter().any(|prefix| path.starts_with(prefix)) {
        return Ok(Sink::Stream(file));
    }
    draft_for(fs::canonicalize(path)?, Some(older.permissions()))
}

fn draft_for(target: PathBuf, permissions: Option<fs::Permissions>) -> Result<Sink> {
    ensure!(target.file_name().is_some(), "name a file");
    let mut draft = Draft { target, permissions, file: None };
    // A trial, so that a folder that takes no file is found out before the work.
    draft.take_file()?;
    Ok(Sink::Draft(draft))
}

impl Draft {
    /// The file so far, or a new one.
    fn take_file(&mut self) -> io::Result<NamedTempFile> {
        if let Some(file) = self.file.take() {
            return Ok(file);
        }
        let name = self.target.file_name().unwrap_or_default().to_string_lossy();
        // Room for the rest of the draft's name, under the usual limit of 255 bytes.
        let prefix = name.chars().take(50).chain(['.']).collect::<String>();
        let file = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".partial")
            .make_in(folder_of(&self.target), |path| File::create_new(path))?;
        if let Some(permissions) = &self.permissions {
            file.as_file().set_permissions(permissions.clone())?;
        }
        Ok(file)
    }
}

/// The folder that holds a file.
fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether two paths name one file, which need not exist yet.
pub fn same_place(a: &Path, b: &Path) -> bool {
    let resolve = |path: &Path| {
        let by_folder = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
        fs::canonicalize(path).ok().or_else(by_folder)
    };
    resolve(a).is_some_and(|a| Some(a) == resolve(b))
}

fn same_bytes(a: &Path, b: &Path) -> io::Result<bool> {
    if fs::metadata(a)?.len() != fs::metadata(b)?.len() {
        return Ok(false);
    }
    let (mut a, mut b) = (BufReader::new(File::open(a)?), BufReader::new(File::open(b)?));
    loop {
        let (left, right) = (a.fill_buf()?, b.fill_buf()?);
        let common = left.len().min(right.len());
        if common == 0 || left[..common] != right[..common] {
            return Ok(left.is_empty() && right.is_empty());
        }
        a.consume(common);
        b.consume(common);
    }
}
