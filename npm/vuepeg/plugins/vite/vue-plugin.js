// Wraps two hooks of the project's Vue plugin. A plugin that runs after it could not mend the map: Vite joins the maps
// of all plugins, and what one leaves out is lost.
const path = require('path')
const { resolveFrom } = require('../../api/resolve.js')
const { listenDuring, listenFor } = require('../../stand-ins/listeners.js')
const { packageField } = require('../../workspace/files.js')
const { notSwitched, buildError, versionError } = require('../requirements.js')
const { wrapHook } = require('./hooks.js')

/** @typedef {import('../../stand-ins/listeners').Listener} Listener */

/**
 * @typedef {object} Build
 * @property {import('../options').Settings} settings
 * @property {string} root
 * @property {import('./maps').Maps} [maps]
 * @property {boolean} isServed
 * @property {import('./warnings').ViteWarnings} [warnings]
 */

/** The packages that give a plugin of each name. The fork for Vite 8 has kept the name. */
const PACKAGES = new Map([
  ['vite:vue2', ['@vitejs/plugin-vue2', '@pedrolamas/plugin-vue2']],
  ['vite-plugin-vue2', ['vite-plugin-vue2']],
])

/** Where @vitejs/plugin-vue2 has put a template's code into the component's own module. */
const INLINED = /^var _sfc_render = function/gm

/** @type {(config: any) => any[]} There may be a second one, as for Markdown. */
function findVuePlugins({ plugins: all, root, configFile }) {
  const plugins = all.filter((/** @type {any} */ { name }) => PACKAGES.has(name))
  const names = [...PACKAGES.values()].flat()
  if (!plugins.length) throw buildError(`the plugin needs ${names.join(' or ')} among Vite's plugins.`)
  for (const plugin of plugins) {
    const problems = (PACKAGES.get(plugin.name) ?? []).flatMap((name) => {
      // A framework may keep it out of reach.
      const file = resolveFrom(name, [configFile ? path.dirname(configFile) : root, root])
      return file ? [versionError(name, packageField(file, 'version'))] : []
    })
    // Where two are installed, nothing tells which one is in use.
    if (problems.length > 0 && problems.every(Boolean)) throw problems[0]
  }
  return [...new Set(plugins)]
}

/** @type {(id: string) => { file: string, block: string | null }} A component's own module is no block. */
function parseId(id) {
  const [file, search] = id.split('?')
  const query = new URLSearchParams(search)
  return { file, block: query.has('vue') ? query.get('type') : null }
}

/** @type {(plugin: any, build: Build) => void} */
function wrapHooks(plugin, { settings, root, maps, isServed, warnings }) {
  wrapHook(plugin, 'load', (load) => function (id, ...rest) {
    const loaded = load.call(this, id, ...rest)
    const { file, block } = parseId(id)
    // The file that `<template src>` names comes as text.
    if (maps && block === 'template' && typeof loaded === 'string') return maps.wholeFile(file, loaded)
    return maps && loaded?.code ? { ...loaded, map: maps.ofLoaded(file, block, loaded) } : loaded
  })

  wrapHook(plugin, 'transform', (transform) => async function (source, id, ...rest) {
    const run = () => transform.call(this, source, id, ...rest)
    const { file, block } = parseId(id)
    if (block && block !== 'template') return run()
    /** @type {Listener} */
    const listener = { options: settings.compilerOptions(file, root) }
    const made = await (block ? listenDuring(listener, run) : listenFor(file, listener, run))
    if (!made || /\.[jt]sx$/.test(file)) return made

    const { compilation } = listener
    const start = block ? 0 : Array.from(made.code.matchAll(INLINED)).pop()?.index
    if (!compilation && start !== undefined) throw notSwitched()
    if (compilation && start === undefined) {
      throw buildError(`${plugin.name} wrote a module that the plugin doesn't know.`)
    }
    if (!block) maps?.noteComponent(file, source)
    // The dev server puts code of its own in front of a module's first line, and leaves the map as it is.
    if (block && isServed) made.code = `\n${made.code}`
    const origin = { file, source, isBlock: Boolean(block) }
    const map = compilation && maps?.ofTransformed(origin, compilation.result(), made, start)
    if (map) maps?.mapped.add(id)
    warnings?.noteModule(file, compilation)
    const ending = warnings && !block ? warnings.overlayCode(file, rest[0]) : ''
    return { ...made, code: made.code + ending, map: map ?? made.map }
  })
}

module.exports = { findVuePlugins, wrapHooks }
