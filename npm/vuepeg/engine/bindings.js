// The functions of crates/bindings, on whichever engine has loaded.
const engine = require('./index.js')

/** @typedef {import('./types').HookSession} HookSession */
/** @typedef {string | undefined} Json Nothing, for the defaults. */

/** @type {(...request: import('./types').Request<HookSession>) => any} */
const call = engine.call

/** @type {(text: string & { isWellFormed?: () => boolean }) => number} Its offset, or -1. */
const findLoneSurrogate = (text) => (text.isWellFormed?.() ? -1 : text.search(/[\ud800-\udfff]/u))

/** @type {typeof call} For a template. Rust gets U+FFFD for a lone surrogate, so it has to be told to refuse it. */
function callOnSource(name, source, options, ssr, details, session) {
  const loneSurrogate = findLoneSurrogate(source)
  if (loneSurrogate >= 0) options = JSON.stringify({ ...JSON.parse(options ?? '{}'), loneSurrogate })
  const reply = call(name, source, options, ssr, details, session)
  session?.rethrow()
  return reply
}

/** @type {(text: string) => string} For what does not end up in code, such as a path. */
const wellFormed = (text) => text.replace(/[\ud800-\udfff]/gu, '\ufffd')

/** @type {(texts: string[]) => string} */
const encodeList = (texts) => JSON.stringify(texts.map(wellFormed))

module.exports = {
  encodeList,
  findLoneSurrogate,

  /** @type {(template: string, options: Json, ssr: boolean, session?: HookSession) => string | string[]} */
  compile: (template, options, ssr, session) => callOnSource('compile', template, options, ssr, undefined, session),

  /** @type {(text: string, options: Json, ssr: boolean, module: Json, session?: HookSession) => string | string[]} */
  compileModule: (text, options, ssr, module, session) =>
    callOnSource('compileModule', text, options, ssr, module, session),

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
   * @param {HookSession} [session]
   * @returns {string[]}
   */
  check(source, options, ssr, { path, html, globals }, session) {
    const details = { path: path && wellFormed(path), html: html && wellFormed(html), globals }
    return callOnSource('check', source, options, ssr, JSON.stringify(details), session)
  },

  /** @type {() => [code: string, severities: string[], advice: string][]} */
  catalogue: () => call('catalogue', '').map(JSON.parse),

  /** @type {(template: string, options: Json, ssr: boolean, module: Json) => import('../api/types').Diagnostic[]} */
  corrections: (template, options, ssr, module) => JSON.parse(call('corrections', template, options, ssr, module)),

  /** @type {(bodies: string[], options: Json, module: Json) => string | string[]} */
  declarationsOf: (bodies, options, module) => call('declarationsOf', encodeList(bodies), options, false, module),

  /** @type {(tag: string, name: string, code: string, assetUrls: Json) => string | null} */
  assetCode: (tag, name, code, assetUrls) =>
    JSON.parse(call('assetCode', encodeList([tag, name, code]), undefined, false, assetUrls)),

  /** @type {(args: string[]) => number} Gives the exit status. */
  runCommand: (args) => JSON.parse(call('runCommand', '', undefined, false, encodeList(args))),
}
