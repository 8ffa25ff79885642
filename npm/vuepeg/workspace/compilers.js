// The packages that vuepeg stands in for.
const path = require('path')

const SFC = '@vue/compiler-sfc'
const UTILS = '@vue/component-compiler-utils'
const COMPILER = 'vue-template-compiler'

/** Each one's stand-in, as a folder beside vuepeg's own. */
const STAND_IN_FOLDERS = new Map([
  [SFC, 'compiler-sfc'],
  [UTILS, 'component-compiler-utils'],
  [COMPILER, 'vue-template-compiler'],
])

/** @type {(name: string) => string} */
const standInFolder = (name) => path.join(__dirname, '../..', String(STAND_IN_FOLDERS.get(name)))

/** @type {(installed: { name?: string }) => boolean} */
const isStandIn = ({ name }) => [...STAND_IN_FOLDERS.values()].some((folder) => name === `@vuepeg/${folder}`)

/** @type {(spec: unknown) => boolean} Whether a value in package.json names a stand-in's tarball. */
const asksForStandIn = (spec) =>
  [...STAND_IN_FOLDERS.values()].some((folder) => JSON.stringify(spec)?.includes(`vuepeg-${folder}`))

const REPLACED = [...STAND_IN_FOLDERS.keys()]

module.exports = { COMPILER, REPLACED, SFC, UTILS, asksForStandIn, isStandIn, standInFolder }
