//! How a command ends.

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Clean = 0,
    TemplateErrors = 1,
    /// A wrong call, or a file that could not be read or written.
    Failed = 2,
}

/// Why a command could not start or go on. It is printed after `error: `.
pub struct Stop(pub String);
