// `@vizejs/native`, another native compiler. It writes Vue 3's code, so only the speeds compare.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { CACHE } = require('../../test-support/packages')

const NAME = '@vizejs/native'
const VERSION = '0.859.0'
// npm leaves the binary out on a Node that the package doesn't support, so each Node gets an install of its own.
const DIRECTORY = path.join(CACHE, `vize-${VERSION}-node-${parseInt(process.versions.node)}`)
const PACKAGE = path.join(DIRECTORY, 'node_modules', NAME)

/** Gives `{ compiler }`, or `{ reason }` where it can't be installed or loaded. */
function load() {
  if (!fs.existsSync(PACKAGE)) {
    fs.mkdirSync(DIRECTORY, { recursive: true })
    fs.writeFileSync(path.join(DIRECTORY, 'package.json'), '{}\n')
    const install = `npm install --ignore-scripts --no-audit --no-fund --loglevel=error ${NAME}@${VERSION}`
    const { status } = spawnSync(install, { cwd: DIRECTORY, shell: true, stdio: ['ignore', 'ignore', 'inherit'] })
    if (status !== 0) return { reason: 'npm could not install it' }
  }
  try {
    return { compiler: require(PACKAGE) }
  } catch (error) {
    const { engines } = require(path.join(PACKAGE, 'package.json'))
    const needs = `It asks for Node ${engines.node}, and this is ${process.versions.node}`
    return { reason: `it does not load ("${error.message.split('\n')[0]}"). ${needs}` }
  }
}

module.exports = { NAME, VERSION, load }
