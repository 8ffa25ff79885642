// What the plugins need of a project, and what they say if it is missing.
const { isInRange } = require('../workspace/versions.js')

/** The plugins rely on how these hand a template to the compiler. Each is known from one version until another. */
const KNOWN_VERSIONS = new Map([
  ['vue-loader', ['15.0', '15.12']],
  ['@rspack/core', ['1.0', '3.0']],
  ['@vitejs/plugin-vue2', ['1.1', '2.4']],
  ['@pedrolamas/plugin-vue2', ['2.4', '2.5']],
  ['vite-plugin-vue2', ['1.9', '2.1']],
])

/** @type {(message: string) => Error} The stack would only bury the message. */
const buildError = (message) => Object.assign(new Error(`vuepeg: ${message}`), { hideStack: true })

/** @type {(name: string, version?: string) => Error | undefined} */
function versionError(name, version = 'of no version') {
  const [first, end] = KNOWN_VERSIONS.get(name) ?? []
  if (isInRange(version, `>=${first} <${end}`)) return undefined
  return buildError(
    `the plugin knows ${name} from ${first} and before ${end}, but the build uses ${name} ${version}. ` +
      "Install one of those, or take vuepeg's plugin out of the configuration.",
  )
}

const notSwitched = () =>
  buildError(
    'the plugin is in the configuration, but another compiler compiled this template. Run `npx vuepeg setup`, ' +
      "and remove any `compiler` option. Or take vuepeg's plugin out.",
  )

const addedTwice = () => buildError('the plugin is in the configuration twice. Keep one, and give it all the options.')

const MAP_IS_LOST =
  'rewrites the code of templates and drops their source map, so stack traces will not lead to them. ' +
  'Switch on its source maps, with columns, or keep it away from that code.'

/** @type {(step: string) => string} For a loader or a plugin that runs after the compiler. */
const mapIsLost = (step) => `vuepeg: ${step} ${MAP_IS_LOST}`

module.exports = { MAP_IS_LOST, addedTwice, mapIsLost, notSwitched, buildError, versionError }
