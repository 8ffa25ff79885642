//! The commands, a file for each.

mod ast;
mod check;
mod compile;
mod explain;
mod module;
mod project;
mod tokens;

use clap::Parser;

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
    Setup(project::Arguments),
    /// Compare vuepeg's code for a project's components with Vue's
    Verify(project::Arguments),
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
            Self::Setup(_) => project::refer_to_npm("setup"),
            Self::Verify(_) => project::refer_to_npm("verify"),
            Self::Compile(arguments) => compile::run(arguments),
            Self::Check(arguments) => check::run(arguments),
            Self::Ast(arguments) => ast::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Tokens(arguments) => tokens::run(arguments),
        }
    }
}
