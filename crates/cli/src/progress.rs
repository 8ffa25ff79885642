//! Prints what comes of each file, above a progress bar once the run has grown long.

use std::io::{self, Write};
use std::time::Duration;

use crate::system::{Bar, Instant, Stream};

/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(300);

pub struct Progress {
    started: Instant,
    /// Known only where a bar can be shown.
    pub total: Option<usize>,
    bar: Option<Bar>,
}

impl Progress {
    pub fn start() -> Self {
        Self { started: Instant::now(), total: None, bar: None }
    }

    pub fn print(&mut self, stdout: &str, stderr: &str, done: usize) -> io::Result<()> {
        let print = || {
            // The files are still worth finishing when nobody reads the remarks.
            let _ = Stream::Err.write_all(stderr.as_bytes());
            Stream::Out.write_all(stdout.as_bytes())
        };
        let Some(total) = self.total.filter(|_| self.started.elapsed() > LONG_RUN) else {
            return print();
        };
        let bar = self.bar.get_or_insert_with(|| Bar::new(total));
        bar.show(done);
        let reaches_terminal =
            !stderr.is_empty() || !stdout.is_empty() && Stream::Out.is_terminal();
        if reaches_terminal { bar.hide_for(print) } else { print() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(Bar::clear);
    }
}
