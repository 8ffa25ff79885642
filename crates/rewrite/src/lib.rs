//! Rewrites generated JavaScript, from text to text: without `with`, without types, in older syntax, or laid out.

mod edit;
mod es5;
mod layout;
mod transform;
mod types;
mod without_with;

pub use edit::{Edited, Editor, Origin};
pub use es5::{
    Es5Failure, Es5Options, Es5Pass, lower_module_to_es5, lower_pieces_to_es5, parts_for_buble,
};
pub use layout::lay_out;
pub use oxc_span::SourceType;
pub use transform::{lower_to_es2015, lower_to_es2019};
pub use types::blank_out_types;
pub use without_with::{Context, Qualifier, is_borrowed_from_parent, remove_with};
