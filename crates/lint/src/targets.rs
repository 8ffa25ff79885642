//! What `v-model` and `.sync` assign to. Vue finds the object and the key by a dot or a bracket.

use vuepeg_ast::{Code, Datum, Element, Expr, ecma};
use vuepeg_js::{Role, Target, validate_piece};
use vuepeg_parser::assignment;

use crate::Linter;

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
                let written = ecma::trim(self.source(target.span));
                self.warn_at(Code::AssignmentTargetMisread, written, target.span);
            }
        }
    }

    fn is_misread(&self, target: Expr) -> bool {
        let code = target.code;
        let generated = assignment(self.tree, code, "$");
        let sets = |object: &str, key: &str| {
            let visible = |text: &str| text.replace(ecma::is_space, "");
            visible(generated) == visible(&format!("$set({object},{key},$)"))
        };
        let is_right = match self.js.target(code) {
            None => return false,
            Some(Target::Unassignable) => false,
            Some(Target::Variable) => !generated.starts_with("$set("),
            Some(Target::Named { object, name }) => {
                let key = format!("\"{}\"", &code[name]);
                sets(&code[object], &key) && generated.ends_with(&format!("{key}, $)"))
            }
            Some(Target::Computed { object, key }) => {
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
