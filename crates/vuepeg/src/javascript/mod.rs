//! Finds the errors in a template's JavaScript.
//!
//! There are two kinds: the generated code is invalid (`blame`), or Vue's compiler would rightly reject an attribute
//! that the code happens to survive (`written`).

mod blame;
mod depth;
mod written;

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use vuepeg_ast::{Code, Diagnostics, Span, Tree};
use vuepeg_codegen::{Generated, Piece, Script};
use vuepeg_js::{Limit, Role, Survey, exceeded_limit, validate_body};

pub(crate) use blame::{reason, report_not_strict};

/// More than the levels that `v-model` and its like put around their values.
const GENERATED_LEVELS: u32 = 8;

/// What is known of the generated code.
pub(crate) enum Soundness {
    /// Valid, in strict mode too. The survey covers the pieces of all [`scripts`], in order.
    Ordinary(Survey),
    Valid,
    /// Invalid, or past a limit.
    Broken,
}

pub(crate) fn scripts<'g, 'a>(
    generated: &'g Generated<'a>,
) -> impl Iterator<Item = &'g Script<'a>> + Clone {
    let builders =
        generated.runtime.iter().flat_map(|runtime| &runtime.blocks).map(|block| &block.builder);
    [&generated.render].into_iter().chain(&generated.static_render_fns).chain(builders)
}

pub(crate) fn check(
    tree: &Tree,
    generated: &Generated,
    typescript: bool,
    diagnostics: &mut Diagnostics,
) -> Soundness {
    match validate(tree, generated, typescript, diagnostics) {
        Soundness::Broken => Soundness::Broken,
        _ if depth::refuse_too_deep(tree, generated, typescript, diagnostics) => Soundness::Broken,
        sound => sound,
    }
}

fn validate(
    tree: &Tree,
    generated: &Generated,
    typescript: bool,
    diagnostics: &mut Diagnostics,
) -> Soundness {
    let mut checker = Checker { tree, typescript, diagnostics };
    let pieces: Cow<[Piece]> = match scripts(generated).nth(1) {
        None => Cow::Borrowed(&generated.render.pieces),
        Some(_) => scripts(generated).flat_map(|script| &script.pieces).copied().collect(),
    };
    let pieces = pieces.iter();
    // Two attributes of this name make an invalid object, though neither is a piece.
    static PROTO: LazyLock<Finder> = LazyLock::new(|| Finder::new("__proto__"));
    if scripts(generated).all(|script| PROTO.find(script.text.as_bytes()).is_none())
        && pieces.clone().all(|piece| piece.role != vuepeg_codegen::Role::Fields)
        && let Some(survey) = Survey::of(pieces.clone().map(|piece| (piece.code, role(piece))))
    {
        checker.check_written(&written::Proven::new(tree.source, pieces));
        return Soundness::Ordinary(survey);
    }
    let past_limits = pieces.filter(|piece| {
        let slack = if checker.is_written(piece) { 0 } else { GENERATED_LEVELS };
        checker.is_past_limits(piece.code, role(piece), slack, piece.span)
    });
    if past_limits.count() > 0 {
        return Soundness::Broken;
    }
    let mut soundness = Soundness::Valid;
    for script in scripts(generated) {
        if let Err(error) = validate_body(&script.text, typescript) {
            soundness = Soundness::Broken;
            checker.blame(script, &error);
        }
    }
    checker.check_written(&written::Proven::default());
    soundness
}

fn role(piece: &Piece) -> Role {
    match piece.role {
        vuepeg_codegen::Role::Expression => Role::Expression,
        vuepeg_codegen::Role::Statements => Role::Statements,
        vuepeg_codegen::Role::Parameters => Role::Parameters,
        vuepeg_codegen::Role::Arguments => Role::Arguments,
        vuepeg_codegen::Role::Quoted | vuepeg_codegen::Role::Fields => Role::Quoted,
    }
}

struct Checker<'c, 'a> {
    tree: &'c Tree<'a>,
    typescript: bool,
    diagnostics: &'c mut Diagnostics,
}

impl Checker<'_, '_> {
    /// Whether the piece is the author's text and nothing more.
    fn is_written(&self, piece: &Piece) -> bool {
        self.tree.origins.locate(piece.code).is_some()
    }

    fn is_past_limits(&mut self, text: &str, role: Role, slack: u32, span: Span) -> bool {
        let Some(limit) = exceeded_limit(text, role, slack, self.typescript) else { return false };
        let code =
            if limit == Limit::Nesting { Code::ExpressionTooDeep } else { Code::ExpressionTooLong };
        self.diagnostics.report(code, span, "");
        true
    }
}
