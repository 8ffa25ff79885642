// Runs after each loader that is given a template's code, and mends the map if that loader has not kept it.
const path = require('path')
const { parseMap, throughLoader } = require('../../source-maps/later-step.js')
const { mapIsLost } = require('../requirements.js')
const { finishLoader, takeLastOutput } = require('./last-output.js')

/** @type {(file: string) => string} Its package, unless it is the project's own or built in. */
function nameOfLoader(file) {
  const inPackage = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file.split(path.sep).join('/'))
  return inPackage?.[1] ?? path.basename(file)
}

/** @type {(this: any, code: string, map?: unknown, meta?: unknown) => void} */
function mapLoader(code, given, meta) {
  const input = takeLastOutput(this)
  if (!input) return finishLoader(this, code, parseMap(given), meta)
  const { map, isLost } = throughLoader(input, { code, map: given })
  if (isLost) {
    const message = mapIsLost(`the loader ${nameOfLoader(this.loaders[this.loaderIndex + 1].path)}`)
    this.emitWarning(Object.assign(new Error(message), { stack: '' }))
  }
  finishLoader(this, code, map, meta)
}

/** @type {(this: any) => void} A watcher builds one module many times, and this runs as each time starts. */
mapLoader.pitch = function () {
  takeLastOutput(this)
}

module.exports = mapLoader
