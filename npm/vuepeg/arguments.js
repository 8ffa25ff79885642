// Checks arguments, and reads compiler options: data becomes JSON for the addon, and hooks start a session.

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 * @returns {never}
 */
function reject(name, expected, value) {
  const given = require('node:util').inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 40 })
  throw new TypeError(`vuepeg: \`${name}\` must be ${expected}, not ${given}`)
}

/** @type {(value: unknown, name: string) => string} */
const expectString = (value, name) => (typeof value === 'string' ? value : reject(name, 'a string', value))

/** @type {(value: unknown, name: string) => object} */
const expectObject = (value, name) =>
  typeof value === 'object' && value && !Array.isArray(value) ? value : reject(name, 'an object', value)

/** @type {(value: unknown, name: string) => string[]} */
const expectStrings = (value, name) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string')
    ? value
    : reject(name, 'an array of strings', value)

/** @type {(...choices: unknown[]) => (value: unknown, name: string) => unknown} */
const expectOneOf =
  (...choices) =>
  (value, name) =>
    choices.includes(value) ? value : reject(name, choices.map((choice) => JSON.stringify(choice)).join(' or '), value)

/** @type {(value: unknown, name: string) => string[]} */
function expectDelimiters(value, name) {
  const pair = expectStrings(value, name)
  const isUsable = pair.length === 2 && pair.every((delimiter) => delimiter && !delimiter.includes('\0'))
  return isUsable ? pair : reject(name, 'two strings, neither empty nor holding NUL', value)
}

/** @type {(value: unknown) => boolean} */
const unlessFalse = (value) => value !== false

/**
 * How each option that the addon knows is read. Flags are as loose as in Vue's compiler.
 * @type {Map<string, (value: unknown, name: string) => unknown>}
 */
const OPTIONS = new Map(
  Object.entries({
    bindings: expectObject,
    comments: Boolean,
    delimiters: expectDelimiters,
    optimize: (/** @type {unknown} */ value) => (typeof value === 'string' ? value : unlessFalse(value)),
    outputSourceRange: Boolean,
    preserveWhitespace: unlessFalse,
    skipUnchangedChildren: Boolean,
    scopeId: expectString,
    shouldDecodeNewlines: Boolean,
    shouldDecodeNewlinesForHref: Boolean,
    stripAttributes: expectStrings,
    syntax: expectStrings,
    target: expectOneOf('2.7', '2.6', '2.6.12'),
    whitespace: expectOneOf('preserve', 'condense'),
  }),
)

/**
 * @param {unknown} options
 * @param {string} [name] What the caller calls the options.
 * @returns {string | undefined} Nothing, where all options have their defaults.
 */
function encodeOptions(options, name = 'options') {
  if (options == null) return undefined
  const given = /** @type {Record<string, unknown>} */ (expectObject(options, name))
  /** @type {Record<string, unknown> | undefined} */
  let known
  for (const key in given) {
    const read = OPTIONS.get(key)
    if (read && given[key] != null) (known ??= {})[key] = read(given[key], `${name}.${key}`)
  }
  return known && JSON.stringify(known)
}

/** @typedef {Record<string, any>} Options */

/** With these, a platform other than the web would replace Vue's knowledge of tags. */
const PLATFORM_HOOKS = ['isReservedTag', 'isUnaryTag', 'isPreTag', 'canBeLeftOpenTag', 'mustUseProp', 'getTagNamespace']

/** @type {(options: Options | null | undefined) => options is Options} */
const hasHooks = (options) =>
  options != null &&
  ((options.modules != null && options.modules.length !== 0) ||
    options.directives != null ||
    options.staticKeys != null ||
    PLATFORM_HOOKS.some((name) => options[name]))

/**
 * @template T
 * @param {Options | null | undefined} options
 * @param {boolean} ssr
 * @param {() => T} compile Calls the addon once.
 * @param {string} [filename] Hooks find it among the options.
 * @returns {{ made: T, ast: import('./api').ASTElement | undefined } | undefined} Nothing, if there are no hooks.
 */
const runIfHooked = (options, ssr, compile, filename) =>
  hasHooks(options) ? require('./hooks/session.js').runWithHooks(options, ssr, compile, filename) : undefined

module.exports = {
  PLATFORM_HOOKS,
  encodeOptions,
  expectObject,
  expectOneOf,
  expectString,
  expectStrings,
  reject,
  runIfHooked,
}
