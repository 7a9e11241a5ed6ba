//! Prints the faces of the cards, for the build of the web page.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdout().write_all(winnable_report::deck().as_bytes())
}
