//! What one argument names.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use winnable_formats::{DealRange, Format, Reader};
use winnable_state::{Card, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Numbers(DealRange),
    Text(Origin),
}

/// Where some text is read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The argument itself.
    Inline(String),
    File(PathBuf),
    /// A path that can be read only once, such as a shell gives for `<(…)`.
    Pipe(PathBuf),
    Stdin,
}

impl Argument {
    pub fn parse_all(words: &[OsString], format: Option<Format>) -> Result<Vec<Self>> {
        // The shell splits a list of cards that was not quoted.
        let is_card = |word: &OsString| {
            word.to_str().is_some_and(|word| word.trim_end_matches(',').parse::<Card>().is_ok())
        };
        if words.len() > 1 && words.iter().filter(|word| is_card(word)).count() * 2 > words.len() {
            let cards = words.join(OsStr::new(" ")).to_string_lossy().into_owned();
            return Ok(vec![Self::Text(Origin::Inline(cards))]);
        }
        ensure!(words.iter().filter(|&word| word == "-").count() < 2, Origin::STDIN_TWICE);
        words.iter().zip(1..).map(|(word, number)| Self::parse(word, number, format)).collect()
    }

    /// A number wins over a file of the same name, which is then `./42`.
    fn parse(word: &OsStr, number: usize, format: Option<Format>) -> Result<Self> {
        if let Ok(range) = word.to_string_lossy().parse() {
            return Ok(Self::Numbers(range));
        }
        let origin = Origin::parse(word, "deal")?;
        // Unlike a line of a file, an argument can be checked before any work is done.
        if let Origin::Inline(text) = &origin
            && let Some(fault) = Reader::new(text.as_bytes()).format(format).find_map(Result::err)
        {
            let is_name = fault.column() == Some(1) && !text.contains(char::is_whitespace);
            bail!(
                "argument {number}: {}",
                if is_name { fault.cause().into() } else { fault.to_string() }
            );
        }
        Ok(Self::Text(origin))
    }
}

impl Origin {
    pub const STDIN_TWICE: &str = "standard input can be read only once: give - once";

    /// `-`, a path that exists, or else the text itself, unless that looks like a path.
    pub fn parse(word: &OsStr, what: &str) -> Result<Self> {
        if word == "-" {
            return Ok(Self::Stdin);
        }
        let (path, text) = (PathBuf::from(word), word.to_string_lossy());
        let origin = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                bail!("{} is a folder: name the files in it", path.display())
            }
            Ok(metadata) if metadata.is_file() => Self::File(path),
            Ok(_) => return Ok(Self::Pipe(path)),
            Err(error) if looks_like_path(&text) => {
                bail!("{text} is no {what}, and cannot be read as a file: {error}")
            }
            Err(_) => Self::Inline(text.into_owned()),
        };
        origin.open()?;
        Ok(origin)
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Inline(text) => Box::new(Cursor::new(text.clone())),
            Self::File(path) | Self::Pipe(path) => {
                Box::new(File::open(path).with_context(|| format!("cannot read {self}"))?)
            }
            Self::Stdin => Box::new(io::stdin()),
        })
    }

    pub const fn is_pipe(&self) -> bool {
        matches!(self, Self::Pipe(_) | Self::Stdin)
    }
}

/// No deal or move has a slash without a colon, ends in a dot and letters, or is one plain word.
fn looks_like_path(text: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_lowercase());
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
    let is_one_part = !text.contains(": ") && !text.contains('\n');
    // Two letters can be a move in other solvers' notations, and so can `new`.
    let is_plain_word = is_word(text) && text.len() > 3 && text.parse::<Move>().is_err();
    is_plain_word || is_one_part && (is_word(extension) || text.contains(['/', '\\']))
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inline(_) => f.write_str("the argument"),
            Self::File(path) | Self::Pipe(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("standard input"),
        }
    }
}
