//! Removes `with` without parsing again: the survey has the names in the template's pieces, and the code between the
//! pieces is the generator's, which is regular enough to read word by word.

use std::ops::Range;

use memchr::memchr2;

use super::{Context, Rewriter};
use crate::edit::{Edited, Editor};
use crate::ordinary::{MOST_LOCALS, is_taken};
use crate::plain::{is_special, is_word_byte};
use crate::survey::{Name, Usage};

const WITH: &str = "with(this){";

/// Gives what [`super::remove_with`] gives, or `None` if the code between the pieces is not of the expected kind.
///
/// `pieces` are in the order of `body`, each with its names. Those between quotes are left out.
pub fn remove_with_spliced<'n>(
    body: &str,
    pieces: impl Iterator<Item = (Range<usize>, &'n [Name])>,
    context: Context,
) -> Option<Edited> {
    let rewriter = Rewriter { editor: Editor::new(body), context, vm: "_vm", setup: "_setup" };
    let mut reader = Reader {
        body,
        rewriter,
        locals: Vec::new(),
        scopes: Vec::new(),
        depth: 0,
        in_parameters: false,
    };
    let mut read = 0;
    for (range, names) in pieces {
        reader.between(read, range.start)?;
        reader.piece(body.get(range.clone())?, range.start, names)?;
        read = range.end;
    }
    reader.between(read, body.len())?;
    (reader.depth == 0).then(|| reader.rewriter.editor.finish())
}

/// A function or a `with`, which ends when the braces are back at `depth`.
struct Scope {
    depth: usize,
    outer_locals: usize,
    is_with: bool,
}

struct Reader<'s, 'c> {
    body: &'s str,
    rewriter: Rewriter<'s, 'c>,
    locals: Vec<&'s str>,
    scopes: Vec<Scope>,
    depth: usize,
    in_parameters: bool,
}

impl<'s> Reader<'s, '_> {
    fn piece(&mut self, text: &'s str, start: usize, names: &[Name]) -> Option<()> {
        for name in names {
            match name.usage {
                Usage::Parameter => self.declare(&text[name.range()])?,
                usage => self.reference(
                    &text[name.range()],
                    start + name.start as usize,
                    usage == Usage::Shorthand,
                ),
            }
        }
        Some(())
    }

    fn declare(&mut self, name: &'s str) -> Option<()> {
        self.locals.push(name);
        (self.in_parameters && !is_taken(name) && self.locals.len() <= MOST_LOCALS).then_some(())
    }

    #[inline]
    fn reference(&mut self, name: &str, at: usize, is_shorthand: bool) {
        if !self.locals.contains(&name) {
            self.rewriter.qualify(name, at, is_shorthand);
        }
    }

    fn between(&mut self, mut at: usize, end: usize) -> Option<()> {
        let bytes = &self.body.as_bytes()[..end];
        (at <= end).then_some(())?;
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            match byte {
                b'"' | b'\'' => loop {
                    at += memchr2(byte, b'\\', bytes.get(at..)?)? + 1;
                    if bytes[at - 1] == byte {
                        break;
                    }
                    at += 1;
                },
                b'{' => (self.depth, self.in_parameters) = (self.depth + 1, false),
                b'}' => self.close(start)?,
                b'=' if bytes.get(at) == Some(&b'>') => return None,
                b'`' | b'/' | b'\\' | 0x80.. => return None,
                _ if is_word_byte(byte) => {
                    at += bytes[at..].iter().take_while(|&&byte| is_word_byte(byte)).count();
                    at = self.word(start, at)?;
                }
                _ => {}
            }
        }
        Some(())
    }

    fn close(&mut self, at: usize) -> Option<()> {
        self.depth = self.depth.checked_sub(1)?;
        if let Some(scope) = self.scopes.pop_if(|scope| scope.depth == self.depth) {
            self.locals.truncate(scope.outer_locals);
            if scope.is_with {
                self.rewriter.close(at);
            }
        }
        Some(())
    }

    /// Returns where to read on.
    #[inline]
    fn word(&mut self, start: usize, end: usize) -> Option<usize> {
        let bytes = self.body.as_bytes();
        let before = &bytes[..start];
        let is_key = bytes.get(end) == Some(&b':')
            && matches!(before.trim_ascii_end().last(), Some(b'{' | b','));
        if is_key || before.ends_with(b".") || bytes[start].is_ascii_digit() {
            return Some(end);
        }
        let word = &self.body[start..end];
        if bytes[start] != b'_' && is_special(word.as_bytes()) {
            let scope =
                |is_with| Scope { depth: self.depth, outer_locals: self.locals.len(), is_with };
            match word {
                "function" => {
                    self.scopes.push(scope(false));
                    self.in_parameters = true;
                }
                "with" if self.body[start..].starts_with(WITH) => {
                    self.scopes.push(scope(true));
                    self.depth += 1;
                    self.rewriter.open(start..start + WITH.len());
                    return Some(start + WITH.len());
                }
                "return" | "true" | "false" | "null" | "void" | "if" | "else" | "in" | "typeof"
                | "arguments" => {}
                _ => return None,
            }
        } else if self.in_parameters {
            self.declare(word)?;
        } else {
            self.reference(word, start, false);
        }
        Some(end)
    }
}
