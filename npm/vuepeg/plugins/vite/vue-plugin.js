// Wraps two hooks of the project's Vue plugin. A plugin that runs after it could not mend the map: Vite joins the maps
// of all plugins, and what one leaves out is lost.
const path = require('path')
const { listenDuring, listenFor } = require('../../stand-ins/listeners.js')
const { notSwitched, problem, versionProblem } = require('../requirements.js')

/** @typedef {import('../../stand-ins/listeners').Listener} Listener */

/**
 * @typedef {object} Build
 * @property {import('../options').Settings} settings
 * @property {string} root
 * @property {import('./maps').Maps} [maps]
 * @property {boolean} isServed
 * @property {import('./warnings').ViteWarnings} [warnings]
 */

/** Each plugin's package. */
const PACKAGES = new Map([
  ['vite:vue2', '@vitejs/plugin-vue2'],
  ['vite-plugin-vue2', 'vite-plugin-vue2'],
])

/** Where @vitejs/plugin-vue2 has put a template's code into the component's own module. */
const INLINED = /^var _sfc_render = function/gm

/** @type {(name: string, config: any) => string | undefined} Nothing, if a framework keeps it out of reach. */
function findPackage(name, { root, configFile }) {
  try {
    return require.resolve(name, { paths: [configFile ? path.dirname(configFile) : root, root] })
  } catch {
    return undefined
  }
}

/** @type {(config: any) => any[]} There may be a second one, as for Markdown. */
function findVuePlugins(config) {
  const plugins = config.plugins.filter((/** @type {any} */ { name }) => PACKAGES.has(name))
  if (!plugins.length) throw problem(`the plugin needs ${[...PACKAGES.values()].join(' or ')} among Vite's plugins.`)
  for (const plugin of plugins) {
    const name = String(PACKAGES.get(plugin.name))
    const file = findPackage(name, config)
    const unknown = file && versionProblem(name, file)
    if (unknown) throw unknown
  }
  return [...new Set(plugins)]
}

/** @type {(id: string) => { file: string, block: string | null }} A component's own module is no block. */
function parseId(id) {
  const [file, search] = id.split('?')
  const query = new URLSearchParams(search)
  return { file, block: query.has('vue') ? query.get('type') : null }
}

/** @type {WeakMap<object, { load: Function, transform: Function }>} */
const originals = new WeakMap()

/** @type {(plugin: object) => void} One Vue plugin may serve several builds, each with options of its own. */
function unwrapHooks(plugin) {
  Object.assign(plugin, originals.get(plugin))
}

/** @type {(plugin: any, build: Build) => void} */
function wrapHooks(plugin, { settings, root, maps, isServed, warnings }) {
  const { load, transform } = plugin
  originals.set(plugin, { load, transform })

  /** @type {(this: unknown, id: string, ...rest: unknown[]) => unknown} */
  plugin.load = function (id, ...rest) {
    const loaded = load.call(this, id, ...rest)
    const { file, block } = parseId(id)
    // The file that `<template src>` names comes as text.
    if (maps && block === 'template' && typeof loaded === 'string') return maps.wholeFile(file, loaded)
    return maps && loaded?.code ? { ...loaded, map: maps.ofLoaded(file, block, loaded) } : loaded
  }

  /** @type {(this: unknown, source: string, id: string, ...rest: unknown[]) => Promise<unknown>} */
  plugin.transform = async function (source, id, ...rest) {
    const run = () => transform.call(this, source, id, ...rest)
    const { file, block } = parseId(id)
    if (block && block !== 'template') return run()
    /** @type {Listener} */
    const listener = { options: settings.compilerOptions(file, root) }
    const made = await (block ? listenDuring(listener, run) : listenFor(file, listener, run))
    if (!made || /\.[jt]sx$/.test(file)) return made

    const { heard } = listener
    const start = block ? 0 : Array.from(made.code.matchAll(INLINED)).pop()?.index
    if (!heard && start !== undefined) throw notSwitched()
    if (heard && start === undefined) throw problem(`${plugin.name} wrote a module that the plugin doesn't know.`)
    if (!block) maps?.noteComponent(file, source)
    // The dev server puts code of its own in front of a module's first line, and leaves the map as it is.
    if (block && isServed) made.code = `\n${made.code}`
    const map = heard && maps?.ofTransformed({ file, source, isBlock: Boolean(block) }, heard.result(), made, start)
    warnings?.noteModule(file, heard)
    const ending = warnings && !block ? warnings.overlayCode(file, rest[0]) : ''
    return { ...made, code: made.code + ending, map: map ?? made.map }
  }
}

module.exports = { findVuePlugins, unwrapHooks, wrapHooks }
