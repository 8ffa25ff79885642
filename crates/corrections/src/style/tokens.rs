//! Splits a style at the semicolons that CSS sees.

use std::ops::Range;

use vuepeg_base::ecma;
use vuepeg_grammar::Match;
use vuepeg_grammar::rules::css::{Part as Token, scan};

/// What lies between two semicolons.
#[derive(Default)]
pub(super) struct Part {
    pub range: Range<usize>,
    /// Its text, with a space for each comment.
    pub code: String,
    pub first_comment: Option<Range<usize>>,
    /// A later line has a colon of its own.
    pub lacks_semicolon: bool,
    pub is_unclosed: bool,
    /// In `code`.
    colon: Option<usize>,
    has_braces: bool,
    is_past_first_line: bool,
}

impl Part {
    /// `None` unless it is one declaration, with a value.
    pub fn property_and_value(&self) -> Option<(&str, &str)> {
        let colon = self.colon.filter(|_| !self.lacks_semicolon)?;
        let (property, value) =
            (ecma::trim(&self.code[..colon]), ecma::trim(&self.code[colon + 1..]));
        let is_nested_rule = self.has_braces && !property.starts_with("--");
        let is_name = !property.is_empty() && !property.contains(ecma::is_space);
        (is_name && !value.is_empty() && !is_nested_rule).then_some((property, value))
    }
}

pub(super) fn split(style: &str) -> Vec<Part> {
    let (mut all, mut part, mut depth, mut read) = (Vec::new(), Part::default(), 0usize, 0);
    for Match { rule, start, end } in scan(style) {
        let (gap, token) = (&style[std::mem::replace(&mut read, end)..start], &style[start..end]);
        part.code += gap;
        part.is_past_first_line |= part.colon.is_some() && gap.contains(is_line_break);
        let is_like_a_declaration =
            matches!(token, ":" | "：" | "=") || style[start..].starts_with("//");
        part.lacks_semicolon |= depth == 0 && part.is_past_first_line && is_like_a_declaration;
        match rule {
            Token::semicolon if depth == 0 => {
                part.range.end = start;
                all.push(std::mem::replace(&mut part, Part { range: end..end, ..Part::default() }));
                continue;
            }
            Token::css_comment => {
                part.first_comment.get_or_insert(start..end);
                part.code += " ";
                continue;
            }
            Token::colon if depth == 0 => _ = part.colon.get_or_insert(part.code.len()),
            Token::open_paren | Token::open_bracket | Token::open_brace => depth += 1,
            Token::close_paren | Token::close_bracket | Token::close_brace => {
                depth = depth.saturating_sub(1)
            }
            Token::css_token => part.is_unclosed |= is_unclosed(token),
            Token::semicolon | Token::colon => {}
        }
        part.has_braces |= matches!(rule, Token::open_brace | Token::close_brace);
        part.code += token;
    }
    part.code += &style[read..];
    (part.range.end, part.is_unclosed) = (style.len(), part.is_unclosed || depth > 0);
    all.push(part);
    all
}

fn is_unclosed(token: &str) -> bool {
    match token.as_bytes() {
        // A string ends with its line.
        [quote @ (b'\'' | b'"'), rest @ ..] => {
            rest.last() != Some(quote) || without_continuations(token).contains(['\n', '\r'])
        }
        [_, _, _, b'(', rest @ ..] => rest.last() != Some(&b')'),
        _ => false,
    }
}

fn without_continuations(text: &str) -> String {
    text.replace("\\\r\n", "").replace("\\\n", "")
}

pub(super) fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

/// Vue's server would write a line break as `\n`.
pub(super) fn on_one_line(value: &str) -> String {
    if !value.contains(['\n', '\r']) {
        return value.into();
    }
    let joined = without_continuations(value);
    let lines = joined.split(['\n', '\r']).map(str::trim_ascii).filter(|line| !line.is_empty());
    Vec::from_iter(lines).join(" ")
}
