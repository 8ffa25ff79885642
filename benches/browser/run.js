// Times updates in headless Chromium, on production builds: the code of Vue's compiler, vuepeg's, and Vue 3.
// Usage: node benches/browser/run.js [ROUNDS] [time|heap] [table|page|form|admin]
const assert = require('node:assert/strict')
const fs = require('node:fs')
const os = require('node:os')
const reference = require('@vue/compiler-sfc')
const vue3 = require('@vue/compiler-dom')
const vuepeg = require('vuepeg')
const { launch, open } = require('../../test-support/browser')
const templates = require('./templates')

const ROUNDS = Number(process.argv[2] ?? 15)
const [PART = 'time', ONLY_PAGE] = process.argv.slice(3)
const WARM_UP_ROUNDS = 5
const HEAP_CHECKS = [0, 1000, 2000, 3000]
const WORKS = [
  { title: '1,000-row table: select a row', name: 'table', work: 'select', count: 20 },
  { title: 'swap two rows', name: 'table', work: 'swap', count: 20 },
  { title: 'change every tenth row', name: 'table', work: 'tenth', count: 10 },
  { title: 'change every row', name: 'table', work: 'all', count: 5 },
  { title: 'first mount', name: 'table', work: 'mount', count: 1 },
  { title: 'page of 1,500 elements: change one binding', name: 'page', work: 'one', count: 100 },
  { title: 'first mount', name: 'page', work: 'mount', count: 1 },
  { title: 'element-ui form of 20 fields: type in one', name: 'form', work: 'type', count: 15 },
  { title: 'first mount', name: 'form', work: 'mount', count: 1 },
  { title: 'first update after that', name: 'form', work: 'type', count: 1, isFirst: true },
  { title: 'element-ui admin page: type in its search form', name: 'admin', work: 'type', count: 10 },
  { title: "type in its dialog's form", name: 'admin', work: 'typeInDialog', count: 10 },
  { title: 'load 50 new rows into its table', name: 'admin', work: 'reload', count: 5 },
  { title: 'first mount', name: 'admin', work: 'mount', count: 1 },
].filter(({ name }) => !ONLY_PAGE || name === ONLY_PAGE)

const read = (request) => fs.readFileSync(require.resolve(request), 'utf8')
const vue2 = (compiler, compilerOptions) => ({
  scripts: [read('vue/dist/vue.runtime.min.js'), read('element-ui/lib/index.js')],
  compile(source) {
    const { code } = compiler.compileTemplate({
      source,
      filename: 'page.vue',
      isProduction: true,
      // Vue 3's default, and Vue CLI's.
      compilerOptions: { whitespace: 'condense', ...compilerOptions },
    })
    return `${code}\nreturn { render, staticRenderFns }`
  },
})
const CONTESTANTS = {
  "Vue's compiler": vue2(reference),
  blocks: vue2(vuepeg, { optimize: 'blocks' }),
  'both switches': vue2(vuepeg, { optimize: 'blocks', skipUnchangedChildren: true }),
  'Vue 3.5': {
    scripts: [read('@vue/runtime-dom/dist/runtime-dom.global.prod.js'), 'var Vue = VueRuntimeDOM'],
    lacks: ['form', 'admin'],
    compile(source) {
      const { code } = vue3.compile(source, { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true })
      return `return { render: (() => { ${code} })() }`
    },
  },
}

async function enter(browser, { scripts, compile }) {
  const { page, problems } = await open(browser, 'about:blank')
  const modules = Object.entries(templates).map(([name, source]) => `${name}: (() => { ${compile(source)} })()`)
  const compiled = `{
    const module = {}
    ;(() => { ${read('vuepeg/runtime')} })()
    const require = () => module.exports
    window.compiled = { ${modules} }
  }`
  for (const content of [...scripts, compiled, read('./page')]) await page.addScriptTag({ content })
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  async function run(expression) {
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', { expression, awaitPromise: true })
    assert.equal(exceptionDetails, undefined)
    return result.value
  }
  return { problems, run, session }
}

/** The milliseconds of CPU time that the page's thread has used. Other work on the machine doesn't add to them. */
async function threadTime({ session }) {
  const { metrics } = await session.send('Performance.getMetrics')
  return metrics.find(({ name }) => name === 'ThreadTime').value * 1000
}

async function timeOne(contestant, { name, work, count, isFirst }) {
  if (isFirst) await contestant.run(`prepare('${name}'), mount()`)
  if (work === 'mount') await contestant.run(`prepare('${name}')`)
  const began = await threadTime(contestant)
  await contestant.run(work === 'mount' ? 'mount()' : `update('${work}', ${count})`)
  return ((await threadTime(contestant)) - began) / count
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

/** Each contestant's median time. They take turns, so that they meet the same conditions. */
async function race(contestants, job) {
  const times = contestants.map(() => [])
  // A single mount is at the mercy of the garbage collector.
  const rounds = job.work === 'mount' ? 5 * ROUNDS : ROUNDS
  for (const { run } of contestants) await run(`prepare('${job.name}'), mount()`)
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const [index, contestant] of contestants.entries()) {
      const time = await timeOne(contestant, job)
      if (round >= 0) times[index].push(time)
    }
  }
  const pages = await Promise.all(contestants.slice(0, 3).map(({ run }) => run('document.body.innerHTML')))
  assert.equal(new Set(pages).size, 1, `the pages differ after "${job.title}"`)
  return times.map(median)
}

async function heap({ session }) {
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize
}

/** The page's heap in kilobytes, compiled code included, after each number of updates. */
async function footprint(contestant, { name, work }) {
  await contestant.run(`prepare('${name}'), mount()`)
  const sizes = []
  for (const [index, count] of HEAP_CHECKS.entries()) {
    await contestant.run(`update('${work}', ${count - (HEAP_CHECKS[index - 1] ?? 0)})`)
    sizes.push(Math.round((await heap(contestant)) / 1024))
  }
  return sizes.join(', ')
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)

function header(first) {
  row(first, ...Object.keys(CONTESTANTS))
  row(...Array(5).fill('---'))
}

async function main() {
  const browser = await launch()
  const withPages = async (job, use) => {
    const entries = Object.values(CONTESTANTS).filter(({ lacks = [] }) => !lacks.includes(job.name))
    const contestants = await Promise.all(entries.map((entry) => enter(browser, entry)))
    await use(contestants)
    assert.deepEqual(
      contestants.flatMap(({ problems }) => problems),
      [],
    )
    await Promise.all(browser.contexts().map((context) => context.close()))
  }
  try {
    console.log(`Chromium ${browser.version()}, ${os.cpus().length} × ${os.cpus()[0].model}\n`)
    if (PART === 'heap') {
      header(`heap in KB, after ${HEAP_CHECKS.join(', ')} updates`)
      for (const job of WORKS.filter(({ work, isFirst }) => ['select', 'one', 'type'].includes(work) && !isFirst)) {
        await withPages(job, async (contestants) => {
          row(job.name, ...(await Promise.all(contestants.map((contestant) => footprint(contestant, job)))))
        })
      }
    } else {
      header('work')
      for (const job of WORKS) {
        await withPages(job, async (contestants) => {
          const [base, ...others] = await race(contestants, job)
          const speedUps = others.map((time) => `${(base / time).toPrecision(2)}×`)
          row(job.title, `${Number(base.toPrecision(2))} ms`, ...speedUps)
        })
      }
    }
  } finally {
    await browser.close()
  }
}

main()
