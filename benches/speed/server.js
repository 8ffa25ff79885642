// Times `renderToString` on production builds: the code of Vue's compiler, that of `optimize: 'blocks'`, and Vue 3.
// run.js starts this file once for each page, with the variables that Vue reads as it loads.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const reference = require('@vue/compiler-sfc')
const vue3 = require('@vue/runtime-dom')
const { createRenderer } = require('vue-server-renderer')
const Vue = require('vue')
const vuepeg = require('vuepeg')
const { filesOf } = require('../../test-support/packages')
const { median } = require('./timing')

const ROUNDS = 40
const WARM_UP_ROUNDS = 10
const ROWS_IN_A_ROUND = 2500

/** Runs CommonJS code, which finds the `packages` before those that are installed. */
function evaluate(code, packages = {}) {
  const exports = {}
  return new Function('exports', 'require', code)(exports, (name) => packages[name] ?? require(name)) ?? exports
}

/** Installing these two would put Vue 3 in the place of Vue 2. */
function loadVue3(name, file, packages) {
  return evaluate(fs.readFileSync(filesOf(`@vue/${name}@${vue3.version}`, [`dist/${file}`])[0], 'utf8'), packages)
}

function onVue2(compiler, options) {
  const renderer = createRenderer()
  return {
    compile(source) {
      const compilerOptions = { whitespace: 'condense', ...options }
      const { code } = compiler.compileTemplate({ source, optimizeSSR: true, isProduction: true, compilerOptions })
      return evaluate(`${code}\nreturn { render, staticRenderFns }`)
    },
    render: (page) => renderer.renderToString(new Vue(page)),
  }
}

function onVue3() {
  const compiler = loadVue3('compiler-ssr', 'compiler-ssr.cjs.js')
  const packages = { 'vue': vue3, '@vue/compiler-ssr': compiler }
  const renderer = loadVue3('server-renderer', 'server-renderer.cjs.prod.js', packages)
  return {
    compile: (source) => ({
      ssrRender: evaluate(compiler.compile(source).code, { ...packages, 'vue/server-renderer': renderer }),
    }),
    render: (page) => renderer.renderToString(vue3.createSSRApp(page)),
  }
}

/** The median milliseconds for one page, of each contestant. They take turns. */
async function race({ source, item, data }) {
  const contestants = [onVue2(reference), onVue2(vuepeg, { optimize: 'blocks' }), onVue3()]
  const runs = contestants.map(({ compile, render }) => {
    const components = item ? { ProductItem: { ...compile(item), props: ['product'] } } : {}
    const page = { ...compile(source), components, data: () => data }
    // A server sends bytes, and only that makes the engine join the parts of a string.
    return async () => Buffer.from(await render(page))
  })
  assert.deepEqual(await runs[1](), await runs[0]())
  const count = ROWS_IN_A_ROUND / data.products.length
  const times = runs.map(() => [])
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [index, run] of runs.entries()) {
      const start = performance.now()
      for (let done = 0; done < count; done++) await run()
      if (round >= 0) times[index].push((performance.now() - start) / count)
    }
  }
  return times.map((all) => median(all))
}

race(require('./server-pages')[process.argv[2]]).then((times) => console.log(JSON.stringify(times)))
