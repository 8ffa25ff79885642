//! Spreads in arrays and among arguments.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;

use super::helpers;
use super::lowerer::Lowerer;

/// An array may have more spreads than a call may have arguments.
const MOST_PARTS_IN_A_CALL: usize = 1000;

#[derive(Clone, Copy, derive_more::IsVariant)]
enum Item<'n, 'a> {
    Value(&'n Expression<'a>),
    Spread(&'n Expression<'a>),
    Hole,
}

impl Lowerer<'_> {
    pub(super) fn array(&mut self, it: &ArrayExpression) {
        if !*self.options.spread_rest || !it.elements.iter().any(|it| it.is_spread()) {
            return walk::walk_array_expression(self, it);
        }
        let items = Vec::from_iter(it.elements.iter().map(|it| match it {
            ArrayExpressionElement::SpreadElement(spread) => Item::Spread(&spread.argument),
            _ => it.as_expression().map_or(Item::Hole, Item::Value),
        }));
        self.replace(it.span, &mut |this| this.joined(&items));
    }

    /// `a.b(...c)` becomes `_es5_method(a,"b")(_es5_items(c))`, and `f(...c)` becomes `_es5_call(f,_es5_items(c))`.
    pub(super) fn call(&mut self, it: &CallExpression) {
        let callee = it.callee.without_parentheses();
        let member = callee.as_member_expression();
        // Only Bublé, which lowers the class, knows what `super` has become.
        let is_super = member.map_or(callee, MemberExpression::object).is_super();
        if is_super || !self.lowers_spread(&it.arguments) {
            walk::walk_call_expression(self, it);
            return self.end_arguments(&it.arguments, it.span);
        }
        self.replace(it.span, &mut |this| {
            this.open_call(if member.is_some() { helpers::METHOD } else { helpers::CALL });
            this.expression(member.map_or(&it.callee, MemberExpression::object));
            this.push(",");
            if let Some(member) = member {
                this.member_key(member);
                this.push(")(");
            }
            this.argument_list(&it.arguments);
            this.push(")");
        });
    }

    pub(super) fn construction(&mut self, it: &NewExpression) {
        if self.lowers_spread(&it.arguments) {
            return self.replace(it.span, &mut |this| {
                this.open_call(helpers::CONSTRUCT);
                this.expression(&it.callee);
                this.push(",");
                this.argument_list(&it.arguments);
                this.push(")");
            });
        }
        // In `new [...a].constructor()` the array becomes a call, whose arguments `new` would take for its own.
        let objects = std::iter::successors(Some(&it.callee), |it| {
            it.as_member_expression().map(MemberExpression::object)
        });
        use Expression::{ArrayExpression, ObjectExpression, TemplateLiteral};
        if let Some(ArrayExpression(_) | ObjectExpression(_) | TemplateLiteral(_)) = objects.last()
        {
            self.insert(it.callee.span().start, "(");
            self.visit_expression(&it.callee);
            self.insert(it.callee.span().end, ")");
        } else {
            self.visit_expression(&it.callee);
        }
        self.visit_arguments(&it.arguments);
        self.end_arguments(&it.arguments, it.span);
    }

    pub(super) fn lowers_spread(&self, arguments: &[Argument]) -> bool {
        *self.options.spread_rest && arguments.iter().any(Argument::is_spread)
    }

    pub(super) fn end_arguments(&mut self, arguments: &[Argument], call: Span) {
        let last = arguments.last().map(GetSpan::span);
        if let Some(last) = last.filter(|_| self.drops_trailing_comma(last, call)) {
            self.insert(last.end, ")");
            self.out.next = self.in_module(call).end;
        }
    }

    fn member_key(&mut self, member: &MemberExpression) {
        match member {
            MemberExpression::ComputedMemberExpression(it) => self.argument(&it.expression),
            MemberExpression::StaticMemberExpression(it) => {
                self.stand_for(it.property.span);
                self.quoted(&it.property.name, false);
            }
            // Its declaration is refused.
            MemberExpression::PrivateFieldExpression(_) => {}
        }
    }

    fn argument_list(&mut self, arguments: &[Argument]) {
        let items = Vec::from_iter(arguments.iter().map(|it| match it {
            Argument::SpreadElement(spread) => Item::Spread(&spread.argument),
            _ => Item::Value(it.to_expression()),
        }));
        match &items[..] {
            only @ [_] => self.part(only),
            items => self.joined(items),
        }
    }

    /// `[a, ...b, c]` becomes `[a].concat(_es5_items(b),[c])`.
    fn joined(&mut self, items: &[Item]) {
        let (first, rest) = items.split_at(items.iter().take_while(|it| !it.is_spread()).count());
        self.part(first);
        let parts = rest.chunk_by(|item, next| !item.is_spread() && !next.is_spread());
        for (index, part) in parts.enumerate() {
            self.push(match (index, index % MOST_PARTS_IN_A_CALL) {
                (0, _) => ".concat(",
                (_, 0) => ").concat(",
                _ => ",",
            });
            self.part(part);
        }
        self.push(")");
    }

    /// One spread, or items that have none among them.
    fn part(&mut self, items: &[Item]) {
        if let [Item::Spread(value)] = items {
            self.stand_for(value.span());
            self.open_call(helpers::ITEMS);
            self.expression(value);
            return self.push(")");
        }
        self.push("[");
        for (index, item) in items.iter().enumerate() {
            if let Item::Value(value) = item {
                self.expression(value);
            }
            if index + 1 < items.len() || matches!(item, Item::Hole) {
                self.push(",");
            }
        }
        self.push("]");
    }
}
