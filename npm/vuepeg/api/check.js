const rust = require('../engine/bindings.js')
const { expectString } = require('./arguments.js')
const { copyOptions, encodeOptions, startHooks } = require('./compiler-options.js')

/**
 * Finding a project's global components, directives and filters takes a search of its files. The result is cached for
 * this many times as long as the search took. So checking a whole project stays linear, and editors soon see an edit.
 */
const LIFETIME = 10
const NONE = '[]'
let cache = { globals: NONE, until: 0 }

/**
 * @param {string} source
 * @param {import('./types').CheckOptions | undefined} given
 * @param {string} [html] The template as HTML, if it is in another language. Positions then refer to this.
 * @returns {import('./types').CheckResult}
 */
function check(source, given, html) {
  expectString(source, 'source')
  const options = copyOptions(given)
  const ssr = Boolean(given?.ssr)
  const encodedOptions = encodeOptions(options)
  const filename = expectString(given?.filename || '', 'options.filename')
  const path = filename.toLowerCase().endsWith('.vue') ? filename : undefined
  const start = Date.now()
  const known = start < cache.until ? cache.globals : NONE
  const details = { path, html, globals: JSON.parse(known) }
  const [report, globals] = rust.check(source, encodedOptions, ssr, details, startHooks(options, ssr))
  if (globals.length > known.length) {
    const end = Date.now()
    cache = { globals, until: Math.max(known === NONE ? 0 : cache.until, end) + LIFETIME * (end - start) }
  }
  return JSON.parse(report)
}

/** For a caller that knows of a change to the project's files. */
function forgetGlobals() {
  cache = { globals: NONE, until: 0 }
}

module.exports = { check, forgetGlobals }
