//! Splits a `.vue` file into its blocks, as Vue's `parseComponent` does.

mod block;
mod deindent;
mod scripts;
mod split;
mod template;

pub use block::Block;
pub use deindent::deindent;
pub use scripts::Scripts;
pub use split::{Between, Component, OpenTag, split};
pub use template::{TemplateBlock, template_block, template_of};
