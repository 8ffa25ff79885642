//! Which variable each name in a script means. The generator has noted its own names and functions, the facts
//! have the author's names, and the table of scopes has the variables. So nothing is read again.

use vuepeg_js::{FactTable, Usage};
use vuepeg_rewrite::{Context, Edited, Qualifier};
use vuepeg_scopes::{ScopeId, Scopes};

use crate::script::{Callback, Note, Piece, Script, WITH};

/// A name that its own expression does not declare, or a helper that the generator wrote.
pub struct Variable<'s, 'a> {
    pub name: &'s str,
    pub at: usize,
    pub is_shorthand: bool,
    /// `None` where the generator wrote it.
    pub piece: Option<&'s Piece<'a>>,
    pub declaration: Declaration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Declaration {
    /// It is the component's, or global.
    None,
    /// Such as `$event`.
    ByGenerator,
    In(ScopeId),
}

enum Found<'s, 'a> {
    OpenWith(usize),
    CloseWith(usize),
    Variable(Variable<'s, 'a>),
}

/// What can be seen from a place in a script.
#[derive(Clone, Copy, Default)]
struct View {
    scope: ScopeId,
    /// The outermost scope that is in this script. A static render function lacks those around its element.
    outermost: ScopeId,
    generated: &'static str,
}

impl View {
    fn inside(self, callback: Callback) -> Self {
        match callback {
            Callback::LoopOrSlot(scope) if self.scope == ScopeId::TOP => {
                Self { scope, outermost: scope, ..self }
            }
            Callback::LoopOrSlot(scope) | Callback::Captures(scope) => Self { scope, ..self },
            Callback::Fallback => self,
            Callback::Handler(_) => Self { generated: "$event", ..self },
            Callback::Model => Self { generated: "$$v", ..self },
        }
    }

    fn declaration(&self, name: &str, scopes: &Scopes) -> Declaration {
        match scopes.declaring(self.scope, name) {
            _ if name == self.generated => Declaration::ByGenerator,
            Some(scope) if scope >= self.outermost => Declaration::In(scope),
            _ => Declaration::None,
        }
    }
}

impl<'a> Script<'a> {
    /// The body for a module: `_vm.` stands before each of the component's names, in place of `with`.
    /// Every piece must be self-contained.
    pub fn without_with(
        &self,
        facts: &FactTable,
        scopes: &Scopes,
        context: Context,
        tracks_offsets: bool,
    ) -> Edited {
        let mut qualifier = Qualifier::new(&self.text, context, ["_vm", "_setup"], tracks_offsets);
        self.walk(facts, scopes, |found| match found {
            Found::OpenWith(at) => qualifier.open(at..at + WITH.len()),
            Found::CloseWith(at) => qualifier.close(at),
            Found::Variable(it @ Variable { declaration: Declaration::None, .. }) => {
                qualifier.qualify(it.name, it.at, it.is_shorthand)
            }
            Found::Variable(_) => {}
        });
        qualifier.finish()
    }

    /// In the order of the text.
    pub fn variables<'s>(&'s self, facts: &FactTable, scopes: &Scopes) -> Vec<Variable<'s, 'a>> {
        let mut all = Vec::new();
        self.walk(facts.with_types(), scopes, |found| {
            all.extend(if let Found::Variable(it) = found { Some(it) } else { None })
        });
        all
    }

    /// Each piece, with the innermost function around it that is no render function.
    pub fn pieces_with_callbacks(&self) -> Vec<(&Piece<'a>, Option<Callback>)> {
        let (mut all, mut around, mut pieces) =
            (Vec::new(), Vec::new(), self.pieces.iter().peekable());
        for &(at, note) in &self.notes {
            while let Some(piece) = pieces.next_if(|piece| piece.at < at) {
                all.push((piece, around.last().copied().flatten()));
            }
            match note {
                Note::OpenWith => around.push(None),
                Note::OpenScope(callback) => around.push(Some(callback)),
                Note::CloseWith | Note::CloseScope => _ = around.pop(),
                Note::Helper { .. } => {}
            }
        }
        all
    }

    fn walk<'s>(
        &'s self,
        facts: &FactTable,
        scopes: &Scopes,
        mut visit: impl FnMut(Found<'s, 'a>),
    ) {
        let (mut view, mut outer_views) = (View::default(), Vec::new());
        let mut pieces = self.pieces.iter().peekable();
        // The last note closes the `with`, so no piece is left over.
        for &(note_at, note) in &self.notes {
            let variable = |name, at: u32, is_shorthand, piece| {
                let declaration = view.declaration(name, scopes);
                Found::Variable(Variable {
                    name,
                    at: at as usize,
                    is_shorthand,
                    piece,
                    declaration,
                })
            };
            while let Some(piece) = pieces.next_if(|piece| piece.at < note_at) {
                for name in facts.of(&piece.expression).names.iter().filter(|it| it.is_free()) {
                    let text = &piece.expression.code[name.range()];
                    let is_shorthand = name.usage == Usage::FreeShorthand;
                    visit(variable(text, piece.at + name.start, is_shorthand, Some(piece)));
                }
            }
            let at = note_at as usize;
            match note {
                Note::OpenWith => visit(Found::OpenWith(at)),
                Note::CloseWith => visit(Found::CloseWith(at)),
                Note::Helper { length } => {
                    visit(variable(&self.text[at..at + usize::from(length)], note_at, false, None))
                }
                Note::OpenScope(callback) => {
                    outer_views.push(view);
                    view = view.inside(callback);
                }
                Note::CloseScope => view = outer_views.pop().unwrap_or_default(),
            }
        }
    }
}
