//! Cuts JavaScript into rough tokens, so that `cost` can measure it before oxc sees it. It must agree with oxc on where
//! strings, comments and regular expressions lie, or brackets could hide in them.

use std::ops::Range;

use oxc_span::SourceType;
use oxc_syntax::identifier::{is_identifier_part, is_irregular_whitespace};
use oxc_syntax::keyword::is_reserved_keyword;
use oxc_syntax::line_terminator::is_line_terminator;

/// To learn what a `/` is, the parser reads the code that leads to it. Those readings may add up to so many times the text.
const MOST_ASKED: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Word,
    /// A string, a template without substitutions, or a word after a dot.
    Inert,
    /// A regular expression.
    Pattern,
    /// A bracket, or a template up to its first `${`.
    Open,
    Close,
    /// A template's text between two substitutions.
    CloseAndOpen,
    Operator,
    /// All that is left, from a `/` that may or may not start a regular expression.
    Unclear,
}

/// How a token ends. A `/` divides after an operand, and starts a regular expression after an operator.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Operand,
    Operator,
    /// Only a parser can tell, as after `}`.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct RoughToken<'t> {
    pub kind: TokenKind,
    pub text: &'t str,
    /// What came before it.
    pub follows: End,
    pub last: &'t str,
    pub before_last: &'t str,
}

#[derive(Default)]
struct Bracket {
    /// A backtick stands for a template's `${`.
    opener: u8,
    /// It follows `if`, `while`, `for` or `with`.
    is_header: bool,
    /// It has a statement that a line break can end before a `/`, such as `var a`.
    has_declaration: bool,
    /// A comma may lie between type arguments.
    has_angle: bool,
    /// In an array, the items before the current one.
    earlier_items: Range<usize>,
}

pub struct Tokenizer<'t> {
    text: &'t str,
    source_type: SourceType,
    at: usize,
    end: End,
    last: &'t str,
    before_last: &'t str,
    bracket: Bracket,
    outer: Vec<Bracket>,
    asked: usize,
}

impl<'t> Tokenizer<'t> {
    pub fn new(text: &'t str, source_type: SourceType) -> Self {
        let (bracket, outer) = (Bracket { opener: b'{', ..Bracket::default() }, Vec::new());
        let (end, last, before_last) = (End::Operator, "", "");
        Self { text, source_type, at: 0, end, last, before_last, bracket, outer, asked: 0 }
    }

