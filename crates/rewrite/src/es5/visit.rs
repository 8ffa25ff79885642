//! Decides what becomes of each construct: it is lowered here, left to oxc or to Bublé, or refused.

use std::mem::{replace, take};

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;
use oxc_syntax::scope::ScopeFlags;

use super::functions::MethodTraits;
use super::lowerer::{Declared, Lowerer};
use crate::transform::is_newer_than_es2015;

impl Lowerer<'_> {
    /// Writes the expression, lowered.
    pub(super) fn expression(&mut self, it: &Expression) {
        self.copy(it.span(), &mut |this| this.visit_expression(it));
    }

    /// The same, for one that may be `a, b`.
    pub(super) fn argument(&mut self, it: &Expression) {
        let is_sequence = matches!(it, Expression::SequenceExpression(_));
        self.push(if is_sequence { "(" } else { "" });
        self.expression(it);
        self.push(if is_sequence { ")" } else { "" });
    }

    pub(super) fn check_name(&mut self, span: Span) {
        let name = self.text(span);
        if name.bytes().any(|byte| byte == b'{' || byte >= 0xf0) {
            self.refuse(span, "a name with a character past U+FFFF, or with `\\u{…}`", None);
        }
    }

    fn dispatch(&mut self, it: &Expression) {
        use Expression::*;
        let options = &self.options;
        match it {
            ArrowFunctionExpression(it) => return self.arrow(it),
            ObjectExpression(it) => return self.object(it),
            ArrayExpression(it) => return self.array(it),
            NewExpression(it) => return self.construction(it),
            TemplateLiteral(it) if *options.template_string => return self.template(it),
            AssignmentExpression(it)
                if *options.destructuring && it.left.is_assignment_target_pattern() =>
            {
                return self.destructuring_assignment(it);
            }
            ThisExpression(_) => self.lexical.uses_this = true,

            TaggedTemplateExpression(it) if *options.template_string => {
                // Bublé refuses this and `for…of`, unless a project has accepted its lowering as dangerous.
                self.needs_buble = true;
                if !options.dangerous_tagged_template_string {
                    self.refuse(it.span, "a tagged template", Some("templateString"));
                }
            }

            AwaitExpression(it) if *options.generator => {
                self.refuse(it.span, "`await`", Some("generator"))
            }
            BigIntLiteral(it) => {
                self.refuse(it.span, "a number such as `1n`, for which there is `BigInt(1)`", None)
            }
            NewTarget(it) => self.refuse(it.span, "`new.target`", None),
            Super(it) if !self.lexical.has_super => {
                self.refuse(it.span, "`super` that is not directly in a method of a class", None)
            }
            _ => {}
        }
        walk::walk_expression(self, it);
    }
}

