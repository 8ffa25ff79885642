//! The kinds of JavaScript that a template holds.

/// What some JavaScript must be, for the code around it to mean what the generator intends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One expression, without a comma operator.
    Expression,
    /// The body of a function of `$event` or `$$v`.
    Statements,
    /// What stands between a function's parentheses.
    Parameters,
    /// The later arguments of a filter, with the closing parenthesis.
    Arguments,
    /// A name between quotes, which holds a quote, a backslash or a control character.
    Quoted,
    /// Fields of an object, from a hook. Only the whole code tells whether they are valid.
    Fields,
}

/// What a handler is taken for. Vue goes by its looks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandlerShape {
    MethodPath,
    Function,
    Call,
    Statements,
    /// A path that Vue takes for statements, such as `form?.save`. It is looked up when the event comes.
    LatePath,
}