    /// Where the tokens don't tell what a `/` is, `starts_pattern` is given code that ends in that `/`.
    pub fn next(
        &mut self,
        starts_pattern: impl FnOnce(&str) -> Option<bool>,
    ) -> Option<RoughToken<'t>> {
        let is_on_new_line = self.skip_trivia();
        let rest = &self.text[self.at..];
        let first = rest.chars().next()?;
        let may_start_statement =
            is_on_new_line && self.bracket.opener == b'{' && self.bracket.has_declaration;
        let follows = if may_start_statement { End::Unknown } else { self.end };
        // In `a++` and `a!`, the operand goes on.
        let after_postfix = if is_on_new_line { End::Operator } else { follows };
        let typescript = self.source_type.is_typescript();
        let (kind, length, end) = match first {
            '/' => match self.is_pattern(follows, starts_pattern) {
                Some(true) => (TokenKind::Pattern, pattern_length(rest), End::Operand),
                Some(false) => (TokenKind::Operator, 1, End::Operator),
                None => (TokenKind::Unclear, rest.len(), End::Unknown),
            },
            '"' | '\'' => (TokenKind::Inert, quoted_length(rest, first as u8), End::Operand),
            '`' => self.template(rest, TokenKind::Inert, TokenKind::Open),
            '}' if self.bracket.opener == b'`' => {
                self.close();
                self.template(rest, TokenKind::Close, TokenKind::CloseAndOpen)
            }
            '(' | '[' | '{' => {
                self.open(first as u8);
                (TokenKind::Open, 1, End::Operator)
            }
            ')' | ']' | '}' => {
                let is_unknown = self.close().is_header || first == '}';
                (TokenKind::Close, 1, if is_unknown { End::Unknown } else { End::Operand })
            }
            _ if first == '#' || first == '\\' || is_identifier_part(first) => {
                self.word(&rest[..word_length(rest)], follows)
            }
            _ => match &rest[..operator_length(rest, first)] {
                "++" | "--" => (TokenKind::Operator, 2, after_postfix),
                "!" if typescript => (TokenKind::Operator, 1, after_postfix),
                ">" if typescript => (TokenKind::Operator, 1, End::Unknown),
                // A number may end in a dot.
                "." => (TokenKind::Operator, 1, follows),
                operator => {
                    self.note_operator(operator);
                    (TokenKind::Operator, operator.len(), End::Operator)
                }
            },
        };
        let (text, last, before_last) = (&rest[..length], self.last, self.before_last);
        (self.at, self.end, self.last, self.before_last) = (self.at + length, end, text, last);
        Some(RoughToken { kind, text, follows, last, before_last })
    }

    /// Tells whether the next token starts a line.
    fn skip_trivia(&mut self) -> bool {
        let mut is_on_new_line = self.at == 0;
        let is_script = !self.source_type.is_module();
        loop {
            let rest = &self.text[self.at..];
            if rest.starts_with(|it: char| it.is_ascii_graphic() && !matches!(it, '/' | '<' | '-'))
            {
                return is_on_new_line;
            }
            let is_line_comment = rest.starts_with("//")
                || rest.starts_with("<!--") && (is_script || is_on_new_line)
                || rest.starts_with("-->") && is_script && is_on_new_line;
            let length = match rest.chars().next() {
                Some(it) if it.is_whitespace() || is_irregular_whitespace(it) => it.len_utf8(),
                _ if is_line_comment => rest.find(is_line_terminator).unwrap_or(rest.len()),
                _ if rest.starts_with("/*") => rest[2..].find("*/").map_or(rest.len(), |at| at + 4),
                _ => return is_on_new_line,
            };
            is_on_new_line |= rest[..length].contains(is_line_terminator);
            self.at += length;
        }
    }

    fn is_pattern(&mut self, follows: End, ask: impl FnOnce(&str) -> Option<bool>) -> Option<bool> {
        if follows != End::Unknown {
            return Some(follows == End::Operator);
        }
        // Without the earlier items of arrays, such as an element's siblings, the question is short in a long template.
        let (mut question, mut copied) = (String::new(), 0);
        for Bracket { earlier_items, .. } in self.outer.iter().chain([&self.bracket]) {
            question.push_str(&self.text[copied..earlier_items.start]);
            copied = earlier_items.end;
        }
        question.push_str(&self.text[copied..=self.at]);
        self.asked += question.len();
        (self.asked <= MOST_ASKED * self.text.len()).then(|| ask(&question))?
    }

    fn word(&mut self, word: &str, follows: End) -> (TokenKind, usize, End) {
        // The dot may also be that of `1.`, or the last of `...`.
        let is_after_dot = self.last == ".";
        let starts_number = |first: char| first == '.' || first.is_ascii_digit();
        if is_after_dot && !self.before_last.starts_with(starts_number) {
            return (TokenKind::Inert, word.len(), End::Operand);
        }
        let end = match word {
            "this" | "null" | "true" | "false" => End::Operand,
            "return" | "typeof" | "delete" | "in" | "instanceof" if !is_after_dot => End::Operator,
            _ if word == "of" || is_keyword(word) => End::Unknown,
            _ => End::Operand,
        };
        self.bracket.has_declaration |=
            end == End::Unknown || end == End::Operand && follows == End::Operand;
        (TokenKind::Word, word.len(), end)
    }

    fn note_operator(&mut self, operator: &str) {
        let bracket = &mut self.bracket;
        bracket.has_angle |= operator == "<";
        if operator == "," && bracket.opener == b'[' && !bracket.has_angle {
            bracket.earlier_items.end = self.at + 1;
        }
    }

    /// The text of a template from its start or from a `}`, which is of one kind if it reaches the template's end.
    fn template(
        &mut self,
        rest: &str,
        if_last: TokenKind,
        otherwise: TokenKind,
    ) -> (TokenKind, usize, End) {
        let length = quoted_length(rest, b'`');
        if !rest[1..length].ends_with("${") {
            return (if_last, length, End::Operand);
        }
        self.open(b'`');
        (otherwise, length, End::Operator)
    }

    fn open(&mut self, opener: u8) {
        let is_header = matches!(self.last, "if" | "while" | "for" | "with" | "await");
        let earlier_items = self.at + 1..self.at + 1;
        let inner = Bracket { opener, is_header, earlier_items, ..Bracket::default() };
        self.outer.push(std::mem::replace(&mut self.bracket, inner));
    }

    fn close(&mut self) -> Bracket {
        std::mem::replace(&mut self.bracket, self.outer.pop().unwrap_or_default())
    }
}

/// Half the words of generated code start with `_`, and need no lookup.
pub fn is_keyword(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_lowercase()) && is_reserved_keyword(word)
}

/// Operators are read a character at a time, but for the pairs that mean something else than their halves.
/// In types, `<<` and `>=` may be two tokens.
fn operator_length(text: &str, first: char) -> usize {
    match text.as_bytes().first_chunk() {
        Some(b"++" | b"--" | b"=>" | b"==" | b"!=" | b"<=" | b"&&" | b"||") => 2,
        _ => first.len_utf8(),
    }
}

/// A name may hold escapes, such as `\u{61}`.
fn word_length(text: &str) -> usize {
    let mut length = usize::from(text.starts_with('#'));
    loop {
        let rest = &text[length..];
        length += rest.find(|it| it != '\\' && !is_identifier_part(it)).unwrap_or(rest.len());
        let Some(digits) = text[length..].strip_prefix('{') else { return length };
        let after = digits.trim_start_matches(|it: char| it.is_ascii_hexdigit());
        if !text[..length].ends_with("\\u") || !after.starts_with('}') {
            return length;
        }
        length = text.len() - after.len() + 1;
    }
}

/// The length of a string, or of a template's text with the `${` that ends it.
fn quoted_length(text: &str, quote: u8) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'$' if quote == b'`' && text[at..].starts_with("${") => return at + 2,
            _ if byte == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}

/// The length of a regular expression, with its flags.
fn pattern_length(text: &str) -> usize {
    let mut in_class = false;
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'[' | b']' => in_class = byte == b'[',
            b'/' if !in_class => {
                return text.len() - text[at + 1..].trim_start_matches(is_identifier_part).len();
            }
            _ => {}
        }
    }
    text.len()
}
