// All that `check` finds in a component, and in a template in pug too.
const { check } = require('../api/check.js')
const { parseComponent } = require('../api/parse-component.js')

/** @typedef {import('../api/types').CheckResult} CheckResult */

const KINDS = /** @type {const} */ (['errors', 'warnings', 'tips', 'corrections'])

/** @type {(source: string, options: import('../api/types').CheckOptions & { filename: string }) => CheckResult} */
function findInComponent(source, options) {
  const inFile = check(source, options)
  const tip = inFile.tips.find(({ code }) => code === 'template-not-html')
  if (!tip || !/^(pug|jade)$/i.test(parseComponent(source).template?.lang ?? '')) return inFile

  const { htmlOf, moverIntoFile } = require('./pug.js')
  const others = { ...inFile, tips: inFile.tips.filter((it) => it !== tip) }
  let html
  try {
    html = htmlOf(source, options.filename)
  } catch (error) {
    others.tips.push({ ...tip, msg: 'The template is in pug, which fails on it:', help: error.msg ?? error.message })
    return others
  }
  const inHtml = check(source, options, html)
  const moveIntoFile = moverIntoFile(source, options.filename, html)
  for (const kind of KINDS) others[kind] = [...others[kind], ...inHtml[kind].map(moveIntoFile)]
  return others
}

module.exports = { findInComponent }
