//! A piece of a template's JavaScript, checked apart from the code around it.

use crate::validate::{SyntaxError, validate_body};

/// What a piece must be for the code around it to mean what the generator intends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// One expression, without a comma operator.
    Expression,
    /// The body of a function.
    Statements,
    /// What stands between a function's parentheses.
    Parameters,
    /// The later arguments of a call, with its closing parenthesis.
    Arguments,
    /// Text between quotes, with nothing escaped.
    Quoted,
}

impl Role {
    /// What to put before and after the piece to make an expression of it.
    pub(crate) fn wrapper(self) -> (&'static str, &'static str) {
        match self {
            Role::Expression => ("", ""),
            Role::Statements => ("function(){", "}"),
            Role::Parameters => ("function(", "){}"),
            Role::Arguments => ("0(0,", ""),
            Role::Quoted => ("\"", "\""),
        }
    }

    /// The piece in a statement, and the piece's offset there.
    pub(crate) fn statement(self, text: &str) -> (String, usize) {
        let (before, after) = self.wrapper();
        (["(", before, text, after, ")"].concat(), 1 + before.len())
    }
}

/// Checks one piece. Commas, spreads and stray brackets can make its verdict differ from that of the whole code.
pub fn validate_piece(text: &str, role: Role, typescript: bool) -> Result<(), SyntaxError> {
    let (statement, offset) = role.statement(text);
    validate_body(&statement, typescript).map_err(|error| error.after(offset))
}
