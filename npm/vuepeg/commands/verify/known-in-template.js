// Differences on purpose that can show all over the code. `defuse` rewrites a template without the trigger. If both
// compilers agree on the result, that was the cause. docs/differences.md lists each.

/** @typedef {{ reason: string, before?: string, defuse: (html: string) => string }} Trigger */

const INHERITED = RegExp(`\\b(${Object.getOwnPropertyNames(Object.prototype).join('|')})\\b`, 'g')
const UNUSUAL_SPACE = /[^\S \t\r\n\f]|&(nbsp|ensp|emsp|thinsp|#160|#xa0|#81(9[2-9])|#820[0-2]|#12288|#x3000)\b;?/gi

/** @type {Trigger[]} `before` is the Vue that mended it. */
const KNOWN_IN_TEMPLATE = [
  {
    reason: "Vue's compiler drops the underscores of ` __render__ ` in a text.",
    defuse: (html) => html.replace(/__(render|staticRenderFns)__/g, '$1'),
  },
  {
    reason: "Vue's compiler reads `BigInt` from the component.",
    defuse: (html) => html.replace(/\bBigInt\b/g, 'Number'),
  },
  {
    reason: "Vue's compiler loses the component to a local variable named `_vm` or `_setup`.",
    defuse: (html) => html.replace(/\b_(vm|setup)\b/g, 'local$1'),
  },
  {
    reason: "Vue's compiler takes a name such as `__proto__` or `constructor` for JavaScript's own.",
    defuse: (html) => html.replace(INHERITED, 'my$1'),
  },
  {
    reason: "Vue's compiler splits a URL of a `srcset` at a comma.",
    defuse: (html) =>
      html.replace(/\ssrcset=("[^"]*"|'[^']*')/gi, (urls) => urls.replace(/(?<=\S),(?=[^\s.~@])/g, '-')),
  },
  {
    reason: "Vue's compiler misses the component's variable in `a **= b`.",
    defuse: (html) => html.replace(/\*\*=/g, '*='),
  },
  {
    before: '2.6.13',
    reason: "Before 2.6.13, `whitespace: 'condense'` treats a non-breaking space as a plain one.",
    defuse: (html) => html.replace(UNUSUAL_SPACE, '·'),
  },
  {
    before: '2.6.13',
    reason: "Before 2.6.13, Vue's compiler takes SVG's `<foreignObject>` for a component.",
    defuse: (html) => html.replace(/(?<=<\/?)foreignObject\b/gi, 'g'),
  },
]

module.exports = { KNOWN_IN_TEMPLATE }
