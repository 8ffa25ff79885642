//! The npm package's `vuepeg` command.

use napi_derive::napi;

/// Returns the exit status.
#[napi(catch_unwind)]
pub fn run_command(arguments: Vec<String>) -> u8 {
    vuepeg_cli::run(arguments.into_iter().map(Into::into))
}
