// Turns pug and other template languages into HTML.
const path = require('path')
const { optionalObject } = require('./arguments.js')
const { resolveFrom } = require('./resolve.js')
const consolidate = /** @type {Record<string, any>} */ (require('@vue/consolidate'))

/**
 * Throws what the engine throws, and if it is not installed.
 * @param {string} source
 * @param {string} language
 * @param {string} filename
 * @param {object | undefined} options
 * @returns {string | undefined} Nothing, if the language is unknown.
 */
function preprocess(source, language, filename, options) {
  optionalObject(options, 'options.preprocessOptions')
  const preprocessor = Object.keys(consolidate).includes(language) && consolidate[language]
  if (typeof preprocessor.render !== 'function') return undefined
  // The engine is the project's package, which may be out of this package's reach.
  const engine = !consolidate.requires[language] && resolveFrom(language, [path.dirname(filename), process.cwd()])
  if (engine) consolidate.requires[language] = require(engine)

  /** @type {{ error: unknown, html?: string }} */
  let outcome = { error: new Error(`vuepeg: ${filename} needs a synchronous "${language}" engine. Is it installed?`) }
  /** @type {(error: unknown, html: string) => void} */
  const done = (error, html) => void (outcome = { error, html })
  // As in webpack and Vite. Otherwise pug gives a bare attribute, such as `v-else` or `#head`, its name as its value.
  const defaults = language === 'pug' || language === 'jade' ? { filename, doctype: 'html' } : { filename }
  // A missing engine never calls back, and rejects the promise instead.
  preprocessor.render(source, { ...defaults, ...options }, done)?.catch(() => {})
  if (outcome.error) throw outcome.error
  return outcome.html
}

module.exports = { preprocess }
