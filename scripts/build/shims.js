// Older tools ignore `exports` in package.json, and look for a file at the subpath itself. This writes those files.
const path = require('path')
const subpaths = require('../../package.json').exports
const { replaceFile, ROOT } = require('./files.js')

const { default: main, module: bundle } = subpaths['./internal/stand-ins']

const SHIMS = {
  // For webpack 4, and jest before 28.
  'runtime.js': `module.exports = require('${subpaths['./runtime'].default}')`,
  'internal/stand-ins/package.json': JSON.stringify({
    main: `../.${main}`,
    module: `../.${bundle}`,
    browser: `../.${bundle}`,
  }),
  // Before 2.15, Nuxt loads its configuration with a `require` that can't parse `?.` either, so Node's own takes over.
  'webpack.js': `module.exports = require('module').createRequire(__filename)('${subpaths['./webpack'].default}')`,
  // For `extends` in an `.eslintrc`, which takes a file.
  'eslintrc.js': `module.exports = require('${subpaths['./eslint'].default}').configs.recommended`,
}

function writeShims() {
  for (const [file, text] of Object.entries(SHIMS)) replaceFile(path.join(ROOT, file), `${text}\n`)
}

module.exports = { writeShims }
