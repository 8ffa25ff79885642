// Plays the cases of tests/cases/right-code.jsonl on a stock runtime, in Chromium. A row has these fields:
//
//   kind, about   the correction's code, and what the template says
//   template      with `options`, the compiler's, and `typescript`
//   mode          `client`, `server` (the served HTML is judged too) or `functional` (the data are the `props`)
//   component     the source of the component's options
//   steps         { set: { path: value } }, { click: selector }, { fire: selector, event }, { type: selector, text },
//                 { run: statements }, and { see: expression }, which adds a value to `seen`
//   expect        { expr, value }. page.js has the names that the expression sees
const fs = require('node:fs')
const runtime = require('vuepeg/runtime')
const { componentOf } = require('./component')

const read = (request) => fs.readFileSync(require.resolve(request), 'utf8')

const VERSIONS = {
  '2.7.16': { vue: 'vue', renderer: 'vue-server-renderer', target: '2.7' },
  '2.6.14': { vue: 'vue-2.6', renderer: 'vue-server-renderer-2.6', target: '2.6' },
}

function accepted({ errors, ...result }) {
  if (errors.length > 0) throw new Error(errors[0].msg ?? errors[0])
  return result
}

function asFunctions(compiler, { template }, options, isServer) {
  const { render, staticRenderFns } = accepted(compiler[isServer ? 'ssrCompile' : 'compile'](template, options))
  const [own, ...statics] = [render, ...staticRenderFns].map((body) => `function () { ${body}\n}`)
  return `var render = ${own}, staticRenderFns = [${statics}]`
}

function asModule(compiler, { template: source, mode, typescript: isTS }, compilerOptions, optimizeSSR) {
  const given = { source, filename: 'Case.vue', isFunctional: mode === 'functional', isTS, prettify: false }
  const { code } = accepted(compiler.compileTemplate({ ...given, compilerOptions, optimizeSSR }))
  return `'use strict'\n${isTS ? require('esbuild').transformSync(code, { loader: 'ts' }).code : code}`
}

const HOOKS = { modules: [{ preTransformNode() {}, postTransformNode() {}, genData: () => '' }] }

/** Each way from a template to a page. */
const ROUTES = {
  functions: { compile: asFunctions },
  module: { compile: asModule },
  hooks: { compile: asModule, options: HOOKS },
  blocks: { compile: asModule, options: { optimize: 'blocks', skipUnchangedChildren: true } },
  'served functions': { compile: asFunctions, isServed: true },
  'served module': { compile: asModule, isServed: true },
}

const routesOf = ({ mode, typescript }) =>
  Object.keys(ROUTES).filter((name) => ROUTES[name].compile === asModule || (mode !== 'functional' && !typescript))

/** `play(row, compiler, route)` resolves to the values of the case's expression, or to a fault. */
async function openPlayer(browser, version) {
  const { vue, renderer, target } = VERSIONS[version]
  const page = await browser.newPage()
  await page.addScriptTag({ content: read(`${vue}/dist/vue.runtime.js`) })
  for (const file of ['vuepeg/runtime', './component', './page']) {
    await page.addScriptTag({ content: `var module = { exports: {} }, exports = module.exports\n;${read(file)}` })
    if (file === 'vuepeg/runtime') await page.evaluate('void (globalThis.runtime = module.exports)')
  }

  // The package's entry insists on the version of the `vue` beside it.
  const { createRenderer } = require(`${renderer}/build.dev.js`)
  const Vue = require(`${vue}/dist/vue.runtime.common.dev.js`)
  Vue.config.errorHandler = (error) => {
    throw error
  }

  return async function play(row, compiler, route) {
    const { compile, options, isServed } = ROUTES[route]
    const scriptOf = (isServer) => compile(compiler, row, { target, ...row.options, ...options }, isServer)
    try {
      // Vue's own tools compile no functional template for the server.
      const served = isServed && new Vue(componentOf(row, scriptOf(row.mode !== 'functional'), runtime))
      const html = served ? await createRenderer().renderToString(served) : undefined
      return await page.evaluate((job) => globalThis.playInPage(job), { row, script: scriptOf(false), html })
    } catch (error) {
      return [`fault: ${error.message}`]
    }
  }
}

module.exports = { VERSIONS, openPlayer, routesOf }
