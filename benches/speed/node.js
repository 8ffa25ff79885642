// The Node API against Vue's compiler: warmed up on the corpus, and in a fresh process.
const { execFileSync } = require('node:child_process')
const sfc = require('@vue/compiler-sfc')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { templates } = require('../../test-support/corpus')
const { installStandIns } = require('../../test-support/stand-ins')
const { alternate, compare, milliseconds } = require('./timing')

const sources = templates().map(({ template }) => template)

const CALLS = {
  compile: (compiler, source) => compiler.compile(source).render,
  ssrCompile: (compiler, source) => compiler.ssrCompile(source).render,
  compileTemplate: (compiler, source) => compiler.compileTemplate({ source, filename: 'a.vue', prettify: false }).code,
}

const tags = new Set()

/** Hooks that projects have. Each finds work in the corpus. */
const HOOKS = {
  "a `postTransformNode` that collects tags, as Nuxt's does": {
    modules: [{ postTransformNode: ({ tag }) => void tags.add(tag) }],
  },
  'a directive that compiles `v-show`': {
    directives: {
      show(element, { value }) {
        element.props = [...(element.props ?? []), { name: 'hidden', value: `!(${value})` }]
      },
    },
  },
}

/** Milliseconds for the corpus: the other compiler's, then vuepeg's. */
function race(theirs, ours, templates = sources) {
  const pass = (compile) => () => milliseconds(() => templates.forEach((source) => compile(source)))
  // Several passes a turn, or vuepeg would mostly be timed while the other's garbage is collected.
  return compare([pass(theirs), () => alternate([pass(ours)], { rounds: 5 })[0]], { rounds: 9, warmUps: 3 })
}

/** `compile`, with the same hook on both sides. */
function withHook(name) {
  const caller = (compiler) => (source) => compiler.compile(source, HOOKS[name]).render
  return race(caller(reference), caller(vuepeg))
}

/** `compile` against that of a compiler for Vue 3, on the templates that it takes. */
function againstPeer(peer) {
  const taken = sources.filter((source) => {
    try {
      return Boolean(peer.compile(source).code)
    } catch {
      return false
    }
  })
  const theirs = (source) => peer.compile(source).code
  return { count: taken.length, pair: race(theirs, (source) => CALLS.compile(vuepeg, source), taken) }
}

const warm = (name) =>
  race(
    (source) => CALLS[name](name === 'compileTemplate' ? sfc : reference, source),
    (source) => CALLS[name](vuepeg, source),
  )

/** The same through a stand-in, with what vue-loader passes in a production build. */
function asVueLoader(vue) {
  const { load, path } = installStandIns(vue === '2.7' ? '2.7.16' : '2.6.14')
  const options = { filename: path('src/A.vue'), transformAssetUrls: true, isProduction: true }
  const caller = (utils, compiler) => (source) =>
    utils.compileTemplate({ ...options, source, compiler, compilerOptions: { outputSourceRange: true, scopeId: null } })
  if (vue === '2.7') return race(caller(sfc), caller(load('@vue/compiler-sfc')))
  const name = '@vue/component-compiler-utils'
  const theirs = caller(require(name), require('vue-template-compiler-2.6/build'))
  return race(theirs, caller(load(name), load('vue-template-compiler')))
}

/** Milliseconds for a new process to load a package and compile the corpus's median template, less Node's own start. */
function firstCall() {
  const source = [...sources].sort((a, b) => a.length - b.length)[sources.length >> 1]
  const script = require.resolve('./first-call.js')
  const run = (name) => () => Number(execFileSync(process.execPath, [script, require.resolve(name), source]))
  return compare([run('@vue/compiler-sfc'), run('vuepeg')], { rounds: 9, warmUps: 1 })
}

/** The resident size in MB after each quarter of a million calls. */
function residentSizes() {
  const names = Object.keys(CALLS)
  return [1, 2, 3, 4].map(() => {
    for (let call = 0; call < 250_000; call++) CALLS[names[call % names.length]](vuepeg, sources[call % sources.length])
    return process.memoryUsage.rss() / 1e6
  })
}

module.exports = { HOOKS, againstPeer, asVueLoader, firstCall, residentSizes, sources, warm, withHook }
