// Tells whether options hold hooks, without loading what runs them.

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
 * @returns {{ made: T, ast: import('../api').ASTElement | undefined } | undefined} Nothing, if there are no hooks.
 */
const runIfHooked = (options, ssr, compile) =>
  hasHooks(options) ? require('./session').runWithHooks(options, ssr, compile) : undefined

module.exports = { PLATFORM_HOOKS, runIfHooked }
