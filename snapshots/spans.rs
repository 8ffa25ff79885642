//! A span is sound if it lies on character boundaries, inside its parent and after its elder siblings.

use vuepeg_base::{Bump, Diagnostics, Span};
use vuepeg_lower::Whitespace;
use vuepeg_render_tree::{Child, Element, Site, Tree};

use crate::case::Case;

pub fn faults(case: &Case) -> Vec<String> {
    let template = &case.template;
    let mut checker = Checker { source: template, faults: Vec::new() };
    for whitespace in [Whitespace::Preserve, Whitespace::Condense] {
        let (arena, mut diagnostics) = (Bump::new(), Diagnostics::default());
        let tree = case.lower(&arena, whitespace, &mut diagnostics);
        let whole = Span::new(0, template.len());
        checker.inside(whole, "diagnostic", diagnostics.iter().map(|found| found.span));
        checker.inside(whole, "element", tree.elements.iter().map(|element| element.span));
        tree.elements.iter().for_each(|element| checker.element(&tree, element));
    }
    checker.faults
}

struct Checker<'s> {
    source: &'s str,
    faults: Vec<String>,
}

impl Checker<'_> {
    fn element(&mut self, tree: &Tree, element: &Element) {
        // The attributes that the parser makes up for a dynamic input type borrow the span of a value.
        let is_written =
            |span: &Span| !self.source[..span.start as usize].ends_with(['"', '\'', '=']);
        let attributes = element.attributes.iter().map(|attribute| attribute.span);
        let written: Vec<Span> = attributes.clone().filter(is_written).collect();
        self.inside(element.span, "start tag", [element.start_tag()]);
        self.inside(element.start_tag(), "attribute", attributes);
        self.in_order(element.start_tag(), "attribute", written);
        // The list has the tests of later branches too, which lie in other tags.
        let in_tag = |site| !matches!(site, Site::Interpolation | Site::Test);
        let expressions = element.expressions().into_iter().filter(|&(site, _)| in_tag(site));
        let expressions = expressions.map(|(_, code)| code).chain(element.condition());
        self.inside(element.start_tag(), "expression", expressions.map(|code| code.span));

        let children = element.children.iter().map(|child| match child {
            Child::Element(id) => tree[*id].span,
            Child::Text(text) => text.span,
        });
        self.in_order(Span { start: element.start_tag_end, ..element.span }, "child", children);
        self.inside(element.span, "scoped slot", element.scoped_slots().map(|id| tree[id].span));
        for child in element.children {
            let Child::Text(text) = child else { continue };
            self.in_order(text.span, "interpolation", child.interpolations().map(|it| it.span));
        }
    }

    fn inside(&mut self, outer: Span, what: &str, spans: impl IntoIterator<Item = Span>) {
        for span in spans {
            let text = self.source.get(span.range());
            if text.is_none() || span.start < outer.start || span.end > outer.end {
                self.faults.push(format!("{what} {text:?} at {span:?} does not fit {outer:?}"));
            }
        }
    }

    fn in_order(&mut self, mut left: Span, what: &str, spans: impl IntoIterator<Item = Span>) {
        for span in spans {
            self.inside(left, what, [span]);
            left.start = span.end;
        }
    }
}
