// uni-app can't work after the switch, so `setup` refuses it before it changes anything.
const { shown } = require('../../workspace/files.js')

/** @type {(project: Pick<import('./open-project').Project, 'installation'>) => void} */
function expectSupportedFrameworks({ installation }) {
  // The overrides reach all packages of a workspace, so it does not matter which of them has the framework.
  const uniApp = installation.all.find(({ name }) => name === '@dcloudio/vue-cli-plugin-uni')
  if (!uniApp) return
  throw new Error(
    `vuepeg can't compile for uni-app, which is installed in ${shown(uniApp.folder)}: its builds load patched copies ` +
      "of vue-loader and Vue's compiler, whose code vuepeg does not give. Nothing was changed.",
  )
}

module.exports = { expectSupportedFrameworks }
