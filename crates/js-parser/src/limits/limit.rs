//! Each limit that code can exceed, and its diagnostic.

use vuepeg_base::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Nesting,
    /// Operators, properties, calls or arguments in a row.
    Chain,
    /// Guesses of the parser, each of which it may have to take back.
    Guesses,
    GroupNames,
    PrivateNames,
    /// The parser's memory.
    Size,
}

impl Limit {
    /// The error for a piece that is past it, and that error's subject.
    pub fn error(self) -> (Code, &'static str) {
        let too_complex = |subject| (Code::ExpressionTooComplex, subject);
        match self {
            Self::Nesting => (Code::ExpressionTooDeep, ""),
            Self::Chain => (Code::ExpressionTooLong, ""),
            Self::Guesses => too_complex(
                "64 readings: each `<` may open type arguments, and each `(a =` a list of parameters",
            ),
            Self::GroupNames => too_complex("250 named groups in a regular expression"),
            Self::PrivateNames => too_complex("250 private names in a class"),
            Self::Size => {
                (Code::TemplateTooLarge, "4,000,000 tokens of code that needs a full parse")
            }
        }
    }
}
