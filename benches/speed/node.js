// The Node API against the reference: warmed up on the corpus, and in a fresh process.
const { execFileSync } = require('node:child_process')
const sfc = require('@vue/compiler-sfc')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { templates } = require('../../tests/support/corpus')
const { alternate, compare, milliseconds } = require('./timing')

const sources = templates().map(({ template }) => template)

const CALLS = {
  compile: (compiler, source) => compiler.compile(source).render,
  ssrCompile: (compiler, source) => compiler.ssrCompile(source).render,
  compileTemplate: (compiler, source) => compiler.compileTemplate({ source, filename: 'a.vue', prettify: false }).code,
}

/** Milliseconds for the corpus: the reference's, then vuepeg's. */
function warm(name) {
  const pass = (compiler) => () => milliseconds(() => sources.forEach((source) => CALLS[name](compiler, source)))
  // Several passes a turn, or vuepeg would mostly be timed while the reference's garbage is collected.
  const ours = () => alternate([pass(vuepeg)], { rounds: 5 })[0]
  return compare([pass(name === 'compileTemplate' ? sfc : reference), ours], { rounds: 31, warmUps: 3 })
}

/** Milliseconds to load a package and compile the corpus's median template, without Node's own start. */
function cold() {
  const source = [...sources].sort((a, b) => a.length - b.length)[sources.length >> 1]
  const script = require.resolve('./first-call.js')
  const run = (name) => () => Number(execFileSync(process.execPath, [script, require.resolve(name), source]))
  return compare([run('@vue/compiler-sfc'), run('vuepeg')], { rounds: 21, warmUps: 1 })
}

/** The resident size in MB after each quarter of a million calls. */
function residentSizes() {
  const names = Object.keys(CALLS)
  return [1, 2, 3, 4].map(() => {
    for (let call = 0; call < 250_000; call++) CALLS[names[call % names.length]](vuepeg, sources[call % sources.length])
    return process.memoryUsage.rss() / 1e6
  })
}

module.exports = { cold, residentSizes, sources, warm }
