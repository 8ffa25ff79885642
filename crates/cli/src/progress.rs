//! Prints what comes of each file, above a progress bar once the run has grown long.

use std::io::{self, Write};
use std::time::Duration;

use crate::system::{Stream, now};

/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(300);
const CELLS: usize = 40;

pub struct Progress {
    shown_from: Duration,
    /// Known only where a bar can be shown.
    pub total: Option<usize>,
    is_shown: bool,
}

impl Progress {
    pub fn start() -> Self {
        Self { shown_from: now() + LONG_RUN, total: None, is_shown: false }
    }

    pub fn print(&mut self, stdout: &str, stderr: &str, done: usize) -> io::Result<()> {
        if !stderr.is_empty() || !stdout.is_empty() && self.is_shown && Stream::Out.is_terminal() {
            self.clear();
        }
        // The files are still worth finishing when nobody reads the remarks.
        let _ = Stream::Err.write_all(stderr.as_bytes());
        Stream::Out.write_all(stdout.as_bytes())?;
        if let Some(total) = self.total.filter(|_| now() > self.shown_from) {
            let bar =
                format!("\r{:░<CELLS$} {done}/{total} files", "█".repeat(CELLS * done / total));
            self.is_shown = Stream::Err.write_all(bar.as_bytes()).is_ok();
        }
        Ok(())
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            let _ = Stream::Err.write_all(b"\r\x1b[2K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
