//! How much stack a text needs. oxc's parser and visitors recurse, so this is settled before they see it.
//!
//! The result is an upper bound, read off the tokens. The limits that users meet are in `limits`.

use oxc_syntax::identifier::{is_identifier_part, is_irregular_whitespace};
use oxc_syntax::keyword::is_reserved_keyword;
use oxc_syntax::line_terminator::is_line_terminator;

/// Costs are counted in units of this many bytes.
const UNIT: usize = if cfg!(debug_assertions) { 1536 } else { 384 };
/// A link of a flat chain, which the parser reads in a loop and only visitors recurse on.
const LINK: usize = 1;
/// A token that the parser may recurse on.
const LEVEL: usize = 8;
/// A group in a regular expression, which has a parser of its own.
const PATTERN_LEVEL: usize = 2 * LEVEL;
/// What any parse needs, however flat.
const BASE: usize = 128;
const MOST_UNITS: usize = 6_000_000;
/// Far more than the limits on elements, filters and expressions add up to.
const MOST_LEVELS: usize = 40_000;

/// Runs `work` with enough stack to parse and walk `text`. `None` if the text is absurdly deep.
pub fn with_room_for<T>(text: &str, typescript: bool, work: impl FnOnce() -> T) -> Option<T> {
    with_room_times(1, text, typescript, work)
}

/// [`with_room_for`], for work that needs `weight` times the stack.
pub fn with_room_times<T>(
    weight: usize,
    text: &str,
    typescript: bool,
    work: impl FnOnce() -> T,
) -> Option<T> {
    let worst_case =
        (text.len().saturating_mul(PATTERN_LEVEL) + BASE).saturating_mul(UNIT * weight);
    if stacker::remaining_stack().is_some_and(|left| left > worst_case) {
        return Some(work());
    }
    let bytes = (units(text, typescript)? + BASE).checked_mul(UNIT * weight)?;
    Some(stacker::maybe_grow(bytes, bytes, work))
}

/// What a `/` would be after the last token.
#[derive(Clone, Copy, PartialEq)]
enum Slash {
    Division,
    Regex,
    /// Only a parser can tell.
    Unknown,
}

/// The text between a pair of brackets.
#[derive(Default)]
struct Group {
    is_substitution: bool,
    /// It follows `if`, `while`, `for` or `with`.
    is_header: bool,
    /// The cost of tokens whose nesting a `,` or `;` may not end.
    lasting: usize,
    /// The cost of the tokens since the last `,` or `;`, and of the deepest group among them.
    item: usize,
    item_child: usize,
    /// How many of those tokens are levels.
    item_levels: usize,
    deepest_item: usize,
}

impl Group {
    fn end_item(&mut self) {
        self.deepest_item = self.deepest_item.max(self.item + self.item_child);
        (self.item, self.item_child, self.item_levels) = (0, 0, 0);
    }

    fn add_level(&mut self) {
        self.item += LEVEL;
        self.item_levels += 1;
    }

    fn close_into(&mut self, parent: Group) {
        self.end_item();
        let cost = LEVEL + self.lasting + self.deepest_item;
        *self = parent;
        self.item += LINK;
        self.item_child = self.item_child.max(cost);
    }
}

