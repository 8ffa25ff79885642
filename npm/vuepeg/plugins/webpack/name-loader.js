// Gives the sources of a script and a template one name, so that the bundle's map holds the file once. vue-loader
// leaves the folder out for a `<script setup>`, which makes every `index.vue` the same one, and ts-loader and
// swc-loader have names of their own.
const { isFile, readSource } = require('../../stand-ins/place.js')

/** @type {(this: any, code: string, map?: import('../../api').SourceMap | string, meta?: unknown) => void} */
module.exports = function nameLoader(code, given, meta) {
  const map = typeof given === 'string' ? JSON.parse(given) : given
  const { file, name, block } = this.query
  if (map?.sources.length !== 1 || !isFile(file)) return this.callback(null, code, map, meta)
  // A loader has changed the file, or has dropped a map as @nuxt/components does. Another text needs another name.
  const isOtherText = map.sourcesContent?.[0] !== readSource(file)
  this.callback(null, code, { ...map, sourceRoot: '', sources: [isOtherText ? `${name}?${block}` : name] }, meta)
}
