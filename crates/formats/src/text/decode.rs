//! From bytes to plain text.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

const UTF8_ONLY: bool = cfg!(all(target_family = "wasm", feature = "wasm-utf8-only"));

/// Turns UTF-16, with or without a byte-order mark, into UTF-8. Other input passes unchanged.
pub(super) fn without_utf16<'a>(
    mut input: impl Read + Send + 'a,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    if UTF8_ONLY {
        return Ok(Box::new(input));
    }
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    let encoding = match head[..] {
        [0xFF, 0xFE] | [1..=0xFF, 0] => Some(UTF_16LE),
        [0xFE, 0xFF] | [0, 1..=0xFF] => Some(UTF_16BE),
        _ => None,
    };
    let input = Cursor::new(head).chain(input);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(input)),
        None => Box::new(input),
    })
}

/// Reads UTF-8, or else Windows-1252, which is what Excel saves in western Europe and America.
pub(super) fn to_text(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) if UTF8_ONLY => String::from_utf8_lossy(bytes).into_owned(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
    }
}

/// Takes out a terminal's colour codes, which a drawn board has if it was copied with them.
pub(super) fn without_colors(text: String) -> String {
    let Some((first, rest)) = text.contains('\x1b').then(|| text.split_once("\x1b[")).flatten()
    else {
        return text;
    };
    rest.split("\x1b[").fold(first.to_owned(), |plain, part| {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(after_code) => plain + after_code,
            None => plain + "\x1b[" + part,
        }
    })
}
