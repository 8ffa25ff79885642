//! Finds the free names of ordinary code: code with no construct that has early errors, in either mode.
//!
//! Whatever is not listed here is unusual, and goes to the full analysis.

use std::ops::Range;

use oxc_ast::ast::*;

use crate::piece::Role;
use crate::plain::is_special;
use crate::survey::{Name, Usage};

/// Well within the limits on nesting and on chains.
const MOST_DEPTH: u32 = 100;
/// Locals are searched one by one.
pub const MOST_LOCALS: usize = 64;

/// `None` for unusual code.
type Walk = Option<()>;

fn require(condition: bool) -> Walk {
    condition.then_some(())
}

pub struct Ordinary<'a, 'n> {
    names: &'n mut Vec<Name>,
    locals: Vec<&'a str>,
    /// Where the piece starts.
    offset: u32,
    depth: u32,
}

impl<'a, 'n> Ordinary<'a, 'n> {
    pub fn new(names: &'n mut Vec<Name>) -> Self {
        Self { names, locals: Vec::new(), offset: 0, depth: 0 }
    }

    /// Adds the names of a piece in its wrapper, and says where they are in the list.
    pub fn read(
        &mut self,
        wrapped: &Expression<'a>,
        role: Role,
        offset: u32,
    ) -> Option<Range<u32>> {
        let first = self.names.len();
        self.offset = offset;
        self.expression(wrapped)?;
        if let (Role::Parameters, Expression::FunctionExpression(function)) = (role, wrapped) {
            for pattern in function.params.iter_bindings() {
                pattern
                    .get_binding_identifiers()
                    .iter()
                    .for_each(|name| self.note(name.span, Usage::Parameter));
            }
        }
        Some(first as u32..self.names.len() as u32)
    }

    fn note(&mut self, span: Span, usage: Usage) {
        self.names.push(Name {
            start: span.start - self.offset,
            end: span.end - self.offset,
            usage,
        });
    }

    fn reference(&mut self, it: &IdentifierReference<'a>, usage: Usage) -> Walk {
        let name = it.name.as_str();
        require(is_usual_name(name, it.span))?;
        if !self.locals.contains(&name) {
            self.note(it.span, usage);
        }
        Some(())
    }

    fn deeper(&mut self, walk: impl FnOnce(&mut Self) -> Walk) -> Walk {
        self.depth += 1;
        require(self.depth <= MOST_DEPTH)?;
        walk(self)?;
        self.depth -= 1;
        Some(())
    }

    fn each<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expression<'a>>) -> Walk
    where
        'a: 'e,
    {
        expressions.into_iter().try_for_each(|expression| self.expression(expression))
    }

    fn expression(&mut self, it: &Expression<'a>) -> Walk {
        self.deeper(|this| match it {
            Expression::Identifier(name) => this.reference(name, Usage::Reference),
            Expression::BooleanLiteral(_)
            | Expression::NullLiteral(_)
            | Expression::ThisExpression(_) => Some(()),
            Expression::RegExpLiteral(regex) => {
                let pattern = regex.regex.pattern.text;
                require(pattern.len() <= MOST_DEPTH as usize && !pattern.contains("(?"))
            }
            Expression::NumericLiteral(number) => {
                require(!matches!(number.raw?.as_bytes(), [b'0', b'0'..=b'9', ..]))
            }
            Expression::StringLiteral(string) => require(!may_have_octal(string)),
            Expression::TemplateLiteral(template) => this.each(&template.expressions),
            Expression::ParenthesizedExpression(inner) => this.expression(&inner.expression),
            Expression::BinaryExpression(binary) => this.each([&binary.left, &binary.right]),
            Expression::LogicalExpression(logical) => this.each([&logical.left, &logical.right]),
            Expression::ConditionalExpression(choice) => {
                this.each([&choice.test, &choice.consequent, &choice.alternate])
            }
            Expression::SequenceExpression(sequence) => this.each(&sequence.expressions),
            Expression::UnaryExpression(unary) if !unary.operator.is_delete() => {
                this.expression(&unary.argument)
            }
            Expression::UpdateExpression(update) => this.target(&update.argument),
            Expression::AssignmentExpression(assignment) => {
                this.target(assignment.left.as_simple_assignment_target()?)?;
                this.expression(&assignment.right)
            }
            Expression::CallExpression(call) => this.call(&call.callee, &call.arguments),
            Expression::NewExpression(call) => this.call(&call.callee, &call.arguments),
            Expression::ChainExpression(chain) => match &chain.expression {
                ChainElement::CallExpression(call) => this.call(&call.callee, &call.arguments),
                other => this.member(other.as_member_expression()?),
            },
            Expression::ArrayExpression(array) => {
                array.elements.iter().try_for_each(|element| match element {
                    ArrayExpressionElement::SpreadElement(spread) => {
                        this.expression(&spread.argument)
                    }
                    element => this.expression(element.as_expression()?),
                })
            }
            Expression::ObjectExpression(object) => {
                object.properties.iter().try_for_each(|it| this.property(it))
            }
            Expression::FunctionExpression(function)
                if function.id.is_none() && !function.generator =>
            {
                require(!function.r#async)?;
                this.function(&function.params, Some(function.body.as_ref()?), None)
            }
            Expression::ArrowFunctionExpression(arrow) if !arrow.r#async => match &arrow.body {
                ArrowFunctionBody::FunctionBody(body) => {
                    this.function(&arrow.params, Some(body), None)
                }
                value => this.function(&arrow.params, None, value.as_expression()),
            },
            other => this.member(other.as_member_expression()?),
        })
    }

