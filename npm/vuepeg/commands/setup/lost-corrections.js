// The components that vuepeg corrects, and that go wrong again on Vue's compiler.
const { shown } = require('../../workspace/files.js')
const { appOf, findComponents } = require('../project/components.js')
const { Corrections, modesOf } = require('../project/templates.js')

/** @type {(project: import('./open-project').Project) => string[]} Lines to print. Never throws. */
function describeLostCorrections({ root, apps, installation }) {
  /** @type {string[]} */
  let files
  try {
    files = findComponents([root])
  } catch {
    return []
  }
  const lines = files.flatMap((file) => {
    const app = appOf(file, apps, installation)
    try {
      const reasons = app ? new Corrections(file, modesOf(app), app.vue.version).described() : []
      return reasons.length > 0 ? [`  ${shown(file)}`, ...reasons.map((reason) => `    ${reason}`)] : []
    } catch (error) {
      const [cause] = error.message.split('\n')
      return [`  ${shown(file)} may be one. It could not be read: ${cause}`]
    }
  })
  const advice = '`vuepeg check --corrections` shows how to write each place so that both compilers get it right.'
  if (lines.length === 0) return []
  return ['', "warning: With Vue's compiler, these components go wrong again:", ...lines, advice]
}

module.exports = { describeLostCorrections }
