// The line that adds vuepeg's plugin to a project's bundler. `setup` only prints it: a configuration is code.
const { isAtLeast } = require('../../workspace/versions.js')
const { hasPackage } = require('../project/tools.js')

/** @typedef {import('../project/tools').App} App */
/** @typedef {[file: string, line: string]} Line */

const PLUGIN = "require('vuepeg/webpack')()"

/** @type {(entry: string) => string} For a configuration that is usually an ES module. */
const importing = (entry) => `    // import vuepeg from 'vuepeg/${entry}'`

/** @type {Map<string, Line>} The tools that configure webpack for an app, by a package that each brings. */
const AROUND_WEBPACK = new Map([
  ['@nuxt/webpack', ['nuxt.config.js', `build: { plugins: [${PLUGIN}] }`]],
  ['@vue/cli-service', ['vue.config.js', `configureWebpack: { plugins: [${PLUGIN}] }`]],
  ['@quasar/app', ['quasar.conf.js', `build: { extendWebpack(config) { config.plugins.push(${PLUGIN}) } }`]],
  ['laravel-mix', ['webpack.mix.js', `mix.webpackConfig({ plugins: [${PLUGIN}] })`]],
  ['@symfony/webpack-encore', ['webpack.config.js', `Encore.addPlugin(${PLUGIN})`]],
])

/** @type {Record<string, Line>} */
const LINES = {
  webpack: ['webpack.config.js', `plugins: [new VueLoaderPlugin(), ${PLUGIN}]`],
  vuepress: ['.vuepress/config.js', `configureWebpack: { plugins: [${PLUGIN}] }`],
  rspack: ['rspack.config.js', `plugins: [new VueLoaderPlugin(), vuepeg()]${importing('webpack')}`],
  rsbuild: ['rsbuild.config.js', `tools: { rspack: { plugins: [vuepeg()] } }${importing('webpack')}`],
}

/** @type {Map<string, string>} Vite's plugins for Vue 2, and the function that each is known by. */
const IN_VITE = new Map([
  ['vite-plugin-vue2', 'createVuePlugin'],
  ['@vitejs/plugin-vue2', 'vue'],
  ['@pedrolamas/plugin-vue2', 'vue'],
])

/** @type {(app: App) => Line[]} */
function linesForVueLoader(app) {
  const { own, tools } = app
  // Other tools bring a bundler too, so only one that the project itself asks for tells how it is built.
  const asksFor = (/** @type {string} */ name) => name in own.dependencies
  if (!tools.some(({ installed }) => installed.name === 'vue-loader' && isAtLeast(installed.version, '15'))) return []

  const hasWebpack = hasPackage(app, 'webpack', '4')
  const lines = [...AROUND_WEBPACK].filter(([name]) => hasWebpack && hasPackage(app, name)).map(([, line]) => line)
  const hasRsbuild = hasPackage(app, '@rsbuild/plugin-vue2') || asksFor('@rsbuild/core')
  if (hasRsbuild) lines.push(LINES.rsbuild)
  if (hasPackage(app, '@rspack/cli') || (asksFor('@rspack/core') && !hasRsbuild)) lines.push(LINES.rspack)
  // VuePress often builds only the documentation, beside an app.
  const hasVuepress = hasWebpack && hasPackage(app, '@vuepress/core')
  if (hasWebpack && lines.length === 0 && (!hasVuepress || asksFor('webpack'))) lines.push(LINES.webpack)
  return hasVuepress ? [...lines, LINES.vuepress] : lines
}

/** @type {(app: App) => Line[]} */
function linesForVite({ tools }) {
  const [, vue] = [...IN_VITE].find(([name]) => tools.some(({ installed }) => installed.name === name)) ?? []
  return vue ? [['vite.config.js', `plugins: [${vue}(), vuepeg()]${importing('vite')}`]] : []
}

/** @type {(apps: App[]) => string[]} Paragraphs to print. */
const pluginAdvice = (apps) =>
  apps.flatMap((app) =>
    [...linesForVueLoader(app), ...linesForVite(app)].map(([file, line]) => {
      const where = app.place ? `the ${file} of ${app.place}` : file
      return `\nFor stack traces that lead to a template's line, add vuepeg's plugin to ${where}:\n\n    ${line}`
    }),
  )

module.exports = { pluginAdvice }