impl<'a> Visit<'a> for Lowerer<'_> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.needs_oxc |= is_newer_than_es2015(node, *self.options.exponentiation);
    }

    /// Bublé is slow, so it gets only the function or the literal that has work for it.
    fn visit_expression(&mut self, it: &Expression<'a>) {
        let stands_alone = match it {
            Expression::FunctionExpression(it) => self.text(it.span).starts_with("function"),
            other => other.is_literal(),
        };
        if !stands_alone {
            return self.dispatch(it);
        }
        let (outer, before) = (take(&mut self.needs_buble), self.for_buble.len());
        self.dispatch(it);
        if replace(&mut self.needs_buble, outer) {
            self.for_buble.truncate(before);
            self.for_buble.push(self.in_module(it.span()));
        }
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.call(it);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        self.property(it);
    }

    fn visit_function(&mut self, it: &Function<'a>, _: ScopeFlags) {
        self.function(it);
    }

    fn visit_string_literal(&mut self, it: &StringLiteral<'a>) {
        self.string(it);
    }

    fn visit_numeric_literal(&mut self, it: &NumericLiteral<'a>) {
        walk::walk_numeric_literal(self, it);
        self.needs_buble |= matches!(it.base, NumberBase::Binary | NumberBase::Octal);
    }

    fn visit_reg_exp_literal(&mut self, it: &RegExpLiteral<'a>) {
        let RegExp { flags, pattern } = &it.regex;
        walk::walk_reg_exp_literal(self, it);
        self.needs_buble |= flags.contains(RegExpFlags::U);
        if *self.options.sticky_reg_exp && flags.contains(RegExpFlags::Y) {
            self.refuse(it.span, "the flag `y`", Some("stickyRegExp"));
        }
        let has_property = ["\\p{", "\\P{"].iter().any(|it| pattern.text.contains(it));
        if *self.options.unicode_reg_exp && flags.contains(RegExpFlags::U) && has_property {
            self.refuse(it.span, "`\\p{…}` in a regular expression", Some("unicodeRegExp"));
        }
    }

    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        self.check_name(it.span);
        self.read_by_parameters.iter_mut().for_each(|read| read.push(it.span));
        if self.lexical.renames_arguments && it.name == "arguments" {
            self.replace(it.span, &mut |this| this.push(&format!("{}arguments", this.prefix)));
        }
    }

    fn visit_binding_identifier(&mut self, it: &BindingIdentifier<'a>) {
        self.check_name(it.span);
        self.frame.declared.push(Declared { name: it.span, is_function: false });
    }

    fn visit_identifier_name(&mut self, it: &IdentifierName<'a>) {
        self.check_name(it.span);
    }

    fn visit_statement(&mut self, it: &Statement<'a>) {
        match it {
            Statement::ExpressionStatement(it) => self.statement_start = Some(it.span.start),
            Statement::ForOfStatement(it) if it.r#await && *self.options.generator => {
                self.refuse(it.span, "`for await`", Some("generator"))
            }
            Statement::ForOfStatement(it) if *self.options.for_of => {
                self.needs_buble = true;
                if !self.options.dangerous_for_of {
                    self.refuse(it.span, "`for…of`", Some("forOf"));
                }
            }
            _ => {}
        }
        walk::walk_statement(self, it);
        // After an arrow, a line that starts like this is a new statement. After a function it is not.
        let end = it.span().end;
        if self.last_arrow_end.take_if(|arrow_end| *arrow_end == end).is_some()
            && self.text_after(it.span()).starts_with(['(', '[', '`', '+', '-', '/'])
        {
            self.insert(end, ";");
        }
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        match &it.init {
            Some(value) if *self.options.destructuring && it.id.is_destructuring_pattern() => {
                self.destructuring_declarator(it, value)
            }
            _ => walk::walk_variable_declarator(self, it),
        }
    }

    fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
        self.needs_buble |= !it.kind.is_var();
        walk::walk_variable_declaration(self, it);
    }

    /// A pattern in the head of a loop is Bublé's, like one in a `catch`.
    fn visit_for_statement_left(&mut self, it: &ForStatementLeft<'a>) {
        self.needs_buble |= match it {
            ForStatementLeft::VariableDeclaration(it) => {
                it.declarations.iter().any(|it| it.id.is_destructuring_pattern())
            }
            target => target.is_assignment_target_pattern(),
        };
        walk::walk_for_statement_left(self, it);
    }

    fn visit_catch_clause(&mut self, it: &CatchClause<'a>) {
        self.needs_buble |=
            it.param.as_ref().is_some_and(|it| it.pattern.is_destructuring_pattern());
        walk::walk_catch_clause(self, it);
    }

    /// Bublé copies what follows `extends` as it is.
    fn visit_class_heritage(&mut self, it: &ClassHeritage<'a>) {
        let (outer, before) = (take(&mut self.needs_buble), self.for_buble.len());
        walk::walk_class_heritage(self, it);
        if replace(&mut self.needs_buble, outer) || self.for_buble.len() > before {
            self.refuse(it.expression.span(), "newer syntax after `extends`", None);
        }
    }

    fn visit_class_body(&mut self, it: &ClassBody<'a>) {
        self.needs_buble = true;
        for element in &it.body {
            match element {
                ClassElement::MethodDefinition(it) if !it.key.is_private_identifier() => {
                    let is_setter = it.kind == MethodDefinitionKind::Set;
                    self.visit_property_key(&it.key);
                    let traits = MethodTraits { is_setter, is_in_class: true };
                    self.function_from_parameters(&it.value, traits);
                }
                other => {
                    self.refuse(other.span(), "a class that has more than public methods", None)
                }
            }
        }
    }
}
