//! The syntax of Vue 2 templates, as `template.pest` defines it.
//!
//! The parser that runs has `shortcuts.pest` laid over that file. No other crate can tell.

mod directive;
mod markup;
pub mod rules;
mod searches;

pub use directive::{DirectiveHead, DirectiveName, NameForm, handler_shape};
pub use markup::{Markup, MarkupPiece, StartTag, WrittenAttribute};
pub use rules::{Call, DELIMITERS, Match, trace};
pub use searches::{
    attribute_entities, filter_pipes, interpolations, lone_pipes, model_target_parts, text_entities,
};
