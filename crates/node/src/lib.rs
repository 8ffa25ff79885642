//! The Node addon. Only npm/vuepeg calls it, and checks the arguments first.
//!
//! Each call across the boundary costs, so what is rare or deep crosses it as one JSON string.
//! Every function needs `catch_unwind`, or a panic would abort Node.

pub mod command;
pub mod compile;
pub mod component;
mod convert;
pub mod hooks;
pub mod module;
