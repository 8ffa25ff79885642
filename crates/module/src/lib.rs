//! Joins render functions into strict code without `with`, for bundlers.

mod assemble;
mod assets;
mod draft;
mod lowering;
mod mappings;
mod options;
mod source_map;
mod url;

pub use assemble::{Stages, assemble, declarations_of, functions};
pub use draft::{Draft, Finished};
pub use options::{AssetUrls, ModuleForm, ModuleOptions};
