//! The facts about one expression of a template: whether it is valid, which names it uses, and what form it has.

mod facts;
mod inspect;
mod names;

pub use facts::{FactTable, Facts, Shape, Validity, read_fully, read_quickly};
pub use inspect::{Arms, Assignable, Form, Inspector, Leaf, Literal, This};
pub use names::{Name, Usage, find_names, find_word, is_global};
