// Runs a `.vue` file on the stock Vue, as a bundler's module would.
const { compileScript, compileTemplate, parse } = require('@vue/compiler-sfc')
const { transformSync } = require('esbuild')
const Vue = require('vue')
const { createRenderer } = require('vue-server-renderer')

function load(code, loader = 'js') {
  const module = { exports: {} }
  const { code: script } = transformSync(code, { format: 'cjs', loader })
  new Function('module', 'require', `'use strict';${script}`)(module, require)
  return module.exports
}

/** The reference compiles the script, and the template too unless its `module` is given. */
function instanceOf(source, module) {
  const descriptor = parse({ source, filename: 'App.vue', sourceMap: false })
  const { content, bindings } = compileScript(descriptor, { id: 'app' })
  const byReference = () => compileTemplate({ source: descriptor.template.content, filename: 'App.vue', bindings }).code
  const functions = load(module ?? `${byReference()}\nexport { render, staticRenderFns }`)
  return new Vue({ ...load(content, 'ts').default, ...functions })
}

async function htmlOf(instance) {
  const html = await createRenderer().renderToString(instance)
  return html.replace(' data-server-rendered="true"', '')
}

module.exports = { htmlOf, instanceOf }
