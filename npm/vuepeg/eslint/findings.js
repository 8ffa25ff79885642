// All that `check` finds in a component, and in a template in pug too.
const { checkWith } = require('../check.js')
const { parseComponent } = require('../parse-component.js')

/** @typedef {import('../api').Diagnostic} Diagnostic */

/** @type {(result: import('../api').CheckResult) => Diagnostic[]} */
const all = ({ errors, warnings, tips }) => [...errors, ...warnings, ...tips]

/** @type {(source: string, options: import('../api').CheckOptions & { filename: string }) => Diagnostic[]} */
function findInComponent(source, options) {
  const inFile = all(checkWith(source, options))
  const tip = inFile.find(({ code }) => code === 'template-not-html')
  if (!tip || !/^(pug|jade)$/i.test(parseComponent(source).template?.lang ?? '')) return inFile

  const { PugTemplate } = require('./pug.js')
  const others = inFile.filter((it) => it !== tip)
  let template
  try {
    template = new PugTemplate(source, options.filename)
  } catch (error) {
    const { msg, message } = /** @type {Error & { msg?: string }} */ (error)
    return [...others, { ...tip, msg: 'The template is in pug, which fails on it:', help: msg ?? message }]
  }
  return [...others, ...all(checkWith(source, options, template.html)).map((it) => template.inFile(it))]
}

module.exports = { findInComponent }
