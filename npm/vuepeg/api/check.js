const rust = require('../engine/bindings.js')
const { expectString } = require('./arguments.js')
const { copyOptions, encodeOptions, runIfHooked } = require('./compiler-options.js')

/**
 * Finding what a project gives every component takes a search of its files. The result is kept for so many times as
 * long as the search took. So checking a whole project stays linear, and an editor sees a change within moments.
 */
const LIFETIME = 10
const NONE = '[]'
let kept = { globals: NONE, until: 0 }

/**
 * @param {string} source
 * @param {import('./types').CheckOptions | undefined} given
 * @param {string} [html] What the template comes to, if it is in another language. Positions then refer to this.
 * @returns {import('./types').CheckResult}
 */
function checkWith(source, given, html) {
  expectString(source, 'source')
  const options = copyOptions(given)
  const ssr = Boolean(given?.ssr)
  const encodedOptions = encodeOptions(options)
  const filename = expectString(given?.filename || '', 'options.filename')
  const path = filename.toLowerCase().endsWith('.vue') ? filename : undefined
  const start = Date.now()
  const known = start < kept.until ? kept.globals : NONE
  const find = () => rust.check(source, encodedOptions, ssr, { path, html, globals: JSON.parse(known) })
  const [report, globals] = runIfHooked(options, ssr, find)?.made ?? find()
  if (globals.length > known.length) {
    const end = Date.now()
    kept = { globals, until: Math.max(known === NONE ? 0 : kept.until, end) + LIFETIME * (end - start) }
  }
  return JSON.parse(report)
}

/** @type {typeof import('./types').check} */
const check = (source, options) => checkWith(source, options)

/** For a caller that knows of a change to the project's files. */
function forgetGlobals() {
  kept = { globals: NONE, until: 0 }
}

module.exports = { check, checkWith, forgetGlobals }
