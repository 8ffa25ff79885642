// Puts pages of real component libraries through the same steps, compiled by the reference and by the optimizer.
// To try other steps: node tests/blocks/libraries/sessions.js COUNT [LIBRARY]
const assert = require('node:assert/strict')
const fs = require('node:fs')
const reference = require('@vue/compiler-sfc')
const vuepeg = require('vuepeg')
const { launch } = require('../../../test-support/browser')
const { filesOf } = require('../../../test-support/packages')
const { Random } = require('../../support/generator/random')

const LIBRARIES = ['element-ui', 'vuetify', 'bootstrap-vue', 'ant-design-vue']
const KINDS = ['widgets', 'moreWidgets']
const VUES = ['vue', 'vue-2.6']

/** Ways to hide and reveal content. Each library adds its own. */
const CONTAINERS = {
  'v-show': (content) => `<div v-show="open">${content}</div>`,
  'transition': (content) => `<transition name="fade"><x-box v-show="open">${content}</x-box></transition>`,
  'keep-alive': (content) => `<transition mode="out-in"><keep-alive>
    <x-box v-if="open" key="page">${content}</x-box><x-box v-else key="other">other</x-box>
  </keep-alive></transition>`,
}

// What a component measures during an animation would depend on the machine's speed.
const NO_MOTION = '*, ::before, ::after { transition: none !important; animation: none !important }'
// These report on the browser's own frames. Without them, the libraries use timers, which the test controls.
const NO_OBSERVERS = `delete window.ResizeObserver; delete window.IntersectionObserver
  addEventListener('scroll', (event) => event.stopImmediatePropagation(), true)`

const read = (request) => fs.readFileSync(require.resolve(request), 'utf8')

/** Two renders that change nothing come before each action, so that children are being skipped when it comes. */
function stepsOf(seed) {
  const others = ['resize', 'resize', 'resizeWindow', 'count', 'flip', 'type', 'type', 'click', 'click', 'click']
  const actions = ['toggle', ...new Random(seed).shuffle(others), 'toggle', 'resize', 'toggle']
  return actions.flatMap((action) => ['wait', 'wait', action])
}

async function openPage(browser, library, vue, code) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } })
  await page.clock.install({ time: 0 })
  await page.setContent('<!doctype html><body>')
  await page.clock.pauseAt(1e6)
  const files = Object.entries(library.packages).flatMap(([spec, names]) => filesOf(spec, names))
  const ofKind = (ending) => files.filter((file) => file.endsWith(ending)).map(read)
  const runtime = `var module = {}; ${read('vuepeg/runtime')}\nvar runtime = module.exports`
  const own = [runtime, read('../../support/generator/random'), read('./page')].join('\n;')
  for (const content of [...ofKind('.css'), NO_MOTION]) await page.addStyleTag({ content })
  for (const content of [NO_OBSERVERS, read(`${vue}/dist/vue.runtime.min.js`), ...ofKind('.js'), own]) {
    await page.addScriptTag({ content })
  }
  await page.evaluate((code) => globalThis.mount(code), code)
  return page
}

async function takeStep(page, action, seed, { clickable }) {
  await page.evaluate((args) => globalThis.act(...args), [action, seed, clickable])
  await page.clock.runFor(600)
  return JSON.parse(await page.evaluate(() => globalThis.observe()))
}

function assertSame(expected, actual, title) {
  const at = [...expected, undefined].findIndex((line, index) => line !== actual[index])
  const near = (lines) => lines.slice(Math.max(0, at - 2), at + 3)
  if (at >= 0) assert.fail([title, 'expected:', ...near(expected), 'but got:', ...near(actual)].join('\n'))
}

/** `kind` names one of the library's two lists of widgets. */
function pagesOf(name, kind) {
  const library = require(`./${name}`)
  const { root = (content) => `<div>${content}</div>`, containers } = library
  return Object.entries({ ...CONTAINERS, ...containers }).map(([container, wrap]) => ({
    library,
    title: `the ${kind} of ${name} in ${container}`,
    source: root(`<p>{{ turn }}</p><div :style="{ width: width + 'px' }">${wrap(library[kind].join('\n'))}</div>`),
  }))
}

/** Throws at the first difference. Resolves to the numbers of renders, without the optimizer and with it. */
async function compareSession(browser, { library, source }, vue, seed) {
  const both = { optimize: 'blocks', skipUnchangedChildren: true }
  const codes = [[reference, {}], [vuepeg, both]].map(([compiler, compilerOptions]) => {
    const { code, errors } = compiler.compileTemplate({ source, filename: 'App.vue', compilerOptions, prettify: false })
    assert.deepEqual(errors, [])
    return code
  })
  const pages = await Promise.all(codes.map((code) => openPage(browser, library, vue, code)))
  try {
    let seen
    for (const [index, action] of stepsOf(seed).entries()) {
      seen = await Promise.all(pages.map((page) => takeStep(page, action, seed * 100 + index, library)))
      for (const part of ['dom', 'hooks']) {
        assertSame(seen[0][part], seen[1][part], `different ${part} at step ${index} (${action}) of seed ${seed}`)
      }
    }
    return seen.map(({ renders }) => renders)
  } finally {
    await Promise.all(pages.map((page) => page.close()))
  }
}

async function tryMany(count, libraries) {
  const browser = await launch()
  for (let seed = 0; seed < count; seed++) {
    for (const page of libraries.flatMap((name) => KINDS.flatMap((kind) => pagesOf(name, kind)))) {
      const vue = VUES[seed % 2]
      const outcome = await compareSession(browser, page, vue, 100 + seed).catch((error) => {
        process.exitCode = 1
        return error.message
      })
      console.log(`${page.title}, on ${vue}: ${outcome}`)
    }
  }
  await browser.close()
}

if (require.main === module) tryMany(Number(process.argv[2] ?? 10), process.argv[3] ? [process.argv[3]] : LIBRARIES)

module.exports = { compareSession, pagesOf, KINDS, LIBRARIES, VUES }
