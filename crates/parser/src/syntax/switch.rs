//! What a switch is, and the two places where the parser asks the switches that are on.

use std::fmt;
use std::str::FromStr;

use vuepeg_ast::{Attribute, AttributeForm, Code, Diagnostics, ElementId, Span, Tree};

use super::SWITCHES;
use crate::Parser;

/// A piece of syntax that Vue 2 lacks. Get one by parsing its name, or from [`Syntax::all`].
#[derive(Clone, Copy)]
pub struct Syntax {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) action: Action,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Gets each attribute outside `v-pre`, and respells those that are its own as Vue 2 would have
    /// them. An error drops the attribute, and completes a sentence that starts with its name.
    RewriteAttribute(for<'a> fn(&Site<'a, '_>, &mut Attribute<'a>) -> Result<(), &'static str>),
    /// Gets the rest of the source where a start tag holds something that is no attribute, and
    /// tells how many bytes to skip. An error gives a range of that text, and a sentence.
    SkipInTag(fn(&str) -> Result<usize, (Span, &'static str)>),
}

/// Where an attribute stands.
pub(super) struct Site<'a, 't> {
    pub tree: &'t Tree<'a>,
    pub on_component: bool,
}

impl Syntax {
    /// Every piece there is.
    pub fn all() -> impl Iterator<Item = Syntax> {
        SWITCHES.iter().copied()
    }

    /// Such as `same-name`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What it does, in one line.
    pub fn summary(self) -> &'static str {
        self.summary
    }
}

impl FromStr for Syntax {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|known| known.name == name).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            format!("`syntax` has no `{name}`. Choose from: {}", names.join(", "))
        })
    }
}

impl PartialEq for Syntax {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Syntax {}

impl fmt::Debug for Syntax {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

/// In the list's order, whichever order the user gave.
fn actions(on: &[Syntax]) -> impl Iterator<Item = Action> {
    Syntax::all().filter(|switch| on.contains(switch)).map(|switch| switch.action)
}

/// The callback for [`vuepeg_grammar::Markup::next`].
pub fn skip_in_tag(
    on: &[Syntax],
    source: &str,
    at: usize,
    diagnostics: &mut Diagnostics,
) -> Option<usize> {
    actions(on).find_map(|action| {
        let Action::SkipInTag(skip) = action else { return None };
        match skip(&source[at..]) {
            Ok(length) => (length > 0).then_some(at + length),
            Err((Span { start, end }, message)) => {
                let span = Span::new(at + start as usize, at + end as usize);
                diagnostics.report(Code::SyntaxMisuse, span, message);
                None
            }
        }
    })
}

impl Parser<'_, '_> {
    #[inline]
    pub(crate) fn rewrite_attributes(&mut self, id: ElementId) {
        let (on, element) = (self.options.syntax, &self.tree[id]);
        if on.is_empty() || self.in_v_pre || element.attribute("v-pre").is_some() {
            return;
        }
        let has_is = ["is", ":is", "v-bind:is"].iter().any(|is| element.attribute(is).is_some());
        let on_component = has_is || !element.facts.is_reserved() && element.tag != "slot";
        let site = Site { tree: &self.tree, on_component };
        let mut attributes = element.attributes.to_vec();
        // A switch may change the value that this form vouches for.
        for attribute in attributes.iter_mut().filter(|it| it.form == AttributeForm::SimpleOnMethod)
        {
            attribute.form = AttributeForm::SimpleOn;
        }
        for action in actions(on) {
            let Action::RewriteAttribute(rewrite) = action else { continue };
            attributes.retain_mut(|attribute| {
                let Err(reason) = rewrite(&site, attribute) else { return true };
                let message = format!("`{}` {reason}", attribute.name);
                self.diagnostics.report(Code::SyntaxMisuse, attribute.span, &message);
                false
            });
        }
        self.tree[id].attributes = self.tree.arena.alloc_slice_clone(&attributes);
    }
}
