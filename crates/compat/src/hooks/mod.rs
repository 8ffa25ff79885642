//! Runs `compilerOptions.modules` and `.directives`, which are JavaScript.
//!
//! The JavaScript side keeps an object for each element. It is called only where it has a hook, with
//! the elements that changed since the last call (`message`), and replies with the hooks' edits (`apply`).

mod apply;
mod apply_data;
mod generate;
mod message;
mod reader;
mod session;
mod transform;

pub use session::{Channel, Session, with_hooks};
