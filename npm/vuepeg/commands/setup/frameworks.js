// Frameworks that can't work after the switch. `setup` refuses them before it changes anything.
const { shown } = require('../project/shown.js')

/** Each one's name and fault, by the package that drives its builds. */
const UNSUPPORTED = new Map([
  [
    '@dcloudio/vue-cli-plugin-uni',
    {
      framework: 'uni-app',
      reason: "its builds load patched copies of vue-loader and Vue's compiler, whose code vuepeg does not give",
    },
  ],
])

/** @type {(project: Pick<import('./project').Project, 'installation'>) => void} */
function expectSupportedFrameworks({ installation }) {
  // The overrides reach all packages of a workspace, so it does not matter which of them has the framework.
  for (const { name, folder } of installation.all) {
    const found = UNSUPPORTED.get(name)
    if (!found) continue
    throw new Error(
      `vuepeg can't compile for ${found.framework}, which is installed in ${shown(folder)}: ${found.reason}. ` +
        'Nothing was changed.',
    )
  }
}

module.exports = { expectSupportedFrameworks }
