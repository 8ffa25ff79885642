//! What a text will cost oxc. Its parser recurses, reads some code again and again, and can't be stopped, so this is
//! settled first. The figures are upper bounds, read off the tokens.

use oxc_span::SourceType;

use super::limit::Limit;
use super::rereading::Rereading;
use super::tokens::{End, RoughToken, TokenKind, Tokenizer, is_keyword};

/// Stack is counted in units of this many bytes.
const UNIT: usize = if cfg!(debug_assertions) { 1536 } else { 384 };
/// A link of a flat chain, which the parser reads in a loop and only visitors recurse on. In WebAssembly it takes
/// 500 bytes of V8's stack too, and this keeps the longest chain within the 256 MB of npm/vuepeg/engine/deep-stack.js.
const LINK: usize = if cfg!(target_family = "wasm") { 6 } else { 1 };
/// A token that the parser may recurse on.
const LEVEL: usize = 8;
/// A group in a regular expression, which has a parser of its own.
const PATTERN_LEVEL: usize = 2 * LEVEL;
/// What any parse needs, however flat.
const BASE: usize = 128;
/// About 600 MB in a release.
pub const MOST_STACK_BYTES: usize = 1_600_000 * UNIT;
/// Far more than the limits on elements, filters and expressions add up to.
const MOST_LEVELS: usize = 40_000;
/// oxc keeps what it builds from a token, even after a wrong guess.
const MOST_READ_TOKENS: usize = 4_000_000;
/// oxc compares each group name or private name with all the others.
const MOST_NAMES: usize = 250;

/// Enough stack for any text of this length.
pub fn stack_at_worst(length: usize) -> usize {
    (length.saturating_mul(PATTERN_LEVEL) + BASE).saturating_mul(UNIT)
}

/// Enough stack for code with JSX, whose text misleads the tokens: any punctuation or word may be a level.
pub fn stack_for_jsx(text: &str) -> usize {
    let signs = text.bytes().filter(u8::is_ascii_punctuation).count();
    ((signs + text.split_whitespace().count()) * LEVEL + BASE).saturating_mul(UNIT)
}

/// Whether a text is too short and plain to pass a limit.
pub fn is_surely_cheap(text: &str) -> bool {
    text.len() <= 2 * MOST_NAMES && Rereading::at_worst(1, text).is_ok()
}

/// The bytes of stack that a parse and a walk of `text` need.
///
/// `starts_pattern` tells whether the `/` that ends some code starts a regular expression. It is given that code, and
/// the stack that parsing it needs.
pub fn measure(
    text: &str,
    source_type: SourceType,
    starts_pattern: impl Fn(&str, usize) -> Option<bool>,
) -> Result<usize, Limit> {
    let mut tokens = Tokenizer::new(text, source_type);
    let mut rereading = Rereading::new(source_type.is_typescript());
    let (mut depth, mut read) = (OpenBrackets::default(), 0);
    while let Some(token) = tokens.next(|code| starts_pattern(code, depth.stack_bytes().ok()?)) {
        depth.add(token)?;
        // The nodes of a regular expression are as big as those of code.
        let count = match token.kind {
            TokenKind::Pattern | TokenKind::Unclear => token.text.len(),
            _ => 1,
        };
        read += count * rereading.times_read(token)?;
        if read > MOST_READ_TOKENS {
            return Err(Limit::Size);
        }
    }
    depth.stack_bytes()
}

/// The stack that the text between a pair of brackets needs. A `,` or a `;` divides it into items.
#[derive(Clone, Copy, Default)]
struct Nesting {
    /// The cost of tokens whose nesting may outlast an item, as in `if (a) b, c; else if …`.
    lasting: usize,
    /// The cost of the tokens since the last `,` or `;`, and of the deepest group among them.
    item: usize,
    item_child: usize,
    /// How many of those tokens are levels.
    item_levels: usize,
    deepest_item: usize,
    private_names: usize,
}

