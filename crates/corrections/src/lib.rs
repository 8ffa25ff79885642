//! Reads what Vue's compiler misreads, as HTML, CSS and JavaScript do. The parser and lowering read as Vue does,
//! and ask here wherever that may be wrong. Each file gives nothing where Vue is right, so that the code stays Vue's.

mod attribute;
mod expression;
mod extent;
mod filters;
mod handler;
mod remarks;
pub mod slots;
mod style;
mod target;

pub use attribute::{decode_attribute, undecoded_entities};
pub use expression::{TextRules, condense, decode, is_condensed, reread_expression};
pub use extent::{Extent, ExtentFinder};
pub use filters::{Pipes, split_filter};
pub use handler::{called_operators, uncalled_handler};
pub use remarks::Remarks;
pub use style::{Declaration, StylePlace, may_be_misread, reread_style};
pub use target::{Target, reread_target};
