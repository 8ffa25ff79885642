//! Corrects the names in finished code that would not mean the component: `this` in a callback, and a helper that a
//! variable hides. Both become a way to the component through `_self`, which Vue gives every instance.

mod helpers;
mod this;

use vuepeg_base::{Snippet, sort_by_number};
use vuepeg_rewrite::Editor;

use crate::generated::Generated;
use crate::generator::Generator;
use crate::script::{Edit, Note, Script};

impl<'a> Generator<'a, '_> {
    pub(crate) fn respell(&mut self, generated: &mut Generated<'a>) {
        let functional = self.options.functional;
        let may_have_this = !functional && self.tree.source.contains("this");
        let may_hide_helper = self.scopes.all_variables().any(helpers::may_be_helper);
        let component = match functional {
            true => "_vm",
            false if self.scopes.all_variables().any(|it| it == "_self") => "_renderProxy",
            false => "_self",
        };
        let mut corrected_this = Vec::new();
        for script in generated.scripts_mut() {
            let mut edits = Vec::new();
            if may_have_this {
                self.respell_this(script, component, &mut edits, &mut corrected_this);
            }
            if may_hide_helper || functional {
                edits.extend(self.helper_edits(script, component));
            }
            if !edits.is_empty() {
                self.apply_edits(script, edits, component);
            }
        }
        generated.corrected_this = corrected_this;
    }

    fn apply_edits(&self, script: &mut Script<'a>, mut edits: Vec<Edit>, component: &str) {
        sort_by_number(&mut edits, |(range, _)| range.start as u64);
        let mut editor = Editor::new(&script.text, true);
        edits.iter().for_each(|(range, text)| editor.replace(range.clone(), &[text]));
        let edited = editor.finish();
        let within = |start: u32, length: usize| {
            let before = |at: usize| edits.partition_point(|(range, _)| range.start < at);
            &edits[before(start as usize)..before(start as usize + length)]
        };
        for piece in &mut script.pieces {
            let (old, start) = (piece.expression, piece.at as usize);
            let own = within(piece.at, old.code.len());
            if !own.is_empty() {
                let own =
                    own.iter().map(|(range, text)| (range.start - start..range.end - start, text));
                let new = old.snippet().rewrite(self.tree.arena, own);
                let new = if old.snippet().is_written() {
                    new
                } else {
                    Snippet::made_up(new.text, old.span)
                };
                piece.expression = self.tree.code(old.role, new);
            }
            piece.at = edited.new_offset(start) as u32;
        }
        for (at, note) in &mut script.notes {
            if let Note::Helper { length } = note
                && !within(*at, 1).is_empty()
            {
                *length = component.len() as u8;
            }
            *at = edited.new_offset(*at as usize) as u32;
        }
        script.nodes.iter_mut().for_each(|(at, _)| *at = edited.new_offset(*at as usize) as u32);
        script.text = edited.code;
    }
}
