// Times updates in headless Chromium, on production builds: the reference's code, vuepeg's, and Vue 3.
// Usage: node benches/browser/run.js [ROUNDS]
const assert = require('node:assert/strict')
const fs = require('node:fs')
const os = require('node:os')
const reference = require('@vue/compiler-sfc')
const vue3 = require('@vue/compiler-dom')
const vuepeg = require('vuepeg')
const { launch, listen, open } = require('../../tests/support/browser')
const templates = require('./templates')

const ROUNDS = Number(process.argv[2] ?? 30)
const WARM_UP_ROUNDS = 5
const WORKS = [
  { title: '1,000-row table: select a row', name: 'table', work: 'select', count: 10 },
  { title: 'swap two rows', name: 'table', work: 'swap', count: 10 },
  { title: 'change every tenth row', name: 'table', work: 'tenth', count: 10 },
  { title: 'change every row', name: 'table', work: 'all', count: 5 },
  { title: 'first mount', name: 'table', work: 'mount', count: 2 },
  { title: 'large page: change one binding', name: 'page', work: 'one', count: 40 },
  { title: 'first mount', name: 'page', work: 'mount', count: 4 },
  { title: 'element-ui form: type in a field', name: 'form', work: 'type', count: 15 },
  { title: 'first mount', name: 'form', work: 'mount', count: 2 },
]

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
  reference: vue2(reference),
  blocks: vue2(vuepeg, { optimize: 'blocks' }),
  'blocks, skipping': vue2(vuepeg, { optimize: 'blocks', skipUnchangedChildren: true }),
  'Vue 3.5': {
    scripts: [read('@vue/runtime-dom/dist/runtime-dom.global.prod.js'), 'var Vue = VueRuntimeDOM'],
    lacks: 'form',
    compile(source) {
      const { code } = vue3.compile(source, { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true })
      return `return { render: (() => { ${code} })() }`
    },
  },
}

async function enter(browser, url, [title, { scripts, compile, lacks }]) {
  const { page, problems } = await open(browser, url)
  const modules = Object.entries(templates).map(([name, source]) => `${name}: (() => { ${compile(source)} })()`)
  const compiled = `{
    const module = {}
    ;(() => { ${read('vuepeg/runtime')} })()
    const require = () => module.exports
    window.compiled = { ${modules} }
  }`
  for (const content of [...scripts, compiled, read('./page')]) await page.addScriptTag({ content })
  const call = (name, argument) => page.evaluate(([name, argument]) => globalThis[name](argument), [name, argument])
  return { title, lacks, problems, call, session: await page.context().newCDPSession(page) }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

/** Each contestant's median time. They take turns, so that a busy machine slows them alike. */
async function race(contestants, job) {
  const times = contestants.map(() => [])
  for (const { call } of contestants) await call('start', job.name)
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [index, { call }] of contestants.entries()) {
      const measured = await call('measure', job)
      if (round >= 0) times[index].push(...measured)
    }
  }
  const pages = await Promise.all(contestants.slice(0, 3).map(({ call }) => call('markup')))
  assert.equal(new Set(pages).size, 1, `the pages differ after "${job.title}"`)
  return times.map(median)
}

async function heap({ session }) {
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize
}

/** The kilobytes that an app holds after 100 updates, and after 1,000 more. */
async function footprint(contestant, job) {
  const empty = await heap(contestant)
  await contestant.call('start', job.name)
  const sizes = []
  for (const count of [100, 1000]) {
    await contestant.call('measure', { ...job, count })
    sizes.push(Math.round(((await heap(contestant)) - empty) / 1024))
  }
  return sizes.join(' → ')
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)

function header(first) {
  row(first, ...Object.keys(CONTESTANTS))
  row(...Array(5).fill('---'))
}

async function main() {
  // An isolated page gets a timer with steps of 5 µs instead of 100.
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' }
  const server = await listen((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(),
  )
  const browser = await launch()
  const withPages = async (job, use) => {
    const entries = Object.entries(CONTESTANTS).filter(([, { lacks }]) => lacks !== job.name)
    const contestants = await Promise.all(entries.map((entry) => enter(browser, server.url, entry)))
    await use(contestants)
    assert.deepEqual(
      contestants.flatMap(({ problems }) => problems),
      [],
    )
    await Promise.all(browser.contexts().map((context) => context.close()))
  }
  try {
    console.log(`Chromium ${browser.version()}, ${os.cpus().length} × ${os.cpus()[0].model}\n`)
    header('time, and speed-up')
    for (const job of WORKS) {
      await withPages(job, async (contestants) => {
        const [base, ...others] = await race(contestants, job)
        row(job.title, `${base.toFixed(2)} ms`, ...others.map((time) => `${(base / time).toFixed(2)}×`))
      })
    }
    console.log()
    header('heap in KB, after 100 → 1,100 updates')
    for (const job of WORKS.filter(({ work }) => ['tenth', 'one', 'type'].includes(work))) {
      await withPages(job, async (contestants) => {
        row(job.name, ...(await Promise.all(contestants.map((contestant) => footprint(contestant, job)))))
      })
    }
  } finally {
    await browser.close()
    await server.close()
  }
}

main()
