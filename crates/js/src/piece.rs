//! A piece of a template's JavaScript, checked apart from the code around it.

use vuepeg_base::Role;

use crate::validate::{SyntaxError, validate_body};

/// The piece in a statement that asks for its role, and the piece's offset there.
pub(crate) fn in_statement(text: &str, role: Role) -> (String, usize) {
    let (before, after) = match role {
        Role::Expression => ("", ""),
        Role::Statements => ("function(){", "}"),
        Role::Parameters => ("function(", "){}"),
        Role::Arguments => ("0(0,", ""),
        Role::Quoted | Role::Fields => ("\"", "\""),
    };
    (["(", before, text, after, ")"].concat(), 1 + before.len())
}

/// Checks one piece. Commas, spreads and stray brackets can make its verdict differ from that of the whole code.
pub fn validate_piece(text: &str, role: Role, typescript: bool) -> Result<(), SyntaxError> {
    let (statement, offset) = in_statement(text, role);
    validate_body(&statement, typescript).map_err(|error| error.after(offset))
}
