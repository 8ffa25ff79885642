// Gives a script's source the name that the template's has, so that the bundle's map holds the file once. vue-loader
// leaves the folder out for a `<script setup>`, which makes every `index.vue` the same one, and ts-loader and
// swc-loader have names of their own.
const { parseMap } = require('../../source-maps/later-step.js')
const { isFile, readSource } = require('../../workspace/files.js')
const { optionsOfLoader } = require('./loader-options.js')

/** @type {(this: any, code: string, map?: unknown, meta?: unknown) => void} */
module.exports = function nameLoader(code, given, meta) {
  const map = parseMap(given)
  const { file, name } = optionsOfLoader(this)
  if (map?.sources?.length !== 1 || !isFile(file)) return this.callback(null, code, map, meta)
  // A loader has changed the file, or has dropped a map as @nuxt/components does. Another text needs another name.
  const isOtherText = map.sourcesContent?.[0] !== readSource(file)
  this.callback(null, code, { ...map, sourceRoot: '', sources: [isOtherText ? `${name}?script` : name] }, meta)
}
