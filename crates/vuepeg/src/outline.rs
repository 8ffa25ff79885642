//! The tree for people: a line for each node, indented by depth.

use vuepeg_ast::DirectiveKind;
use vuepeg_base::{Span, deeper, ecma, printable};
use vuepeg_render_tree::{Attribute, BuiltIn, Child, Element, ElementId, Expr, Text, TextKind};

use crate::diagnostic::Report;
use crate::input::Source;
use crate::options::Options;
use crate::pipeline::{self, Compilation};

/// A node, or the parts of a directive or of an interpolation.
pub struct Line<'l> {
    /// How many nodes lie around it.
    pub depth: usize,
    /// With nothing that could steer a terminal.
    pub text: &'l str,
    /// Such as `static, in a loop`.
    pub marks: &'l str,
    /// In the file.
    pub span: Span,
}

/// Hands each line to `take`.
pub fn outline(source: Source, options: &Options, take: &mut dyn FnMut(Line)) -> Report {
    let (_, report) = pipeline::run(source, options, |compilation| {
        compilation.generated.forget_code();
        compilation.tree.root.map(|root| Outline { compilation, take }.element(root, 0, ""))
    });
    report
}

struct Outline<'c, 'a> {
    compilation: &'c Compilation<'a>,
    take: &'c mut dyn FnMut(Line),
}

impl Outline<'_, '_> {
    fn element(&mut self, id: ElementId, depth: usize, label: &str) {
        let element = &self.compilation.tree[id];
        let mut tag = format!("{label}<{}", element.tag);
        for attribute in element.attributes.iter() {
            tag += &format!(" {}", attribute.name.escape_debug());
            if attribute.has_value {
                tag += &format!("={}", ecma::quoted(attribute.value.text));
            }
        }
        let mark = self.compilation.statics.of(id);
        let is_root = mark.is_root == Some(true);
        let marks = [
            (is_root, "static root"),
            (mark.is_static == Some(true) && !is_root, "static"),
            (mark.in_loop == Some(true), "in a loop"),
        ];
        self.line(depth, element.span, &(tag + ">"), &marks);
        element.attributes.iter().for_each(|it| self.directive(element, it, depth + 1));
        for child in element.children {
            match child {
                Child::Element(child) => deeper(|| self.element(*child, depth + 1, "")),
                Child::Text(text) => self.text_node(text, depth + 1, mark.children_marked),
            }
        }
        for slot in element.scoped_slots() {
            deeper(|| self.element(slot, depth + 1, "scoped slot "));
        }
        for branch in element.branches() {
            self.element(branch.element, depth, "or ");
        }
    }

    fn text_node<'t>(&mut self, text: &'t Text<'t>, depth: usize, is_marked: bool) {
        let (label, is_static) = match text.kind {
            TextKind::Constant => ("text", is_marked),
            TextKind::Comment => ("comment", is_marked),
            TextKind::Interpolated(_) => ("interpolation", false),
        };
        self.line(
            depth,
            text.span,
            &format!("{label} {}", ecma::quoted(text.text)),
            &[(is_static, "static")],
        );
        for value in Child::Text(text).interpolations() {
            self.line(depth + 1, value.span, &format!("· {}", expression_parts(value)), &[]);
        }
    }

    /// What the grammar made of a directive, as in `· on  argument "click"  modifier "stop"`.
    fn directive(&mut self, element: &Element, attribute: &Attribute, depth: usize) {
        let Some(directive) = attribute.directive else { return };
        if element.verbatim && !attribute.is(BuiltIn::Pre) {
            return;
        }
        let mut parts = vec![directive.name.escape_debug().to_string()];
        parts.extend(directive.argument.map(|it| {
            part(if it.is_dynamic { "dynamic argument" } else { "argument" }, it.name.text)
        }));
        parts.extend(directive.modifiers.iter().map(|it| part("modifier", it.text)));
        match (directive.expression, element.repeat.filter(|it| it.span == attribute.span)) {
            (_, Some(repeat)) => {
                parts.push(part("alias", repeat.alias));
                parts.extend(repeat.iterators.iter().flatten().map(|it| part("iterator", it)));
                parts.push(part("source", repeat.source.code));
            }
            (Some(value), _) if directive.kind == DirectiveKind::On => {
                parts.push(part(&format!("{:?}", directive.handler_shape), value.code.text))
            }
            (Some(value), _) => {
                parts.push(part(
                    "expression",
                    value.pipeline.map_or(value.code, |it| it.input).text,
                ));
                let filters = value.pipeline.iter().flat_map(|pipeline| pipeline.filters);
                parts
                    .extend(filters.map(|it| filter(it.name.text, it.arguments.map(|it| it.text))));
            }
            (None, _) => {}
        }
        self.line(depth, attribute.span, &format!("· {}", parts.join("  ")), &[]);
    }

    fn line(&mut self, depth: usize, span: Span, node: &str, marks: &[(bool, &str)]) {
        let marks: Vec<_> =
            marks.iter().filter(|(is_set, _)| *is_set).map(|(_, name)| *name).collect();
        let span = self.compilation.input.in_file(span);
        (self.take)(Line { depth, text: &printable(node), marks: &marks.join(", "), span });
    }
}

fn part(label: &str, text: &str) -> String {
    format!("{label} {}", ecma::quoted(text))
}

fn filter(name: &str, arguments: Option<&str>) -> String {
    part("filter", name) + &arguments.map_or(String::new(), |it| part(" with", &format!("({it}")))
}

fn expression_parts(value: Expr) -> String {
    let Some(pipeline) = value.pipeline else { return part("expression", value.code) };
    let filters = pipeline.filters.iter().map(|it| filter(it.name, it.arguments.map(|it| it.code)));
    filters.fold(part("expression", pipeline.input.code), |all, filter| all + "  " + &filter)
}