impl Nesting {
    fn cost(&self) -> usize {
        self.lasting + self.deepest_item.max(self.item + self.item_child)
    }

    fn end_item(&mut self) {
        self.deepest_item = self.deepest_item.max(self.item + self.item_child);
        (self.item, self.item_child, self.item_levels) = (0, 0, 0);
    }

    fn add_level(&mut self) {
        self.item += LEVEL;
        self.item_levels += 1;
    }

    fn closed_into(self, parent: Nesting) -> Nesting {
        let item_child = parent.item_child.max(LEVEL + self.cost());
        Nesting { item: parent.item + LINK, item_child, ..parent }
    }
}

#[derive(Default)]
struct OpenBrackets {
    group: Nesting,
    outer: Vec<Nesting>,
}

impl OpenBrackets {
    fn stack_bytes(&self) -> Result<usize, Limit> {
        let whole = self.outer.iter().rfold(self.group, |inner, outer| inner.closed_into(*outer));
        let bytes = (whole.cost() + BASE).saturating_mul(UNIT);
        if bytes <= MOST_STACK_BYTES { Ok(bytes) } else { Err(Limit::Nesting) }
    }

    fn add(&mut self, token @ RoughToken { kind, text, .. }: RoughToken) -> Result<(), Limit> {
        if matches!(kind, TokenKind::Close | TokenKind::CloseAndOpen) {
            self.group = self.group.closed_into(self.outer.pop().unwrap_or_default());
        }
        let group = &mut self.group;
        match kind {
            TokenKind::Open | TokenKind::CloseAndOpen => self.outer.push(std::mem::take(group)),
            TokenKind::Close => {}
            // A tagged template is a link of a chain.
            TokenKind::Inert => group.item += LINK * usize::from(text.starts_with('`')),
            TokenKind::Word => add_word(group, token),
            TokenKind::Operator => add_operator(group, token),
            TokenKind::Pattern => group.item_child = group.item_child.max(as_pattern(text)?),
            TokenKind::Unclear => {
                let marks = text.bytes().filter(|byte| !byte.is_ascii_alphanumeric()).count();
                group.lasting += LEVEL * marks + as_pattern(text)?;
                group.private_names += text.matches('#').count();
            }
        }
        match self.group {
            Nesting { private_names, .. } if private_names > MOST_NAMES => Err(Limit::PrivateNames),
            it if self.outer.len().max(it.item_levels) > MOST_LEVELS => Err(Limit::Nesting),
            _ => Ok(()),
        }
    }
}

fn add_word(group: &mut Nesting, RoughToken { text, follows, .. }: RoughToken) {
    group.private_names += usize::from(text.starts_with('#'));
    if matches!(text, "if" | "else" | "for" | "while" | "do" | "with") {
        group.lasting += LEVEL;
    } else if is_keyword(text) || text == "of" || follows != End::Operator {
        group.add_level();
    }
}

fn add_operator(group: &mut Nesting, RoughToken { text, follows, before_last, .. }: RoughToken) {
    match text {
        "," | ";" => group.end_item(),
        "|" | "&" | "||" | "&&" => group.item += LINK,
        "+" | "-" | "." if follows == End::Operand => group.item += LINK,
        // Labels, and the arguments of a type. oxc reads types in JavaScript too, to report them.
        ":" if before_last == ":" => group.lasting += LEVEL,
        "<" => group.lasting += LEVEL,
        _ => group.add_level(),
    }
}

/// The cost of `text` if it is a regular expression whose groups all nest.
fn as_pattern(text: &str) -> Result<usize, Limit> {
    let names = text.split("(?<").skip(1).filter(|rest| !rest.starts_with(['=', '!']));
    if names.count() > MOST_NAMES {
        return Err(Limit::GroupNames);
    }
    Ok(PATTERN_LEVEL * text.matches(['(', '[']).count())
}