    fn member(&mut self, it: &MemberExpression<'a>) -> Walk {
        match it {
            MemberExpression::StaticMemberExpression(member) => self.expression(&member.object),
            MemberExpression::ComputedMemberExpression(member) => {
                self.each([&member.object, &member.expression])
            }
            MemberExpression::PrivateFieldExpression(_) => None,
        }
    }

    fn target(&mut self, it: &SimpleAssignmentTarget<'a>) -> Walk {
        match it {
            SimpleAssignmentTarget::AssignmentTargetIdentifier(name) => {
                self.reference(name, Usage::Reference)
            }
            other => self.member(other.as_member_expression()?),
        }
    }

    fn call(&mut self, callee: &Expression<'a>, arguments: &[Argument<'a>]) -> Walk {
        require(arguments.len() <= MOST_LOCALS)?;
        self.expression(callee)?;
        arguments.iter().try_for_each(|argument| match argument {
            Argument::SpreadElement(spread) => self.expression(&spread.argument),
            argument => self.expression(argument.as_expression()?),
        })
    }

    fn property(&mut self, it: &ObjectPropertyKind<'a>) -> Walk {
        match it {
            ObjectPropertyKind::SpreadProperty(spread) => self.expression(&spread.argument),
            ObjectPropertyKind::ObjectProperty(property) => {
                require(property.kind == PropertyKind::Init)?;
                self.key(&property.key)?;
                match &property.value {
                    Expression::Identifier(name) if property.shorthand => {
                        self.reference(name, Usage::Shorthand)
                    }
                    value => self.expression(value),
                }
            }
        }
    }

    fn key(&mut self, it: &PropertyKey<'a>) -> Walk {
        match it {
            PropertyKey::StaticIdentifier(name) => require(name.name != "__proto__"),
            PropertyKey::StringLiteral(name) if name.value == "__proto__" => None,
            key => self.expression(key.as_expression()?),
        }
    }

    fn function(
        &mut self,
        parameters: &FormalParameters<'a>,
        body: Option<&FunctionBody<'a>>,
        value: Option<&Expression<'a>>,
    ) -> Walk {
        let outer = self.locals.len();
        parameters.iter_bindings().try_for_each(|pattern| self.declare(pattern, outer))?;

        for parameter in &parameters.items {
            self.defaults(&parameter.pattern)?;
            self.each(parameter.initializer.as_deref())?;
        }
        parameters.rest.iter().try_for_each(|rest| self.defaults(&rest.rest.argument))?;
        if let Some(body) = body {
            self.body(body, outer)?;
        }
        self.each(value)?;
        self.locals.truncate(outer);
        Some(())
    }

    fn body(&mut self, it: &FunctionBody<'a>, outer: usize) -> Walk {
        require(it.directives.is_empty())?;
        it.statements.iter().try_for_each(|statement| self.hoist(statement, outer, true))?;
        it.statements.iter().try_for_each(|statement| self.statement(statement))
    }

    /// Declarations are ordinary if their scope is the whole function.
    fn hoist(&mut self, it: &Statement<'a>, outer: usize, is_top: bool) -> Walk {
        self.deeper(|this| match it {
            Statement::VariableDeclaration(all) => {
                let first = this.locals.len();
                all.declarations.iter().try_for_each(|one| this.declare(&one.id, outer))?;
                // The generator's own parameters start with `$`, and only `var` may repeat them.
                let may_clash = this.locals[first..].iter().any(|name| name.starts_with('$'));
                require(all.kind.is_var() || (is_top && !all.kind.is_using() && !may_clash))
            }
            Statement::BlockStatement(block) => {
                block.body.iter().try_for_each(|inner| this.hoist(inner, outer, false))
            }
            Statement::IfStatement(choice) => [&choice.consequent]
                .into_iter()
                .chain(&choice.alternate)
                .try_for_each(|inner| this.hoist(inner, outer, false)),
            _ => Some(()),
        })
    }

    fn statement(&mut self, it: &Statement<'a>) -> Walk {
        self.deeper(|this| match it {
            Statement::EmptyStatement(_) => Some(()),
            Statement::ExpressionStatement(statement) => this.expression(&statement.expression),
            Statement::ReturnStatement(statement) => this.each(&statement.argument),
            Statement::BlockStatement(block) => {
                block.body.iter().try_for_each(|inner| this.statement(inner))
            }
            Statement::VariableDeclaration(all) => all.declarations.iter().try_for_each(|one| {
                this.defaults(&one.id)?;
                this.each(&one.init)
            }),
            Statement::IfStatement(choice) => {
                this.expression(&choice.test)?;
                this.statement(&choice.consequent)?;
                choice.alternate.iter().try_for_each(|inner| this.statement(inner))
            }
            _ => None,
        })
    }

    /// The locals from `outer` on are those of the same function.
    fn declare(&mut self, pattern: &BindingPattern<'a>, outer: usize) -> Walk {
        require(pattern.all_binding_identifiers(&mut |it| {
            let name = it.name.as_str();
            let is_new = !self.locals[outer..].contains(&name);
            self.locals.push(name);
            is_new
                && is_usual_name(name, it.span)
                && !is_taken(name)
                && self.locals.len() <= MOST_LOCALS
        }))
    }

    /// Walks the default values and computed keys in a pattern.
    fn defaults(&mut self, it: &BindingPattern<'a>) -> Walk {
        self.deeper(|this| match it {
            BindingPattern::BindingIdentifier(_) => Some(()),
            BindingPattern::AssignmentPattern(pattern) => {
                this.defaults(&pattern.left)?;
                this.expression(&pattern.right)
            }
            BindingPattern::ArrayPattern(array) => {
                let rest = array.rest.iter().map(|rest| &rest.argument);
                array
                    .elements
                    .iter()
                    .flatten()
                    .chain(rest)
                    .try_for_each(|element| this.defaults(element))
            }
            BindingPattern::ObjectPattern(object) => {
                object.properties.iter().try_for_each(|property| {
                    this.key(&property.key)?;
                    this.defaults(&property.value)
                })
            }
        })
    }
}

/// A name with an escape is longer than it reads.
fn is_usual_name(name: &str, span: Span) -> bool {
    name.len() == span.size() as usize && !is_special(name.as_bytes())
}

/// The variables that stand in for `with`.
pub fn is_taken(name: impl AsRef<[u8]>) -> bool {
    matches!(name.as_ref(), b"_vm" | b"_setup")
}

fn may_have_octal(string: &StringLiteral) -> bool {
    let has_escapes = string.value.len() + 2 != string.span.size() as usize;
    has_escapes
        && string.raw.is_none_or(|raw| {
            raw.as_bytes().windows(2).any(|it| matches!(it, [b'\\', b'0'..=b'9']))
        })
}
