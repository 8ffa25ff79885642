//! What a switch is.

use std::ops::Range;

use vuepeg_ast::Attribute;
use vuepeg_base::{Bump, Snippet};

/// A piece of syntax that Vue 2 lacks. Get one by parsing its name, or from [`Syntax::all`].
#[derive(Clone, Copy, derive_more::Debug, derive_more::PartialEq, derive_more::Eq)]
#[debug("{name}")]
pub struct Syntax {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    #[eq(skip)]
    pub(super) action: Action,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Gets each attribute outside `v-pre`.
    RewriteAttribute(for<'a> fn(&Site<'a>, &Attribute<'a>) -> Rewritten<'a>),
    /// Gets the rest of the source where a start tag holds something that is no attribute.
    SkipInTag(fn(&str) -> Skipped),
}

/// The name and the value as Vue 2 would have them, or `None` to leave the attribute alone. An error
/// drops the attribute, and completes a sentence that starts with its name.
pub(super) type Rewritten<'a> = Result<Option<(Snippet<'a>, Snippet<'a>)>, &'static str>;

/// How many bytes to skip. An error gives a range of the text, and a sentence.
pub(super) type Skipped = Result<usize, (Range<usize>, &'static str)>;

/// Where an attribute stands.
pub(super) struct Site<'a> {
    pub arena: &'a Bump,
    pub on_component: bool,
}

impl Syntax {
    /// Such as `same-name`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What it does, in one line.
    pub fn summary(self) -> &'static str {
        self.summary
    }
}
