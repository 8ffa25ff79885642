// The functions of crates/bindings, on whichever engine has loaded.
const engine = require('./index.js')

/** @typedef {import('./types').Hooks} Hooks */
/** @typedef {string | undefined} Json Nothing, for the defaults. */

/** @type {Hooks | undefined} For the next call. */
let lent

/** @type {(name: string, text: string, options?: Json, ssr?: boolean, details?: Json) => any} */
function call(name, text, options, ssr, details) {
  const hooks = lent
  lent = undefined
  return engine.call(name, text, options, ssr, details, hooks)
}

/** @type {(text: string & { isWellFormed?: () => boolean }) => number} Its offset, or -1. */
const findLoneSurrogate = (text) => (text.isWellFormed?.() ? -1 : text.search(/[\ud800-\udfff]/u))

/** @type {typeof call} For a template. Rust gets U+FFFD for a lone surrogate, so it has to be told to refuse it. */
function callOnSource(name, source, options, ssr, details) {
  const loneSurrogate = findLoneSurrogate(source)
  const told = loneSurrogate < 0 ? options : JSON.stringify({ ...JSON.parse(options ?? '{}'), loneSurrogate })
  return call(name, source, told, ssr, details)
}

/** @type {(text: string) => string} For what does not end up in code, such as a path. */
const wellFormed = (text) => text.replace(/[\ud800-\udfff]/gu, '\ufffd')

/** @type {(texts: string[]) => string} */
const list = (texts) => JSON.stringify(texts.map(wellFormed))

module.exports = {
  findLoneSurrogate,

  /** @type {(template: string, options: Json, ssr: boolean) => string | string[]} */
  compile: (template, options, ssr) => callOnSource('compile', template, options, ssr),

  /** @type {(template: string, options: Json, ssr: boolean, module: Json) => string | string[]} */
  compileModule: (template, options, ssr, module) => callOnSource('compileModule', template, options, ssr, module),

  /** @type {(source: string, deindent: boolean | null) => any} */
  splitComponent: (source, deindent) => JSON.parse(call('splitComponent', source, undefined, false, String(deindent))),

  /** @type {(template: string, options: Json, ssr: boolean) => any} */
  ast: (template, options, ssr) => JSON.parse(callOnSource('ast', template, options, ssr)),

  /** @type {(template: string, options: Json) => string[]} */
  namesUsed: (template, options) => JSON.parse(call('namesUsed', template, options)),

  /**
   * @param {string} source
   * @param {Json} options
   * @param {boolean} ssr
   * @param {{ path?: string, html?: string, globals: object[] }} details
   * @returns {string[]}
   */
  check(source, options, ssr, { path, html, globals }) {
    const details = { path: path && wellFormed(path), html: html && wellFormed(html), globals }
    return callOnSource('check', source, options, ssr, JSON.stringify(details))
  },

  /** @type {() => [code: string, severities: string[], advice: string][]} */
  catalogue: () => call('catalogue', '').map(JSON.parse),

  /** @type {(template: string, options: Json, ssr: boolean, module: Json) => import('../api/types').Diagnostic[]} */
  corrections: (template, options, ssr, module) => JSON.parse(call('corrections', template, options, ssr, module)),

  /** @type {(bodies: string[], options: Json, module: Json) => string | string[]} */
  declarationsOf: (bodies, options, module) => call('declarationsOf', list(bodies), options, false, module),

  /** @type {(tag: string, name: string, code: string, assetUrls: Json) => string | null} */
  assetCode: (tag, name, code, assetUrls) =>
    JSON.parse(call('assetCode', list([tag, name, code]), undefined, false, assetUrls)),

  /** @type {(args: string[]) => number} Gives the exit status. */
  runCommand: (args) => JSON.parse(call('runCommand', '', undefined, false, list(args))),

  /**
   * Runs `work`, whose first compilation sends its messages for the `wanted` hooks to `answer`.
   * @type {<T>(answer: Hooks[1], wanted: string[], work: () => T) => T}
   */
  withHooks(answer, wanted, work) {
    lent = [list(wanted), answer]
    try {
      return work()
    } finally {
      lent = undefined
    }
  },
}
