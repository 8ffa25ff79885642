//! `vuepeg setup` and `vuepeg verify`. The npm package answers them before this crate is called, so
//! here they only fill their lines in the help, and tell a user of the bare binary where to go.

use std::ffi::OsString;

use clap::Args;

use crate::status::{Status, Stop};

#[derive(Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    #[arg(hide = true, allow_hyphen_values = true)]
    _unread: Vec<OsString>,
}

pub fn refer_to_npm(command: &str) -> Result<Status, Stop> {
    Err(Stop(format!(
        "`{command}` needs Node. Install vuepeg's npm package in the project, \
        and run `npx vuepeg {command}`."
    )))
}
