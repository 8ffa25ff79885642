//! Decides whether code is valid, early errors included. V8 is the judge, so this corrects oxc where the two differ.

mod octal;
pub mod syntax;
pub mod unsupported;
