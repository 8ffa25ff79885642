//! What `v-model` and `.sync` assign to. Vue finds the object and the key by a dot or a bracket.

use vuepeg_base::{Code, Role, ecma};
use vuepeg_js::{Assignable, validate_piece};
use vuepeg_lower::assignment;
use vuepeg_parser::values::model_target;
use vuepeg_render_tree::{Datum, Element, Expr};

use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn misread_targets(&mut self, element: &Element) {
        let models = element.directives().filter(|it| it.name == "model").map(|it| it.value);
        // A binding with `.sync` follows the listeners that it made.
        let synced = element.data.items().windows(2).filter_map(|pair| match pair {
            [Datum::Listener(made), Datum::Attr(it) | Datum::Prop(it)] if made.span == it.span => {
                Some(it.value)
            }
            _ => None,
        });
        for target in models.chain(synced).filter(|target| !is_path(target.code)) {
            if self.is_misread(target) {
                self.warn_at(Code::AssignmentTargetMisread, self.written(target.span).trim());
            }
        }
    }

    fn is_misread(&self, target: Expr) -> bool {
        let code = target.code;
        let generated = assignment(self.tree, model_target(code), "$");
        let sets = |object: &str, key: &str| {
            let visible = |text: &str| text.replace(ecma::is_space, "");
            visible(generated) == visible(&format!("$set({object},{key},$)"))
        };
        let is_right = match self.js.assignable(code) {
            None => return false,
            Some(Assignable::No) => false,
            Some(Assignable::Variable) => !generated.starts_with("$set("),
            Some(Assignable::Named { object, name }) => {
                let key = format!("\"{}\"", &code[name]);
                sets(&code[object], &key) && generated.ends_with(&format!("{key}, $)"))
            }
            Some(Assignable::Computed { object, key }) => {
                // `(list[i])` is assigned as it stands.
                sets(&code[object], &code[key]) || !generated.starts_with("$set(")
            }
        };
        // Code that is not valid has an error already.
        !is_right && validate_piece(generated, Role::Statements, self.js.typescript).is_ok()
    }
}

fn is_path(code: &str) -> bool {
    code.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.'))
}
