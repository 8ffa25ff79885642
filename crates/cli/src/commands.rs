//! The commands, a file for each.

mod ast;
mod check;
mod compile;
mod explain;
mod module;
mod tokens;

use std::ffi::OsString;

use clap::{Args, Parser};

use crate::status::{Status, Stop};

const EXIT_STATUS: &str = "\
Exit status: 0 when all is well, 1 when a template has errors, 2 for a wrong call or a file that \
can't be read or written.";

/// A fast compiler for Vue 2 templates
#[derive(Parser)]
#[command(name = "vuepeg", bin_name = "vuepeg", version, after_help = EXIT_STATUS)]
#[command(args_override_self = true)]
pub enum Command {
    /// Switch a project's build tools to vuepeg, or back
    Setup(Unread),
    /// Compare vuepeg's code for a project's components with Vue's
    Verify(Unread),
    /// Compile templates to render functions
    Compile(compile::Arguments),
    /// Report what is wrong with templates
    Check(check::Arguments),
    /// Show the tree of templates
    Ast(ast::Arguments),
    /// Show what the block optimizer makes of templates, and why
    Explain(explain::Arguments),
    /// Show what the grammar matches in a template
    Tokens(tokens::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Status, Stop> {
        match self {
            Self::Setup(_) => refer_to_npm("setup"),
            Self::Verify(_) => refer_to_npm("verify"),
            Self::Compile(arguments) => compile::run(arguments),
            Self::Check(arguments) => check::run(arguments),
            Self::Ast(arguments) => ast::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Tokens(arguments) => tokens::run(arguments),
        }
    }
}

// The npm package answers `setup` and `verify` before this crate is called. Here they only fill their lines in the help,
// and tell a user of the bare binary where to go. This is no doc comment, since clap would print one.
#[derive(Args)]
#[command(disable_help_flag = true)]
pub struct Unread {
    #[arg(hide = true, allow_hyphen_values = true)]
    _unread: Vec<OsString>,
}

fn refer_to_npm(command: &str) -> Result<Status, Stop> {
    let advice =
        format!("Install vuepeg's npm package in the project, and run `npx vuepeg {command}`");
    Err(Stop(format!("`{command}` needs Node. {advice}.")))
}
