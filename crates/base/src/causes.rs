//! Words for the cases in which a code's own message would mislead. The code stays the same.

use crate::catalogue::Code;

/// What a diagnostic says. A [`Code`] has words of its own, and the constants here have others.
#[derive(Clone, Copy, PartialEq)]
pub struct Cause {
    pub code: Code,
    /// A `{}` in it stands for the subject of the report.
    pub message: &'static str,
    pub help: &'static str,
}

impl From<Code> for Cause {
    fn from(code: Code) -> Self {
        Self { code, message: code.message(), help: code.fix() }
    }
}

impl Cause {
    pub const BLOCK_CLOSES_ROOT: Self = Self {
        code: Code::SeveralRoots,
        message: "<{}> can't stand in a <p>, so it closes the root, and it and what follows are dropped.",
        help: "Use a <div> in place of the <p>.",
    };

    pub const ASYNC_HANDLER_INVALID: Self = Self {
        code: Code::InvalidHandler,
        message: "Vue does not know an `async` function as a handler, and takes it for a statement.",
        help: "Move it to a method, which may be `async`.",
    };

    pub const ASYNC_HANDLER_UNCALLED: Self = Self {
        code: Code::HandlerNeverCalled,
        message: "Vue does not know an `async` function as a handler, and never calls it.",
        ..Self::ASYNC_HANDLER_INVALID
    };

    pub const NOT_REACTIVE: Self = Self {
        code: Code::UndefinedName,
        message: "The component does not declare `{}`, so assigning to it does not update the page.",
        help: "Declare it in `data`.",
    };

    pub const BROWSER_GLOBAL: Self = Self {
        code: Code::UndefinedName,
        message: "The component has no `{}`, and a template can't see the global of that name.",
        help: "Use it in a method or a computed property.",
    };

    pub const NOT_IN_CONTEXT: Self = Self {
        code: Code::UndefinedName,
        message: "The context of a functional template has no `{}`.",
        help: "Read a prop from `props`, and a method from `$options.methods`.",
    };
}
