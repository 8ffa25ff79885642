//! Reads the commonest code without oxc: paths, calls, operators, literals, and arrows that give a value.
//!
//! It accepts valid code or gives up, and never reports an error. tests/facts.rs holds its answers to oxc's.

use vuepeg_base::Role;
use vuepeg_base::ecma::is_word_byte;

use super::types::{Facts, Shape};
use crate::names::{Name, Usage, stands_in_for_with};

/// Within these, a piece is far from the limits on chains and on nesting.
const MAX_BYTES: usize = 1000;
const MAX_DEPTH: u32 = 8;

/// `names` is a scratch buffer, which the result borrows. `None` leaves the verdict to oxc.
#[inline]
pub fn read_quickly<'n>(text: &str, role: Role, names: &'n mut Vec<Name>) -> Option<Facts<'n>> {
    names.clear();
    if role == Role::Expression
        && let Some(variable) = start_of_path(text.as_bytes())
    {
        names.push(Name::new(0..variable.len() as u32, Usage::Free));
        return Some(Facts { names, ..Facts::SELF_CONTAINED });
    }
    let mut reader = QuickReader {
        bytes: text.as_bytes(),
        at: 0,
        depth: 0,
        names,
        facts: Facts::SELF_CONTAINED,
    };
    match role {
        _ if text.len() > MAX_BYTES => return None,
        Role::Quoted | Role::Fields => return None,
        Role::Expression => reader.expression()?,
        Role::Statements => reader.statements()?,
        Role::Parameters => reader.parameters()?,
        Role::Arguments => {
            // The generator has written a comma before them.
            reader.facts.is_surely_es5 = reader.peek() != b')';
            reader.items(b')', QuickReader::expression)?
        }
    }
    // Statements stand in a function of their own.
    let uses_this = reader.facts.uses_this && role != Role::Statements;
    let facts = Facts { uses_this, ..reader.facts };
    let shape = if role == Role::Expression { facts.shape } else { Shape::Other };
    (reader.at == text.len()).then_some(Facts { names, shape, ..facts })
}

/// The variable, if `text` is nothing but a path such as `a.b.c`. More than half of all pieces are.
#[inline]
fn start_of_path(text: &[u8]) -> Option<&[u8]> {
    let is_word_start =
        |at: usize| text.get(at).is_some_and(|&it| is_word_byte(it) && !it.is_ascii_digit());
    let word_end =
        |start: usize| start + text[start..].iter().take_while(|&&it| is_word_byte(it)).count();
    let variable = &text[..is_word_start(0).then(|| word_end(0))?];
    let mut at = variable.len();
    while text.get(at) == Some(&b'.') && is_word_start(at + 1) {
        at = word_end(at + 1);
    }
    (at == text.len() && at <= MAX_BYTES && !is_keyword(variable)).then_some(variable)
}

/// Words that are not variables like any other, in some or all of JavaScript.
#[rustfmt::skip]
#[inline]
fn is_keyword(word: &[u8]) -> bool {
    hashify::set!(word,
        "arguments", "async", "await", "break", "case", "catch", "class", "const", "continue", "debugger", "default",
        "delete", "do", "else", "enum", "eval", "export", "extends", "false", "finally", "for", "function", "if",
        "implements", "import", "in", "instanceof", "interface", "let", "new", "null", "package", "private",
        "protected", "public", "return", "static", "super", "switch", "this", "throw", "true", "try", "typeof", "var",
        "void", "while", "with", "yield")
}

/// `None` for code that is left to oxc.
type Read = Option<()>;

struct QuickReader<'t, 'n> {
    bytes: &'t [u8],
    at: usize,
    depth: u32,
    names: &'n mut Vec<Name>,
    facts: Facts<'static>,
}

#[derive(Clone, Copy, PartialEq)]
enum Operand {
    /// With its place among the names.
    Variable(usize),
    Property,
    /// Nothing can be assigned to it.
    Value,
}

