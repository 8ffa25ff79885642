// The packages that vuepeg stands in for.
const path = require('path')

const SFC = '@vue/compiler-sfc'
const UTILS = '@vue/component-compiler-utils'
const COMPILER = 'vue-template-compiler'
const REPLACED = [SFC, UTILS, COMPILER]

/** @type {(name: string) => string} It lies beside vuepeg's own folder, under the name without its scope. */
const standInFolder = (name) => path.join(__dirname, '../..', path.basename(name))

/** @type {(installed: { name?: string }) => boolean} */
const isStandIn = ({ name }) => REPLACED.some((it) => name === `@vuepeg/${path.basename(it)}`)

/** @type {(spec: unknown) => boolean} Whether a value in package.json names a stand-in's tarball. */
const asksForStandIn = (spec) => REPLACED.some((it) => JSON.stringify(spec)?.includes(`vuepeg-${path.basename(it)}`))

module.exports = { COMPILER, REPLACED, SFC, UTILS, asksForStandIn, isStandIn, standInFolder }
