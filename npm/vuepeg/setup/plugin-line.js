// The line that adds vuepeg's plugin to a project's bundler. `setup` only prints it: a configuration is code.
const { isAtLeast } = require('../project/compilers.js')

const WEBPACK = "require('vuepeg/webpack')()"

/** @type {(app: import('../project/tools').App) => [file: string, line: string][]} */
function linesFor({ brought, tools }) {
  /** @type {(name: string, least?: string) => boolean} */
  const has = (name, least = '0') => brought.some((it) => it.name === name && isAtLeast(it.version, least))
  const compilers = new Map(tools.map(({ installed }) => [installed.name, installed.version]))
  /** @type {[string, string][]} */
  const lines = []
  if (isAtLeast(compilers.get('vue-loader') ?? '', '15') && has('webpack', '4')) {
    if (has('@nuxt/webpack')) lines.push(['nuxt.config.js', `build: { plugins: [${WEBPACK}] }`])
    else if (has('@vue/cli-service')) lines.push(['vue.config.js', `configureWebpack: { plugins: [${WEBPACK}] }`])
    else lines.push(['webpack.config.js', `plugins: [new VueLoaderPlugin(), ${WEBPACK}]`])
  }
  if (compilers.has('@vitejs/plugin-vue2') || compilers.has('vite-plugin-vue2')) {
    const vue = compilers.has('vite-plugin-vue2') ? 'createVuePlugin' : 'vue'
    lines.push(['vite.config.js', `plugins: [${vue}(), vuepeg()]    // import vuepeg from 'vuepeg/vite'`])
  }
  return lines
}

/** @type {(apps: import('../project/tools').App[]) => string[]} Paragraphs to print. */
const pluginAdvice = (apps) =>
  apps.flatMap((app) =>
    linesFor(app).map(([file, line]) => {
      const where = app.place ? `the ${file} of ${app.place}` : file
      return `\nFor stack traces that lead to a template's line, add vuepeg's plugin to ${where}:\n\n    ${line}`
    }),
  )

module.exports = { pluginAdvice }
