//! Which variable each name in a script means. The generator has noted its own names and scopes,
//! and the facts have the author's, so nothing is read again.

use rustc_hash::FxHashMap;
use vuepeg_js::{Context, Edited, FactTable, Qualifier, Usage};

use crate::script::{Note, Piece, Script, WITH};

/// A name that its own expression does not declare, or a helper that the generator wrote.
pub struct Variable<'s, 'a> {
    pub name: &'s str,
    pub at: usize,
    pub is_shorthand: bool,
    /// `None` where the generator wrote it.
    pub piece: Option<&'s Piece<'a>>,
    pub declaration: Declaration<'s, 'a>,
}

#[derive(Clone, Copy)]
pub enum Declaration<'s, 'a> {
    /// It is the component's, or global.
    None,
    /// Such as `$event`.
    ByGenerator,
    /// The parameters of a loop or a slot.
    In(&'s Piece<'a>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callback {
    Handler,
    /// That of a loop, a slot or a component's `v-model`.
    Other,
}

enum Found<'s, 'a> {
    OpenWith(usize),
    CloseWith(usize),
    Variable(Variable<'s, 'a>),
}

/// The variables of the functions around a place in the script.
#[derive(Default)]
struct Locals<'s, 'a> {
    by_name: FxHashMap<&'s str, Declaration<'s, 'a>>,
    /// Innermost last, each with the declaration that it hides.
    declared: Vec<(&'s str, Option<Declaration<'s, 'a>>)>,
    /// Where each open scope starts in `declared`.
    scopes: Vec<usize>,
}

impl<'s, 'a> Locals<'s, 'a> {
    fn declare(&mut self, name: &'s str, declaration: Declaration<'s, 'a>) {
        self.declared.push((name, self.by_name.insert(name, declaration)));
    }

    fn close_scope(&mut self) {
        for (name, hidden) in self.declared.drain(self.scopes.pop().unwrap_or(0)..).rev() {
            match hidden {
                Some(outer) => self.by_name.insert(name, outer),
                None => self.by_name.remove(name),
            };
        }
    }

    #[inline(always)]
    fn find(&self, name: &'s str, at: usize, piece: Option<&'s Piece<'a>>) -> Variable<'s, 'a> {
        let declaration = self.by_name.get(name).copied().unwrap_or(Declaration::None);
        Variable { name, at, is_shorthand: false, piece, declaration }
    }
}

impl<'a> Script<'a> {
    /// The body for a module: `_vm.` stands before each of the component's names, in place of `with`.
    /// Every piece must be self-contained.
    pub fn without_with(
        &self,
        facts: &FactTable,
        context: Context,
        tracks_offsets: bool,
    ) -> Edited {
        let mut qualifier = Qualifier::new(&self.text, context, ["_vm", "_setup"], tracks_offsets);
        self.walk(facts, |found| match found {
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
    pub fn variables<'s>(&'s self, facts: &FactTable) -> Vec<Variable<'s, 'a>> {
        let mut all = Vec::new();
        self.walk(facts, |found| {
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
                Note::OpenScope if self.text[at as usize..].starts_with("function($event)") => {
                    around.push(Some(Callback::Handler))
                }
                Note::OpenScope => around.push(Some(Callback::Other)),
                Note::CloseWith | Note::CloseScope => _ = around.pop(),
                Note::Helper { .. } | Note::Parameter { .. } => {}
            }
        }
        all
    }

    #[inline(always)]
    fn walk<'s>(&'s self, facts: &FactTable, mut visit: impl FnMut(Found<'s, 'a>)) {
        let (mut locals, mut pieces) = (Locals::default(), self.pieces.iter().peekable());
        // The last note closes the `with`, so no piece is left over.
        for &(note_at, note) in &self.notes {
            while let Some(piece) = pieces.next_if(|piece| piece.at < note_at) {
                for name in facts.of(&piece.expression).names {
                    let text = &piece.expression.code[name.range()];
                    if name.usage == Usage::Parameter {
                        locals.declare(text, Declaration::In(piece));
                    } else if name.is_free() {
                        let found =
                            locals.find(text, (piece.at + name.start) as usize, Some(piece));
                        let is_shorthand = name.usage == Usage::FreeShorthand;
                        visit(Found::Variable(Variable { is_shorthand, ..found }));
                    }
                }
            }
            let at = note_at as usize;
            let name = |length: u8| &self.text[at..at + usize::from(length)];
            match note {
                Note::OpenWith => visit(Found::OpenWith(at)),
                Note::CloseWith => visit(Found::CloseWith(at)),
                Note::Helper { length } => {
                    visit(Found::Variable(locals.find(name(length), at, None)))
                }
                Note::OpenScope => locals.scopes.push(locals.declared.len()),
                Note::Parameter { length } => {
                    locals.declare(name(length), Declaration::ByGenerator)
                }
                Note::CloseScope => locals.close_scope(),
            }
        }
    }
}
