// Reads compiler options as Vue's compiler does. Data becomes JSON for Rust, and hooks start a session.
const { expectObject, expectOneOf, expectString, expectStrings, optionsArgument, reject } = require('./arguments.js')
const { spellingCheck } = require('./misspelled-options.js')
// Generated from crates/vuepeg/src/options.rs.
const OPTIONS = require('./options.json')

/** @typedef {Record<string, any>} Options */
/** @typedef {(value: any, name: string) => unknown} Reader */

/** Vue asks for these by name, so they count even where a `for...in` loop misses them. */
const READ_BY_NAME = ['modules', 'directives', 'outputSourceRange']

/**
 * A plain copy of the options that Vue would see, inherited ones too. Each getter runs once.
 * @param {unknown} options
 * @returns {Options | undefined}
 */
function copyOptions(options) {
  const given = optionsArgument(options)
  if (!given) return undefined
  /** @type {Options} */
  const copy = {}
  for (const key in given) copy[key] = given[key]
  for (const key of READ_BY_NAME) if (!(key in copy) && key in given) copy[key] = given[key]
  return copy
}

/** @type {Reader} Vue looks each name up, so hidden and inherited ones count. `__isScriptSetup` is hidden. */
function readBindings(value) {
  const bindings = expectObject(value, 'options.bindings')
  if (bindings.__isScriptSetup === false) return undefined
  const kinds = Object.create(null)
  for (let owner = bindings; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      const kind = bindings[key]
      // As a class's `constructor`, or all that an object from jest's sandbox inherits.
      const isBuiltIn = key in Object.prototype && typeof kind !== 'string'
      if (kind && !isBuiltIn && key !== '__isScriptSetup') kinds[key] = expectString(kind, `options.bindings.${key}`)
    }
  }
  return kinds
}

/** @type {Reader} */
function readDelimiters(value, name) {
  const pair = Array.isArray(value) ? [value[0], value[1]] : []
  const isUsable = pair.length > 0 && pair.every((item) => typeof item === 'string' && item && !item.includes('\0'))
  return isUsable ? pair : reject(name, 'two strings, neither empty nor holding NUL', value)
}

/** @type {(value: unknown) => boolean} */
const unlessFalse = (value) => value !== false

/** @type {(read: Reader) => Reader} As in `scopeId: isScoped && id`, where a falsy value means none. */
const ifTruthy = (read) => (value, name) => (value ? read(value, name) : undefined)

/** @type {Record<string, Reader>} For the options whose default doesn't tell how Vue reads them. */
const SPECIAL_READERS = {
  bindings: ifTruthy(readBindings),
  delimiters: ifTruthy(readDelimiters),
  optimize: (value) => (value && typeof value === 'string' ? value : unlessFalse(value)),
  preserveWhitespace: unlessFalse,
}

/** @type {(option: { default: unknown, choices?: string[] }) => Reader} Flags are as loose as in Vue's compiler. */
function readerOf(option) {
  if (option.choices) return ifTruthy(expectOneOf(...option.choices))
  if (typeof option.default === 'boolean') return Boolean
  return ifTruthy(Array.isArray(option.default) ? expectStrings : expectString)
}

const READERS = new Map(Object.entries(OPTIONS).map(([name, it]) => [name, SPECIAL_READERS[name] ?? readerOf(it)]))

/** Those of `OPTIONS` that Vue's compiler has too. */
const VUE_OPTIONS = `bindings comments delimiters expectHTML outputSourceRange preserveWhitespace scopeId
  shouldDecodeNewlines shouldDecodeNewlinesForHref whitespace`.split(/\s+/)
const expectNoMisspelling = spellingCheck([...READERS.keys()].filter((name) => !VUE_OPTIONS.includes(name)))

/**
 * @param {Options | undefined} options From `copyOptions`.
 * @param {string} [name] What the caller calls the options.
 * @returns {string | undefined} Nothing, where all options have their defaults.
 */
function encodeOptions(options, name = 'options') {
  /** @type {Options | undefined} */
  let known
  for (const key in options) {
    if (options[key] == null) continue
    const read = READERS.get(key)
    if (!read) expectNoMisspelling(key, name)
    const value = read?.(options[key], `${name}.${key}`)
    if (value === undefined) continue
    known = known ?? {}
    known[key] = value
  }
  return known && JSON.stringify(known)
}

/** With these, a platform other than the web would replace Vue's knowledge of tags. */
const PLATFORM_HOOKS = ['isReservedTag', 'isUnaryTag', 'isPreTag', 'canBeLeftOpenTag', 'getTagNamespace']

/** @type {(options: Options) => boolean} */
const hasHooks = (options) =>
  (Array.isArray(options.modules) ? options.modules.some(Boolean) : Boolean(options.modules)) ||
  Boolean(options.directives) ||
  Boolean(options.mustUseProp) ||
  options.staticKeys != null ||
  PLATFORM_HOOKS.some((name) => options[name])

/**
 * @param {Options | undefined} options From `copyOptions`.
 * @param {boolean} ssr
 * @param {string} [filename] Hooks find it among the options.
 * @returns {import('../hooks/session').Session | undefined} Nothing, if there are no hooks.
 */
function startHooks(options, ssr, filename) {
  if (!options || !hasHooks(options)) return undefined
  const { Session } = require('../hooks/session.js')
  return new Session(options, { ssr, filename, refused: PLATFORM_HOOKS.filter((name) => options[name]) })
}

module.exports = { copyOptions, encodeOptions, startHooks }
