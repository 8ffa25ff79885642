// Compares random templates, compiled by the reference and by vuepeg, in Chromium.
// To try many: node tests/blocks/support/differential.js COUNT [FIRST_SEED]
const fs = require('node:fs')
const reference = require('@vue/compiler-sfc')
const vuepeg = require('vuepeg')
const { launch } = require('../../../test-support/browser')
const { correctionsOf } = require('../../support/corrections')
const { randomTemplate } = require('./templates')

const BATCH = 100
const PASSING = '<div><Plain><slot /></Plain></div>'
const VARIANTS = { blocks: { optimize: 'blocks' }, skipping: { optimize: 'blocks', skipUnchangedChildren: true } }

const read = (request) => fs.readFileSync(require.resolve(request), 'utf8')

/** `undefined` for a template with errors. */
function compile(compiler, source, options) {
  const compilerOptions = { comments: true, ...options }
  const { code, errors } = compiler.compileTemplate({ source, filename: 'App.vue', compilerOptions, prettify: false })
  return errors.length === 0 ? code : undefined
}

/** The templates of these seeds that have no errors, each with its code. */
const makeCases = (seeds, templateOf = randomTemplate) =>
  seeds.flatMap((seed) => {
    const template = templateOf(seed)
    const codes = Object.entries(VARIANTS).map(([name, options]) => [name, compile(vuepeg, template, options)])
    // Where the reference's page is wrong, our own code without the optimizer says what is right.
    const isCorrected = correctionsOf({ template, options: { comments: true } }).length > 0
    const expected = compile(isCorrected ? vuepeg : reference, template)
    if (codes.some(([, code]) => !code !== !expected)) throw new Error(`only one compiler has errors for ${template}`)
    if (!expected) return []
    return { seed, template, isCorrected, reference: expected, variants: Object.fromEntries(codes) }
  })

/** Seeds from `first` on, a batch at a time. */
function* batches(count, first = 0) {
  for (let done = 0; done < count; done += BATCH) {
    yield Array.from({ length: Math.min(BATCH, count - done) }, (_, index) => first + done + index)
  }
}

/** `compare(cases, builds, runtimeSource)` resolves to `{ totals, difference }`. The caller calls `close`. */
async function openArena() {
  const browser = await launch()
  const page = await browser.newPage()
  const scripts = ['../../support/generator/random', './hosts', './app', './page'].map(read)
  await page.addScriptTag({ content: ['var module = {}', ...scripts].join('\n;') })
  const passing = { reference: compile(reference, PASSING) }
  for (const name in VARIANTS) passing[name] = compile(vuepeg, PASSING, VARIANTS[name])
  return {
    close: () => browser.close(),
    compare(cases, vue, runtimeSource = read('vuepeg/runtime')) {
      const vues = ['prod', 'prod', 'dev'].map((build) => read(`${vue}/dist/vue.runtime.common.${build}.js`))
      const job = JSON.stringify({ vues, runtimeSource, passing, cases })
      return page.evaluate((job) => globalThis.compareSessions(JSON.parse(job)), job)
    },
  }
}

/** Adds up each version's totals, and throws at the first difference. */
async function compareMany(arena, count, first) {
  const totals = { vue: {}, 'vue-2.6': {} }
  for (const seeds of batches(count, first)) {
    const cases = makeCases(seeds)
    for (const [vue, sums] of Object.entries(totals)) {
      const { totals: batch, difference } = await arena.compare(cases, vue)
      if (difference) {
        const { seed, variant, expected, actual } = difference
        const at = [...(expected ?? '')].findIndex((character, index) => character !== actual?.[index])
        const near = (line = '(nothing)') => `${line.slice(0, 10)} … ${line.slice(Math.max(0, at - 150), at + 150)}`
        const title = `seed ${seed} differs on ${vue} with ${variant}`
        const lines = [title, randomTemplate(seed), near(expected), near(actual)]
        throw new Error(lines.join('\n\n'))
      }
      batch.corrected = cases.filter(({ isCorrected }) => isCorrected).length
      for (const name in batch) sums[name] = (sums[name] ?? 0) + batch[name]
    }
  }
  return totals
}

if (require.main === module) {
  const [count, first] = process.argv.slice(2).map(Number)
  openArena().then((arena) =>
    compareMany(arena, count ?? 1000, first)
      .then(console.table)
      .finally(arena.close),
  )
}

module.exports = { batches, compareMany, makeCases, openArena }
