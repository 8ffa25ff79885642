//! What every stage needs: places in the source, diagnostics, and facts about HTML and JavaScript.

mod attributes;
mod catalogue;
mod causes;
mod diagnostics;
pub mod ecma;
mod model_target;
mod offset_map;
mod positions;
mod printable;
mod role;
mod snippet;
mod sorting;
mod span;
mod stack;
mod tags;

pub use attributes::{is_boolean_attribute, is_enumerated_attribute};
pub use bumpalo::Bump;
pub use catalogue::{Cause, Code, Severity};
pub use diagnostics::{Diagnostic, Diagnostics, MAX_DIAGNOSTICS, Rewrite};
pub use model_target::ModelTarget;
pub use offset_map::OffsetMap;
pub use positions::{Position, Positions};
pub use printable::{printable, printable_lines};
pub use role::{HandlerShape, Role};
pub use snippet::{Origin, Snippet, concat};
pub use sorting::sort_by_number;
pub use span::Span;
pub use stack::deeper;
pub use tags::{ElementKind, Namespace, TagFacts};
