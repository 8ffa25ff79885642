use crate::syntax::Syntax;

#[derive(Clone, Copy, Debug, Default)]
pub struct ParseOptions<'o> {
    /// Neither may be empty or hold a NUL.
    pub delimiters: Option<(&'o str, &'o str)>,
    pub decode_newlines: bool,
    pub decode_newlines_in_href: bool,
    /// The switches that are on.
    pub syntax: &'o [Syntax],
    /// A start tag never closes an open element, as `<div>` otherwise does with a `<p>`.
    pub no_implied_end_tags: bool,
    /// Whether expressions may hold TypeScript.
    pub typescript: bool,
}
