//! The render tree: a template in the form from which Vue's code is generated. Directives have
//! taken effect in it, so a `v-else` hangs from its `v-if`, and `:key` is the element's key.

mod attribute;
mod data;
mod element;
mod expression;
mod expressions;
mod names;
mod text;
mod tree;
mod value;

pub use attribute::{Attribute, AttributeKind, Attributes};
pub use data::{
    Binding, ByElement, ComponentModel, Data, Datum, Directive, ElementId, Expansion, Handler,
    Handling, Listener, Naming,
};
pub use expression::{Expr, ExprId, Filter, Pipeline};
pub use expressions::Site;
pub use names::{BuiltIn, Special};
pub use text::{Text, TextKind, TextToken, text_code};
pub use tree::{
    Branch, Branching, Child, CopyAllowance, Correction, DEFAULT_SLOT, DataObject, Element, Holder,
    Loop, Maxima, NO_SLOT_PROPS, NamedSlot, SlotContent, Tree,
};
pub use value::{StyleProperty, Value};
pub use vuepeg_base::ElementKind;
