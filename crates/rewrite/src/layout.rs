//! Lays generated code out over several lines. Only the white space between tokens changes.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, SourceType};
use vuepeg_js_parser::parse;

use crate::edit::{Edited, Editor};

/// The width of a line. It is counted before spaces are added, so lines come out a little longer.
const WIDTH: usize = 88;
/// Shorter things stay on one line wherever they start.
const SHORT: usize = 24;
/// Deeper code is not indented further, which keeps the output's size linear.
const INDENT: &str = "                                                                ";

/// Nobody reads a longer module, and parsing it would take several times the memory of all the other stages.
const MOST_BYTES: usize = 256 << 10;

/// `None` for code that is very large, broken or past a limit. Layout is only for the reader, so that stays as it is.
pub fn lay_out(source: &str, source_type: SourceType) -> Option<Edited> {
    (source.len() <= MOST_BYTES).then_some(())?;
    let mut layout = Layout { source, editor: Editor::new(source, true), depth: 0, line_start: 0 };
    let laid_out = parse(source, source_type, |parsed| {
        debug_assert!(!source_type.is_module() || parsed.diagnostics.is_empty(), "{source}");
        parsed.diagnostics.is_empty().then(|| layout.visit_statements(&parsed.program.body))
    });
    laid_out.ok()?.map(|()| layout.editor.finish())
}

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Tight,
    Space,
    Line,
}

struct Layout<'s> {
    source: &'s str,
    editor: Editor<'s>,
    depth: usize,
    line_start: usize,
}

impl Layout<'_> {
    fn is_long(&self, span: Span) -> bool {
        let size = span.size() as usize;
        size > SHORT && self.editor.length_at(span.start as usize) - self.line_start + size > WIDTH
    }

    /// Sets the white space on either side of the punctuation between two nodes.
    fn between(&mut self, left: &dyn GetSpan, right: &dyn GetSpan, before: Gap, after: Gap) {
        self.space(left.span().end, right.span().start, before, after);
    }

    fn space(&mut self, start: u32, end: u32, before: Gap, after: Gap) {
        let range = start as usize..end as usize;
        let marks = self.source[range.clone()].trim();
        if ["//", "/*", "<!--", "-->"].iter().any(|comment| marks.contains(comment)) {
            return;
        }
        let indent = &INDENT[..INDENT.len().min(2 * self.depth)];
        let spell = |gap| match gap {
            Gap::Tight => ["", ""],
            Gap::Space => [" ", ""],
            Gap::Line => ["\n", indent],
        };
        let ([a, b], [c, d]) = (spell(before), spell(after));
        self.editor.replace(range, &[a, b, marks, c, d]);
        if before == Gap::Line || after == Gap::Line {
            self.line_start = self.editor.length_at(end as usize) - indent.len();
        }
    }

    /// Items between the brackets of `span`: a line each if `gap` is a line.
    fn list<T: GetSpan>(
        &mut self,
        span: Span,
        items: &[T],
        gap: Gap,
        mut visit: impl FnMut(&mut Self, &T),
    ) {
        let indents = usize::from(gap == Gap::Line);
        let mut end = None;
        self.depth += indents;
        for item in items {
            let between = if gap == Gap::Tight && end.is_some() { Gap::Space } else { gap };
            self.space(end.unwrap_or(span.start), item.span().start, Gap::Tight, between);
            visit(self, item);
            end = Some(item.span().end);
        }
        self.depth -= indents;
        if let Some(end) = end {
            self.space(end, span.end - 1, Gap::Tight, gap);
        }
    }

    fn block(&mut self, span: Span, statements: &[Statement]) {
        let gap = if statements.len() > 1 || self.is_long(span) { Gap::Line } else { Gap::Space };
        let start = span.start as usize;
        let space = if self.source[..start].ends_with([')', '>']) { " " } else { "" };
        self.editor.replace(start..start, &[space]);
        self.list(span, statements, gap, |layout, statement| layout.visit_statement(statement));
    }

    fn operation(&mut self, left: &Expression, right: &Expression) {
        self.visit_expression(left);
        let gap = if self.is_long(right.span()) { Gap::Line } else { Gap::Space };
        let indents = usize::from(gap == Gap::Line);
        self.depth += indents;
        self.between(left, right, Gap::Space, gap);
        self.visit_expression(right);
        self.depth -= indents;
    }
}

