//! The `start` and `end` of Vue's AST, which are not quite the tree's spans.

use rustc_hash::FxHashSet;
use vuepeg_base::{Positions, Span, ecma};
use vuepeg_render_tree::AttributeKind::{ShortBinding, Static};
use vuepeg_render_tree::{Attribute, Element, Special};

pub(crate) struct Ranges<'s> {
    source: &'s str,
    positions: Positions<'s>,
    /// The offset that Vue counts from: it trims the template first.
    origin: usize,
    /// The spans of the current element's data that Vue makes up, and gives no range.
    made_up: FxHashSet<Span>,
    /// Vue builds an input with a dynamic type anew, and leaves its `rawAttrsMap` empty.
    pub in_expanded_input: bool,
    /// A tag's name may end in U+FEFF, which is white space too.
    tag_name_end: usize,
}

impl<'s> Ranges<'s> {
    pub fn new(source: &'s str) -> Self {
        let positions = Positions::new(source);
        let leading_space = source.len() - source.trim_start_matches(ecma::is_space).len();
        let origin = positions.at(leading_space).offset;
        Self {
            source,
            positions,
            origin,
            made_up: FxHashSet::default(),
            in_expanded_input: false,
            tag_name_end: 0,
        }
    }

    /// Call it before asking about the element's attributes and data.
    pub fn element(&mut self, element: &Element) -> Option<[usize; 2]> {
        let is_added_type = |attribute: &&Attribute| {
            matches!(attribute.kind, Static(Special::Type) | ShortBinding(Special::Type))
                && !attribute.is_written
        };
        let added_type = element.attributes.last().filter(is_added_type).map(|it| it.span);
        self.made_up = element.models().map(|model| model.span).chain(added_type).collect();
        self.in_expanded_input = added_type.is_some();
        self.tag_name_end = element.span.start as usize + "<".len() + element.tag.len();
        let is_implied_slot = element.attributes.is_empty() && element.slot.is_some();
        let is_written = element.start_tag_end > 0 && !is_implied_slot && !self.in_expanded_input;
        is_written.then(|| self.exact(element.span))
    }

    pub fn exact(&self, span: Span) -> [usize; 2] {
        let offset = |byte: u32| self.positions.at(byte as usize).offset;
        [span.start, span.end].map(|byte| offset(byte).saturating_sub(self.origin))
    }

    /// For an attribute, or for the binding, listener or directive that was made of one.
    pub fn attribute(&self, name: &str, span: Span) -> Option<[usize; 2]> {
        if self.made_up.contains(&span) && !name.starts_with("v-model") {
            return None;
        }
        // Vue takes the white space before an attribute to be one character long, whatever it is.
        let gap = self.source[..span.start as usize].trim_end_matches(ecma::is_space).len();
        let gap = gap.max(self.tag_name_end).min(span.start as usize);
        let [start, end] = self.exact(Span::new(gap, span.end as usize));
        Some([start + 1, end])
    }
}