fn units(text: &str, typescript: bool) -> Option<usize> {
    let mut open: Vec<Group> = Vec::new();
    let mut group = Group::default();
    let mut slash = Slash::Regex;
    let (mut last, mut before_last) = ("", "");
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        let previous = std::mem::replace(&mut slash, Slash::Regex);
        if let Some(skipped) = trivia(rest, first) {
            // A line break can end a statement.
            let breaks =
                previous == Slash::Division && rest[..skipped].contains(is_line_terminator);
            slash = if breaks { Slash::Unknown } else { previous };
            rest = &rest[skipped..];
            continue;
        }
        match first {
            '/' if previous == Slash::Unknown => break,
            '\\' => break,
            '<' | '-' if rest.starts_with("<!--") || rest.starts_with("-->") => break,
            '/' if previous == Slash::Regex => {
                (length, slash) = (regex_length(rest), Slash::Division);
                group.item_child = group.item_child.max(as_pattern(&rest[..length]));
            }
            '"' | '\'' => (length, slash) = (quoted_length(rest, first as u8), Slash::Division),
            '(' | '[' | '{' => {
                let is_header = matches!(last, "if" | "while" | "for" | "with" | "await");
                open.push(std::mem::replace(&mut group, Group { is_header, ..Group::default() }));
            }
            '`' | '}' if first == '`' || group.is_substitution => {
                if first == '}' {
                    group.close_into(open.pop().unwrap_or_default());
                }
                length = quoted_length(rest, b'`');
                if rest[1..length].ends_with("${") {
                    open.push(std::mem::replace(
                        &mut group,
                        Group { is_substitution: true, ..Group::default() },
                    ));
                } else {
                    group.item += LINK;
                    slash = Slash::Division;
                }
            }
            ')' | ']' | '}' => {
                slash =
                    if first == '}' || group.is_header { Slash::Unknown } else { Slash::Division };
                group.close_into(open.pop().unwrap_or_default());
            }
            ',' | ';' => group.end_item(),
            '+' | '-' if rest[1..].starts_with(first) => {
                (length, slash) = (2, Slash::Unknown);
                group.add_level();
            }
            '|' | '&' => group.item += LINK,
            '+' | '-' | '.' if previous == Slash::Division => {
                group.item += LINK;
                if first == '.' {
                    slash = Slash::Division;
                }
            }
            // Labels, and the arguments of a type. oxc reads types in JavaScript too, to report them.
            ':' if before_last == ":" => group.lasting += LEVEL,
            '<' => group.lasting += LEVEL,
            '!' | '>' if typescript => {
                slash = Slash::Unknown;
                group.add_level();
            }
            _ if is_identifier_part(first) => {
                length = rest.find(|c| !is_identifier_part(c)).unwrap_or(rest.len());
                let word = &rest[..length];
                let is_property = last == "."
                    && !before_last.starts_with(|c: char| c == '.' || c.is_ascii_digit());
                slash = Slash::Division;
                if is_property {
                } else if matches!(word, "if" | "else" | "for" | "while" | "do" | "with") {
                    slash = Slash::Unknown;
                    group.lasting += LEVEL;
                } else if is_reserved_keyword(word)
                    || word == "of"
                    || (typescript && previous != Slash::Regex)
                {
                    slash = Slash::Unknown;
                    group.add_level();
                } else if previous != Slash::Regex {
                    group.add_level();
                }
            }
            _ => group.add_level(),
        }
        if open.len().max(group.item_levels) > MOST_LEVELS {
            return None;
        }
        (before_last, last) = (last, &rest[..length]);
        rest = &rest[length..];
    }
    // Where the tokens became unclear, assume the worst of all that is left.
    group.lasting += LEVEL * rest.bytes().filter(|byte| !byte.is_ascii_alphanumeric()).count();
    group.lasting += as_pattern(rest);
    while let Some(parent) = open.pop() {
        group.close_into(parent);
    }
    group.end_item();
    Some(group.lasting + group.deepest_item).filter(|&units| units <= MOST_UNITS)
}

/// The cost of `text` if it is a regular expression whose groups all nest.
fn as_pattern(text: &str) -> usize {
    PATTERN_LEVEL * text.matches(['(', '[']).count()
}

/// The length of the white space or comment that `text` starts with.
fn trivia(text: &str, first: char) -> Option<usize> {
    if first.is_whitespace() || is_irregular_whitespace(first) {
        Some(first.len_utf8())
    } else if text.starts_with("//") {
        Some(text.find(is_line_terminator).unwrap_or(text.len()))
    } else {
        text.strip_prefix("/*").map(|comment| comment.find("*/").map_or(text.len(), |end| end + 4))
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

fn regex_length(text: &str) -> usize {
    let mut in_class = false;
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'[' | b']' => in_class = byte == b'[',
            b'/' if !in_class => return at + 1,
            _ => {}
        }
    }
    text.len()
}