impl<'t> QuickReader<'t, '_> {
    /// Skips white space. Gives 0 at the end.
    #[inline(always)]
    fn peek(&mut self) -> u8 {
        loop {
            let next = self.bytes.get(self.at).copied().unwrap_or(0);
            if next > b' ' || !matches!(next, b' ' | b'\n' | b'\t' | b'\r') {
                return next;
            }
            self.at += 1;
        }
    }

    #[inline(always)]
    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        self.at += usize::from(found);
        found
    }

    #[inline(always)]
    fn expect(&mut self, byte: u8) -> Read {
        self.eat(byte).then_some(())
    }

    #[inline]
    fn take(&mut self, belongs: impl Fn(u8) -> bool) -> &'t [u8] {
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(|&byte| !belongs(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    #[inline]
    fn word(&mut self) -> Option<&'t [u8]> {
        Some(self.take(is_word_byte))
            .filter(|word| word.first().is_some_and(|first| !first.is_ascii_digit()))
    }

    /// Notes the word that ends at `end`.
    #[inline]
    fn name(&mut self, word: &[u8], end: usize, usage: Usage) -> Read {
        self.names.push(Name::new((end - word.len()) as u32..end as u32, usage));
        (!is_keyword(word)).then_some(())
    }

    fn note_newer_syntax(&mut self) {
        self.facts.is_surely_es5 = false;
    }

    /// Skips `text`, if it comes next.
    #[inline(always)]
    fn eat_str(&mut self, text: &[u8]) -> bool {
        let found = self.bytes[self.at..].starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    /// Expressions, and the guard that `v-model` writes.
    fn statements(&mut self) -> Read {
        loop {
            match self.peek() {
                0 => return Some(()),
                // That would be a block.
                b'{' => return None,
                b'i' if self.bytes[self.at..].starts_with(b"if(") => {
                    self.at += "if".len();
                    self.enclosed(b')')?;
                    self.eat_str(b"return").then_some(())?;
                }
                _ => self.expression()?,
            }
            if !self.eat(b';') {
                return Some(());
            }
        }
    }

    fn expression(&mut self) -> Read {
        let (start, names, depth) = (self.at, self.names.len(), self.depth);
        self.depth = Some(depth + 1).filter(|&depth| depth <= MAX_DEPTH)?;
        match self.operand() {
            Some(operand) if !self.eat_str(b"=>") => self.after_operand(operand)?,
            _ => {
                (self.at, self.depth) = (start, depth + 1);
                self.names.truncate(names);
                self.arrow()?;
                self.facts.shape = if depth == 0 { Shape::Function } else { Shape::Other };
            }
        }
        self.depth = depth;
        Some(())
    }

    #[inline]
    fn after_operand(&mut self, mut operand: Operand) -> Read {
        loop {
            if matches!(self.peek(), 0 | b',' | b')' | b']' | b'}' | b':') {
                return Some(());
            }
            self.at += match self.bytes[self.at..] {
                [b'=' | b'!', b'=', b'=', ..] => 3,
                [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => 2,
                [b'-', b'-', ..] => return None,
                [b'+' | b'-' | b'*' | b'/' | b'%' | b'<' | b'>', ..] => 1,
                _ => break,
            };
            self.operand()?;
            operand = Operand::Value;
        }
        if self.eat(b'?') {
            self.expression()?;
            self.expect(b':')?;
            self.expression()?;
        } else if operand != Operand::Value && self.eat(b'=') {
            self.expression()?;
            if let Operand::Variable(index) = operand {
                self.names[index].assignment_end =
                    Some(self.bytes[..self.at].trim_ascii_end().len() as u32);
            }
        }
        Some(())
    }

    #[cold]
    fn arrow(&mut self) -> Read {
        self.note_newer_syntax();
        let first = self.names.len();
        if !self.eat(b'(') {
            self.parameter()?;
        } else if !self.eat(b')') {
            self.parameters()?;
            self.expect(b')')?;
        }
        // No line may break before the arrow, and a brace after it would open a block.
        let end = self.bytes[..self.at].trim_ascii_end().len();
        self.at = end + usize::from(self.bytes.get(end) == Some(&b' '));
        (self.eat_str(b"=>") && self.peek() != b'{').then_some(())?;
        let bytes = self.bytes;
        let locals: Vec<_> = self.names.drain(first..).map(|name| &bytes[name.range()]).collect();
        self.expression()?;
        for name in self.names[first..].iter_mut().filter(|it| locals.contains(&&bytes[it.range()]))
        {
            name.usage = Usage::Local;
        }
        Some(())
    }

    #[inline]
    fn operand(&mut self) -> Option<Operand> {
        let mut first = self.peek();
        let is_unary = match first {
            b'!' => self.eat_str(b"!!") || self.eat_str(b"!"),
            _ => self.eat_str(b"typeof ") || self.eat_str(b"void "),
        };
        if is_unary {
            first = self.peek();
        }
        if matches!(first, b'0'..=b'9' | b'-') {
            return self.number().map(|()| Operand::Value);
        }
        let (mut operand, mut is_optional) = (self.primary(first)?, false);
        loop {
            self.peek();
            match self.bytes[self.at..] {
                [b'.', ..] | [b'?', b'.', ..] => {
                    is_optional |= self.eat(b'?');
                    self.facts.is_surely_es5 &= !is_optional;
                    self.at += 1;
                    self.word()?;
                    operand = Operand::Property;
                }
                [b'[', ..] => {
                    self.enclosed(b']')?;
                    operand = Operand::Property;
                }
                [b'(', ..] => {
                    self.list(b')', Self::expression)?;
                    operand = Operand::Value;
                }
                _ => return Some(if is_optional || is_unary { Operand::Value } else { operand }),
            }
        }
    }

    #[inline]
    fn primary(&mut self, first: u8) -> Option<Operand> {
        if is_word_byte(first) {
            return match self.word()? {
                word @ (b"true" | b"false" | b"null" | b"this") => {
                    self.facts.uses_this |= word == b"this";
                    Some(Operand::Value)
                }
                word => self
                    .name(word, self.at, Usage::Free)
                    .map(|()| Operand::Variable(self.names.len() - 1)),
            };
        }
        match first {
            b'\'' | b'"' => _ = self.string()?,
            b'`' => self.template()?,
            b'(' => self.enclosed(b')')?,
            b'[' => self.list(b']', Self::expression)?,
            b'{' => self.list(b'}', Self::property)?,
            _ => return None,
        }
        Some(Operand::Value)
    }

    fn number(&mut self) -> Read {
        self.eat(b'-');
        if let [] | [b'0', _, ..] = self.take(|byte| byte.is_ascii_digit()) {
            return None;
        }
        if self.bytes.get(self.at) == Some(&b'.') {
            self.at += 1;
            self.take(|byte| byte.is_ascii_digit());
        }
        Some(())
    }

    fn string(&mut self) -> Option<&'t [u8]> {
        let quote = self.bytes[self.at];
        self.at += 1;
        let content = self.take(|byte| byte != quote && !matches!(byte, b'\\' | b'\n' | b'\r'));
        self.at += 1;
        (self.bytes.get(self.at - 1) == Some(&quote)).then_some(content)
    }

    fn template(&mut self) -> Read {
        self.note_newer_syntax();
        self.at += 1;
        loop {
            self.take(|byte| !matches!(byte, b'`' | b'\\' | b'$'));
            self.at += 1;
            match self.bytes[self.at - 1..] {
                [b'`', ..] => return Some(()),
                [b'$', b'{', ..] => self.enclosed(b'}')?,
                [b'$', ..] => {}
                _ => return None,
            }
        }
    }

    fn property(&mut self) -> Read {
        match self.peek() {
            b'[' => {
                self.note_newer_syntax();
                self.enclosed(b']')?
            }
            b'\'' | b'"' => _ = self.string().filter(|key| key != b"__proto__")?,
            _ => {
                let (key, end) = (self.word().filter(|key| key != b"__proto__")?, self.at);
                if self.peek() != b':' {
                    self.note_newer_syntax();
                    return self.name(key, end, Usage::FreeShorthand);
                }
            }
        }
        self.expect(b':')?;
        self.expression()
    }

    /// An expression in brackets, from the opening one on.
    fn enclosed(&mut self, closer: u8) -> Read {
        self.at += 1;
        self.expression()?;
        self.expect(closer)
    }

    /// Items in brackets, from the opening one on.
    fn list(&mut self, closer: u8, item: impl Fn(&mut Self) -> Read) -> Read {
        self.at += 1;
        self.items(closer, item)
    }

    fn items(&mut self, closer: u8, item: impl Fn(&mut Self) -> Read) -> Read {
        while !self.eat(closer) {
            item(self)?;
            if !self.eat(b',') {
                return self.expect(closer);
            }
            // ES5 allows a last comma only in a literal.
            self.facts.is_surely_es5 &= closer != b')' || self.peek() != closer;
        }
        Some(())
    }

    fn parameter(&mut self) -> Read {
        self.peek();
        let word = self.word().filter(|word| !stands_in_for_with(word))?;
        self.name(word, self.at, Usage::Parameter)
    }

    fn parameters(&mut self) -> Read {
        let first = self.names.len();
        loop {
            if self.peek() == b'{' {
                self.note_newer_syntax();
                self.list(b'}', Self::parameter)?
            } else {
                self.parameter()?
            }
            if !self.eat(b',') {
                break;
            }
        }
        let declared = &self.names[first..];
        let text = |name: &Name| &self.bytes[name.range()];
        let is_repeat =
            |(index, name)| declared[..index].iter().any(|earlier| text(earlier) == text(name));
        (declared.len() <= 16 && !declared.iter().enumerate().any(is_repeat)).then_some(())
    }
}
