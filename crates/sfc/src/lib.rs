//! Splits a `.vue` file into its blocks, as Vue's `parseComponent` does.

mod block;
mod deindent;
mod split;
mod template;

pub use block::Block;
pub use deindent::deindent;
pub use split::{Component, OpenTag, split};
pub use template::{Fault, TemplateBlock, template_block};
