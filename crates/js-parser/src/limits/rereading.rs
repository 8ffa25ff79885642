//! How often oxc may read a token. It takes `f<` for the start of type arguments, and `(a = ` for that of parameters,
//! and goes back if they aren't. One guess inside another doubles the work, as in `f<(a = f<(a = …))`.

use super::limit::Limit;
use super::tokens::{End, RoughToken, TokenKind};

const MOST_READINGS: usize = 64;

/// What a pair of brackets may turn out to hold.
#[derive(Clone, Copy, Default, PartialEq)]
enum Guess {
    #[default]
    None,
    Parameters,
    /// A destructuring pattern among parameters.
    Array,
    Object,
}

/// The guesses that are open in one pair of brackets.
#[derive(Clone, Copy, Default)]
struct OpenGuesses {
    guess: Guess,
    /// How often all of it is read.
    readings: usize,
    /// Each `<` that no `>` has closed yet reads what follows as types.
    angles: usize,
    /// Only after `extends` can a type go on past a `:`.
    has_extends: bool,
    /// Whether a `=` has come, which may start a default value. This and the fields below hold until the next comma.
    in_default: bool,
    has_return_type: bool,
    /// In `a ? (b) : c => d`, the arrow function is first taken to start at `(b)`.
    doubtful_arrows: usize,
}

impl OpenGuesses {
    fn current(&self) -> usize {
        let with_default = match self.guess {
            _ if !self.in_default => self.readings,
            Guess::None => self.readings,
            // oxc remembers where no arrow function starts, but not where no function type does.
            Guess::Parameters => self.readings + 1,
            Guess::Array | Guess::Object => self.readings * 2,
        };
        (with_default + self.doubtful_arrows) * (1 + self.angles)
    }
}

pub struct Rereading {
    typescript: bool,
    group: OpenGuesses,
    outer: Vec<OpenGuesses>,
}

impl Rereading {
    pub fn new(typescript: bool) -> Self {
        let group = OpenGuesses { readings: 1, ..OpenGuesses::default() };
        Self { typescript, group, outer: Vec::new() }
    }

    /// For text whose tokens are not known, inside code that is read so often.
    pub fn at_worst(readings: usize, text: &str) -> Result<usize, Limit> {
        let marks = text.bytes().filter(|byte| b"<=[".contains(byte)).count();
        within_limit(readings << (marks + text.matches("infer").count()).min(8))
    }

    pub fn times_read(&mut self, token: RoughToken) -> Result<usize, Limit> {
        if matches!(token.kind, TokenKind::Close | TokenKind::CloseAndOpen) {
            self.group = self.outer.pop().unwrap_or(self.group);
        }
        match (token.kind, token.text) {
            (TokenKind::Open | TokenKind::CloseAndOpen, _) => self.open(token),
            (TokenKind::Operator, _) => self.operator(token),
            (TokenKind::Word, "extends") => {
                self.group.has_extends = true;
                self.group.readings *= if token.before_last == "infer" { 2 } else { 1 };
            }
            (TokenKind::Unclear, rest) => return Self::at_worst(self.group.current(), rest),
            _ => {}
        }
        within_limit(self.group.current())
    }

    fn open(&mut self, RoughToken { text, follows, last, .. }: RoughToken) {
        let in_pattern = self.group.guess != Guess::None
            && !self.group.in_default
            && matches!(last, "(" | "[" | "{" | "," | ":" | ".");
        let is_key = in_pattern && self.group.guess == Guess::Object && matches!(last, "{" | ",");
        let guess = match text {
            "(" if follows != End::Operand || may_be_keyword(last) => Guess::Parameters,
            "[" if in_pattern && !is_key => Guess::Array,
            "{" if in_pattern => Guess::Object,
            _ => Guess::None,
        };
        let readings = self.group.current() * if is_key { 2 } else { 1 };
        let inner = OpenGuesses { guess, readings, ..OpenGuesses::default() };
        self.outer.push(std::mem::replace(&mut self.group, inner));
    }

    fn operator(&mut self, RoughToken { text, last, .. }: RoughToken) {
        let group = &mut self.group;
        match text {
            "<" if self.typescript => group.angles += 1,
            ">" => group.angles = group.angles.saturating_sub(1),
            "=" => group.in_default = true,
            "=>" if self.typescript && group.has_return_type => group.doubtful_arrows += 1,
            // A comma between type arguments ends nothing.
            "," if group.angles > 0 => {}
            "," | ";" => {
                (group.in_default, group.has_return_type, group.doubtful_arrows) =
                    (false, false, 0);
                group.angles = 0;
            }
            ":" => {
                group.has_return_type |= last == ")";
                group.angles *= usize::from(group.has_extends);
            }
            // No type holds these.
            "&&" | "||" | "==" | "!=" | "<=" | "+" | "*" | "/" | "%" | "^" => group.angles = 0,
            _ => {}
        }
    }
}

/// Whether a word before a `(` may be something else than a function that is called.
fn may_be_keyword(word: &str) -> bool {
    matches!(word, "async" | "as" | "satisfies" | "is" | "keyof" | "readonly" | "unique")
}

fn within_limit(readings: usize) -> Result<usize, Limit> {
    if readings <= MOST_READINGS { Ok(readings) } else { Err(Limit::Guesses) }
}
