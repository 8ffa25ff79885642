//! What `v-model` and `.sync` assign to. Vue cuts the text at its last dot or bracket, so that `ok ? a.b : c.d`
//! becomes `$set(ok ? a.b : c, "d", …)`. Here it is parsed.

use vuepeg_base::{Role, ecma};
use vuepeg_js::{Arms, Assignable, Inspector, is_word_byte};
use vuepeg_js_parser::validate_piece;

pub enum Target<'a> {
    AsInVue,
    /// Such as `!a.b`. Vue's code stays, since it has no one right reading.
    NotAssignable,
    Corrected {
        code: &'a str,
        arms: Arms,
    },
}

/// `by_vue` is Vue's code for assigning `$` to it.
pub fn reread_target<'a>(js: Inspector, code: &'a str, by_vue: &dyn Fn() -> String) -> Target<'a> {
    let is_plain = |byte| is_word_byte(byte) || matches!(byte, b'.' | b'[' | b']');
    if code.bytes().all(is_plain) { Target::AsInVue } else { parsed(js, code, &by_vue()) }
}

fn parsed<'a>(js: Inspector, code: &'a str, by_vue: &str) -> Target<'a> {
    let Some(found) = js.arms(code) else { return Target::AsInVue };
    let kinds = Vec::from_iter(found.arms.iter().map(|(_, kind)| kind));
    let is_constant = |it: &&Assignable| **it == Assignable::Constant;
    // Code that is not valid has an error already.
    let is_valid = validate_piece(by_vue, Role::Statements, js.typescript).is_ok();
    if kinds.contains(&&Assignable::No) || kinds.iter().all(is_constant) {
        return if is_valid { Target::NotAssignable } else { Target::AsInVue };
    }
    let sets = |object: &str, key: &str| {
        let visible = |text: &str| text.replace(ecma::is_space, "");
        visible(by_vue) == visible(&format!("$set({object},{key},$)"))
    };
    // `(list[i])` and `ok ? '' : name` work as they stand.
    let assigns_as_it_stands = by_vue.strip_suffix("=$") == Some(code);
    let is_right = match kinds[..] {
        [Assignable::Named { object, name }] => {
            let key = format!("\"{}\"", &code[name.clone()]);
            sets(&code[object.clone()], &key) && by_vue.ends_with(&format!("{key}, $)"))
        }
        [Assignable::Computed { object, key, is_sequence }] => {
            assigns_as_it_stands || !is_sequence && sets(&code[object.clone()], &code[key.clone()])
        }
        [ref earlier @ .., Assignable::Variable(_)] => {
            assigns_as_it_stands && earlier.iter().all(is_constant)
        }
        _ => false,
    };
    if is_right && is_valid { Target::AsInVue } else { Target::Corrected { code, arms: found } }
}

impl Target<'_> {
    /// Code that assigns `value`, in each arm that can take one. `None` unless the target is corrected.
    pub fn assignment(&self, value: &str) -> Option<String> {
        let Self::Corrected { code, arms: Arms { whole, arms } } = self else { return None };
        let (mut assignment, mut copied) = (String::new(), whole.start);
        for (range, kind) in arms {
            assignment += &code[copied..range.start];
            copied = range.end;
            assignment += &match kind.clone() {
                Assignable::Variable(name) => format!("{}={value}", &code[name]),
                Assignable::Named { object, name } => {
                    format!("$set({}, \"{}\", {value})", &code[object], &code[name])
                }
                Assignable::Computed { object, key, is_sequence } => {
                    let [open, close] = if is_sequence { ["(", ")"] } else { ["", ""] };
                    format!("$set({}, {open}{}{close}, {value})", &code[object], &code[key])
                }
                Assignable::Constant | Assignable::No => "void 0".into(),
            };
        }
        Some(assignment + &code[copied..whole.end])
    }
}
