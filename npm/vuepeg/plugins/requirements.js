// What the plugins need of a project, and what they say if it is missing.
const fs = require('fs')
const path = require('path')
const { isAtLeast } = require('../project/compilers.js')

/** The plugins rely on how these hand a template to the compiler. Each is known from one version until another. */
const KNOWN_VERSIONS = new Map([
  ['vue-loader', ['15.0', '15.12']],
  ['@vitejs/plugin-vue2', ['1.1', '2.4']],
  ['vite-plugin-vue2', ['1.9', '2.1']],
])

/** @type {(message: string) => Error} The stack would only bury the message. */
const problem = (message) => Object.assign(new Error(`vuepeg: ${message}`), { hideStack: true })

/** @type {(file: string) => string | undefined} Of the package that holds `file`. */
function versionAt(file) {
  const folder = path.dirname(file)
  const manifest = path.join(folder, 'package.json')
  const version = fs.existsSync(manifest) ? require(manifest).version : undefined
  return version ?? (folder === file ? undefined : versionAt(folder))
}

/** @type {(name: string, file: string) => Error | undefined} `file` is one of that package's. */
function versionProblem(name, file) {
  const [first, end] = KNOWN_VERSIONS.get(name) ?? []
  const version = versionAt(file) ?? 'of no version'
  if (isAtLeast(version, first) && !isAtLeast(version, end)) return undefined
  return problem(
    `the plugin knows ${name} from ${first} and before ${end}, but the build uses ${name} ${version}. ` +
      "Install one of those, or take vuepeg's plugin out of the configuration.",
  )
}

const notSwitched = () =>
  problem(
    'the plugin is in the configuration, but another compiler compiled this template. Run `npx vuepeg setup`, ' +
      "and remove any `compiler` option. Or take vuepeg's plugin out.",
  )

const addedTwice = () => problem('the plugin is in the configuration twice. Keep one, and give it all the options.')

module.exports = { addedTwice, notSwitched, problem, versionProblem }
