//! Whether a style sets `display`.

use oxc_ast::ast::*;
use vuepeg_base::Role;

use super::inspector::Inspector;

impl Inspector {
    /// Whether the value of a `:style` may have a `display` other than `none`. One that can't be read may.
    pub fn may_display(self, style: &str) -> bool {
        self.read(style, Role::Expression, |it, _| Some(may_display(it))).unwrap_or(true)
    }
}

fn may_display(style: &Expression) -> bool {
    match style.get_inner_expression() {
        Expression::ObjectExpression(object) => object.properties.iter().any(|it| match it {
            ObjectPropertyKind::SpreadProperty(spread) => may_display(&spread.argument),
            ObjectPropertyKind::ObjectProperty(it) => {
                it.key.static_name().is_none_or(|name| name == "display") && may_show(&it.value)
            }
        }),
        Expression::ArrayExpression(array) => {
            array.elements.iter().any(|it| it.as_expression().is_none_or(may_display))
        }
        Expression::ConditionalExpression(it) => {
            may_display(&it.consequent) || may_display(&it.alternate)
        }
        Expression::LogicalExpression(it) => {
            may_display(&it.right) || !it.operator.is_and() && may_display(&it.left)
        }
        Expression::StringLiteral(text) => text.value.contains("display"),
        other => !(other.is_literal() || other.is_undefined()),
    }
}

/// `none` does not count, since `v-show` overrides it in the browser too.
fn may_show(value: &Expression) -> bool {
    let Expression::StringLiteral(text) = value else { return true };
    !matches!(text.value.trim_end_matches("!important").trim(), "" | "none")
}
