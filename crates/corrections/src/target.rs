//! What `v-model` and `.sync` assign to. Vue cuts the text at its last dot or bracket, so that `ok ? a.b : c.d`
//! becomes `$set(ok ? a.b : c, "d", …)`. Here it is parsed.

use vuepeg_base::ecma::is_word_byte;
use vuepeg_base::{ModelTarget, Role, ecma};
use vuepeg_js::Assignable::Yes;
use vuepeg_js::{Arms, Assignable, Inspector};
use vuepeg_js_parser::validate_piece;

pub enum Target<'a> {
    AsInVue,
    /// Such as `!a.b`. Vue's code stays, since it has no one right reading.
    NotAssignable,
    Corrected {
        code: &'a str,
        arms: Arms<'a>,
    },
}

pub fn reread_target<'a>(js: Inspector, code: &'a str, by_vue: ModelTarget) -> Target<'a> {
    let is_plain = |byte| is_word_byte(byte) || matches!(byte, b'.' | b'[' | b']');
    if code.bytes().all(is_plain) {
        Target::AsInVue
    } else {
        parsed(js, code, &by_vue.assignment("$").concat())
    }
}

/// `by_vue` is Vue's code for assigning `$` to it.
fn parsed<'a>(js: Inspector, code: &'a str, by_vue: &str) -> Target<'a> {
    let Some(found) = js.arms(code) else { return Target::AsInVue };
    let kinds = Vec::from_iter(found.arms.iter().map(|(_, kind)| kind));
    let is_constant = |it: &&Assignable| **it == Assignable::Constant;
    // Code that is not valid has an error already.
    let is_valid = validate_piece(by_vue, Role::Statements, js.typescript).is_ok();
    if kinds.contains(&&Assignable::No) || kinds.iter().all(is_constant) {
        return if is_valid { Target::NotAssignable } else { Target::AsInVue };
    }
    let visible = |text: &str| text.replace(ecma::is_space, "");
    let sets = |it: &ModelTarget| visible(by_vue) == visible(&it.assignment("$").concat());
    // `(list[i])` and `ok ? '' : name` work as they stand.
    let assigns_as_it_stands = by_vue.strip_suffix("=$") == Some(code);
    let is_right = match kinds[..] {
        [Yes(it @ ModelTarget::Dotted { name, .. })] => {
            sets(it) && by_vue.ends_with(&format!("\"{name}\", $)"))
        }
        [Yes(it @ ModelTarget::Indexed { .. })] => assigns_as_it_stands || sets(it),
        [Yes(ModelTarget::IndexedBySequence { .. })] => assigns_as_it_stands,
        [ref earlier @ .., Yes(ModelTarget::Variable(_))] => {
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
            assignment += &match kind {
                Yes(target) => target.assignment(value).concat(),
                Assignable::Constant | Assignable::No => "void 0".into(),
            };
        }
        Some(assignment + &code[copied..whole.end])
    }
}
