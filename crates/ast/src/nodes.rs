use vuepeg_base::{HandlerShape, Snippet, Span};

/// A struct that may gain fields in a release. The parser is another crate, so it needs a `new`.
macro_rules! node {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        #[non_exhaustive]
        pub struct $name<'a> { $($(#[$field_doc])* pub $field: $kind,)* }

        impl<'a> $name<'a> {
            #[doc(hidden)]
            #[inline]
            #[allow(clippy::too_many_arguments)]
            pub fn new($($field: $kind),*) -> Self {
                Self { $($field),* }
            }
        }
    };
}

/// A child of an element, or of the template itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Node<'a> {
    /// `<p>…</p>`
    Element(&'a Element<'a>),
    /// Text up to the next tag or interpolation.
    Text(Snippet<'a>),
    /// `{{ … }}`
    Interpolation(Interpolation<'a>),
    /// `<!-- … -->`
    Comment(Comment<'a>),
}

impl Node<'_> {
    /// All of the node.
    pub fn span(&self) -> Span {
        match self {
            Node::Element(element) => element.span,
            Node::Text(text) => text.span,
            Node::Interpolation(interpolation) => interpolation.span,
            Node::Comment(comment) => comment.span,
        }
    }
}

node! {
    /// An element or a component.
    Element {
        /// In the letter case that it was written in.
        name: Snippet<'a>,
        /// Directives too, in the order of the source.
        attributes: &'a [Attribute<'a>],
        /// In the order of the source.
        children: &'a [Node<'a>],
        /// From `<` to `>`.
        start_tag: Span,
        /// From the start tag to the end tag, or to where Vue takes the element to end.
        span: Span,
    }
}

node! {
    /// `name="value"`, whether or not it is a directive.
    Attribute {
        /// The whole name, such as `@click.stop`.
        name: Snippet<'a>,
        /// Without its quotes. `None` if there is no `=`.
        value: Option<Snippet<'a>>,
        /// Its parts, if it is a directive. Under `v-pre`, none is.
        directive: Option<&'a Directive<'a>>,
        /// The name and the value.
        span: Span,
    }
}

node! {
    /// `v-name:argument.modifier="expression"`, or a shorthand for it.
    Directive {
        /// Which of the directives with a syntax of their own it is, if any.
        kind: DirectiveKind,
        /// Without `v-`. For `:`, `@` and `#` it is `bind`, `on` and `slot`.
        name: &'a str,
        /// Whether it was written with `:`, `@` or `#`.
        is_shorthand: bool,
        /// What follows the colon or the shorthand.
        argument: Option<Argument<'a>>,
        /// Without their dots, in the order of the source. To Vue, `#a.b` has none.
        modifiers: &'a [Snippet<'a>],
        /// `None` if the attribute has no value. For `v-for` it is the whole of `item in list`.
        expression: Option<Expression<'a>>,
        /// The whole attribute.
        span: Span,
        #[doc(hidden)]
        has_invalid_name: bool,
        #[doc(hidden)]
        handler_shape: HandlerShape,
    }
}

/// The directives that have a shorthand, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DirectiveKind {
    /// `v-bind:name` or `:name`
    Bind,
    /// `v-on:event` or `@event`
    On,
    /// `v-slot`, `v-slot:name` or `#name`
    Slot,
    /// Any other, and `v-bind` or `v-on` without an argument.
    Other,
}

node! {
    /// The `title` of `:title`, or the `key` of `:[key]`.
    Argument {
        /// Without the brackets.
        name: Snippet<'a>,
        /// Whether it stands in brackets, and so is JavaScript.
        is_dynamic: bool,
    }
}

node! {
    /// JavaScript, which has not been checked.
    Expression {
        /// All of it, filters too, without white space around it.
        code: Snippet<'a>,
        /// Its parts, if it has filters. Only an interpolation or a `v-bind:name` can.
        pipeline: Option<&'a Pipeline<'a>>,
        #[doc(hidden)]
        has_other_pipes_in_vue: bool,
    }
}

node! {
    /// `input | filter | filter(argument)`
    Pipeline {
        /// What stands before the first `|`.
        input: Snippet<'a>,
        /// At least one, in the order in which they run.
        filters: &'a [Filter<'a>],
    }
}

node! {
    /// `name` or `name(arguments)`
    Filter {
        /// What stands before the `(`.
        name: Snippet<'a>,
        /// What follows the `(`, with the closing `)`, which may be missing. `None` without arguments.
        arguments: Option<Snippet<'a>>,
        /// The name and the arguments.
        span: Span,
    }
}

node! {
    /// An expression between `{{` and `}}`, or between the delimiters of the options.
    Interpolation {
        /// What stands between the delimiters.
        expression: Expression<'a>,
        /// With the delimiters.
        span: Span,
    }
}

node! {
    /// An HTML comment. A conditional comment, `<![…]>`, makes no node.
    Comment {
        /// What stands between `<!--` and `-->`.
        text: Snippet<'a>,
        /// The whole comment.
        span: Span,
    }
}

impl<'a> Directive<'a> {
    /// The argument, if it is written out and has no modifiers: the `key` of `:key`.
    #[doc(hidden)]
    #[inline]
    pub fn static_argument(&self) -> Option<&'a str> {
        let argument = self.argument.as_ref()?;
        (!argument.is_dynamic && self.modifiers.is_empty()).then_some(argument.name.text)
    }
}
