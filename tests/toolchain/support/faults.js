// A page of templates that throw, and where the bundle's own source map leads each error's top frame.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { SourceMapConsumer } = require('source-map-js')

const FOLDER = path.join(__dirname, '../faults')

/** Each part's faults. A fault is named for the property that can't be read. */
const IN_TEMPLATES = {
  'order/index.vue': ['name', 'phone', 'greet', 'email', 'src', 'street', 'note'],
  'Windows.vue': ['city'],
  'Pug.vue': ['country'],
  'Functional.vue': ['rank'],
  'External.vue': ['language'],
}
const ON_26 = { ...IN_TEMPLATES, 'order/index.vue': [...IN_TEMPLATES['order/index.vue'], 'birthday'] }
const ON_27 = { ...ON_26, 'setup/index.vue': ['avatar', 'password'], 'twin/index.vue': ['twin'] }
const WITH_TYPESCRIPT = { ...ON_27, 'Typed.vue': ['salary'] }

/** Runs `action` while the project's app is the page of faults. */
async function withFaults(project, parts, action) {
  fs.cpSync(FOLDER, project.path('src/faults'), { recursive: true })
  project.write('src/faults/Windows.vue', `\uFEFF${project.read('src/faults/Windows.vue').replaceAll('\n', '\r\n')}`)
  const imports = Object.keys(parts).map((file, index) => `import part${index} from './${file}'\n`)
  project.write('src/faults/parts.js', `${imports.join('')}export default { ${imports.map((_, at) => `part${at}`)} }`)
  const [shop, page] = ['src/App.vue', 'src/faults/App.vue'].map((file) => project.read(file))
  try {
    return await project.withEdit('src/App.vue', shop, page, action)
  } finally {
    project.remove('src/faults')
  }
}

/** Opens the page. `placeOf` gives the source, its text, and the line and column of a fault's top frame. */
async function openFaults(browser, url) {
  const page = await browser.newPage()
  // Only the debugger knows the maps of code that `eval` has run.
  const session = await page.context().newCDPSession(page)
  const mapUrls = new Map()
  session.on('Debugger.scriptParsed', (script) => mapUrls.set(script.url, script.sourceMapURL))
  await session.send('Debugger.enable')
  await page.goto(url)
  await page.waitForFunction('window.provoke')

  async function placeOf(fault) {
    const stack = await page.evaluate((name) => window.provoke(name), fault)
    assert.match(String(stack), new RegExp(`reading '${fault}'`))
    const [, script, line, column] = stack.match(/^ +at (?:.*? \()?(.+):(\d+):(\d+)\)?$/m)
    assert.ok(mapUrls.get(script), `${script} has no map`)
    const mapUrl = new URL(mapUrls.get(script), script.startsWith('http') ? script : url)
    const map = new SourceMapConsumer(await (await fetch(mapUrl)).json())
    const place = map.originalPositionFor({ line: Number(line), column: column - 1 })
    const text = place.source && map.sourceContentFor(place.source)
    // Rolldown lists a source again for each of its modules, which does no harm under the same name.
    const names = new Set(map.sources.filter((_, index) => map.sourcesContent[index] === text))
    return { ...place, text, copies: names.size }
  }
  return { page, placeOf }
}

/**
 * Each fault must lead to its property's `name`, or as near as the tools go: a `cheap` map has only the `line`, and
 * some minifiers map only the `start` of `a.b.c`.
 */
async function assertFaultsAreMapped({ placeOf }, project, parts, at = 'name') {
  const [found, expected] = [{}, {}]
  for (const [part, faults] of Object.entries(parts)) {
    const file = part === 'External.vue' ? 'external.html' : part
    const written = project.read(`src/faults/${file}`).replace('\uFEFF', '')
    for (const fault of faults) {
      const { source, text, copies, line, column } = await placeOf(fault)
      const isFile = text?.replace('\uFEFF', '') === written && source.includes(path.basename(file))
      assert.doesNotMatch(String(source), /\?vue/)
      // Vue's map of a plain script has only lines.
      const hasColumn = at !== 'line' && fault !== 'birthday'
      const { 0: chain, index } = written.match(new RegExp(`[\\w.]+\\s*\\.${fault}\\b`))
      const before = written.slice(0, index + (at === 'start' ? 0 : chain.length - fault.length)).split('\n')
      // Terser may point at the end of a name.
      const start = column === before.at(-1).length + fault.length ? column - fault.length : column
      found[fault] = [isFile ? file : source, line, hasColumn && start, copies]
      expected[fault] = [file, before.length, hasColumn && before.at(-1).length, 1]
    }
  }
  assert.deepEqual(found, expected)
}

module.exports = { IN_TEMPLATES, ON_26, ON_27, WITH_TYPESCRIPT, assertFaultsAreMapped, openFaults, withFaults }