impl<'a> Visit<'a> for Layout<'_> {
    fn visit_array_expression(&mut self, it: &ArrayExpression<'a>) {
        if it.elements.iter().any(ArrayExpressionElement::is_elision) {
            return walk::walk_array_expression(self, it);
        }
        let gap = if self.is_long(it.span) { Gap::Line } else { Gap::Tight };
        self.list(it.span, &it.elements, gap, |this, it| this.visit_array_expression_element(it));
    }

    fn visit_object_expression(&mut self, it: &ObjectExpression<'a>) {
        let gap = if self.is_long(it.span) { Gap::Line } else { Gap::Space };
        self.list(it.span, &it.properties, gap, |this, it| this.visit_object_property_kind(it));
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        self.visit_property_key(&it.key);
        if !it.shorthand && !it.method && it.kind == PropertyKind::Init {
            self.between(&it.key, &it.value, Gap::Tight, Gap::Space);
        }
        self.visit_expression(&it.value);
    }

    fn visit_arguments(&mut self, arguments: &oxc_allocator::Vec<'a, Argument<'a>>) {
        for (index, argument) in arguments.iter().enumerate() {
            if index > 0 {
                self.between(&arguments[index - 1], argument, Gap::Tight, Gap::Space);
            }
            self.visit_argument(argument);
        }
    }

    fn visit_function_body(&mut self, it: &FunctionBody<'a>) {
        if it.directives.is_empty() {
            self.block(it.span, &it.statements);
        }
    }

    fn visit_block_statement(&mut self, it: &BlockStatement<'a>) {
        self.block(it.span, &it.body);
    }

    fn visit_conditional_expression(&mut self, it: &ConditionalExpression<'a>) {
        let gap = if self.is_long(it.span) { Gap::Line } else { Gap::Space };
        let indents = usize::from(gap == Gap::Line);
        let mut branch = it;
        self.visit_expression(&branch.test);
        self.depth += indents;
        // A chain of `v-else-if` stays at one depth.
        loop {
            self.between(&branch.test, &branch.consequent, gap, Gap::Space);
            self.visit_expression(&branch.consequent);
            self.between(&branch.consequent, &branch.alternate, gap, Gap::Space);
            let Expression::ConditionalExpression(next) = &branch.alternate else { break };
            branch = next;
            self.visit_expression(&branch.test);
        }
        self.visit_expression(&branch.alternate);
        self.depth -= indents;
    }

    fn visit_binary_expression(&mut self, it: &BinaryExpression<'a>) {
        self.operation(&it.left, &it.right);
    }

    fn visit_logical_expression(&mut self, it: &LogicalExpression<'a>) {
        self.operation(&it.left, &it.right);
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        self.between(&it.left, &it.right, Gap::Space, Gap::Space);
        self.visit_expression(&it.right);
    }

    fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
        let mut end = None;
        for declarator in &it.declarations {
            if let Some(end) = end.replace(declarator.span.end) {
                self.space(end, declarator.span.start, Gap::Tight, Gap::Space);
            }
            let Some(value) = &declarator.init else { continue };
            if declarator.type_annotation.is_none() {
                self.between(&declarator.id, value, Gap::Space, Gap::Space);
            }
            self.visit_expression(value);
        }
    }

    // These are left as they were written: visitors don't meet their parts in the order of the text.
    fn visit_template_literal(&mut self, _: &TemplateLiteral<'a>) {}
    fn visit_formal_parameters(&mut self, _: &FormalParameters<'a>) {}
    fn visit_class(&mut self, _: &Class<'a>) {}
    fn visit_ts_type(&mut self, _: &TSType<'a>) {}
}
