//! The `vuepeg` command. It is a library so that the npm package's command can call it too.

mod arguments;
mod batch;
mod commands;
mod disk;
mod file;
mod findings;
mod frame;
mod gitignore;
mod inputs;
mod out_dir;
mod parallel;
mod progress;
mod status;
mod system;
mod walk;
mod write;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;
pub use disk::Disk;
use status::{Status, Stop};
use system::Stream;

/// Runs the command with the arguments that follow its name, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = std::iter::once("vuepeg".into()).chain(arguments);
    let command = match commands::Command::try_parse_from(arguments) {
        Ok(command) => command,
        Err(usage) => {
            let (mut stream, status) = if usage.use_stderr() {
                (Stream::Err, Status::Failed)
            } else {
                (Stream::Out, Status::Clean)
            };
            let text = usage.render();
            let _ = if stream.has_colour() {
                write!(stream, "{}", text.ansi())
            } else {
                write!(stream, "{text}")
            };
            return status as u8;
        }
    };
    console::set_colors_enabled(Stream::Out.has_colour());
    command.run().unwrap_or_else(|Stop(message)| {
        let _ = writeln!(Stream::Err, "error: {}", vuepeg_base::printable(&message));
        Status::Failed
    }) as u8
}
