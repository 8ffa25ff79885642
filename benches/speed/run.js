// Prints the tables of docs/performance.md and redraws its chart: `npm run bench`.
// To run some parts only, name them: `npm run bench -- node growth`.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

// The reference must run with all its checks on, as vuepeg does.
delete process.env.NODE_ENV
execFileSync(process.execPath, [require.resolve('../../npm/vuepeg/build.js'), 'release'], { stdio: 'inherit' })
const command = require('./command')
const growth = require('./growth')
const node = require('./node')
const peer = require('./peer')
const shapes = require('./shapes')
const wasm = require('./wasm')

const ms = (time) => `${Number(time.toPrecision(3))} ms`
const mb = (size) => `${Math.round(size)} MB`
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const times = (ratio) => `${ratio.toPrecision(3)}×`
const ratioRow = (name, [before, after]) => row(name, ms(before), ms(after), times(before / after))
const head = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`)

const PARTS = {
  node() {
    head('measure', 'reference', 'vuepeg', 'ratio')
    for (const name of ['compile', 'ssrCompile', 'compileTemplate']) ratioRow(`\`${name}\``, node.warm(name))
    for (const vue of ['2.7', '2.6']) ratioRow(`as vue-loader calls it, on Vue ${vue}`, node.asLoaded(vue))
    ratioRow('on Vue 2.6, only the templates that are not ES5', node.asLoaded('2.6', node.notEs5()))
    ratioRow('load, and one `compileTemplate`', node.cold())
  },
  wasm() {
    const { rows, size, gzipped } = wasm.measure()
    head('on WebAssembly', 'reference', 'vuepeg', 'ratio')
    for (const [name, pair] of rows) ratioRow(name, pair)
    console.log(`\nThe module has ${(size / 1e6).toFixed(2)} MB, and ${(gzipped / 1e6).toFixed(2)} MB gzipped.`)
  },
  hooks() {
    head('`compile` with a', 'reference', 'vuepeg', 'ratio')
    for (const name of Object.keys(node.HOOKS)) ratioRow(name, node.hooked(name))
  },
  peer() {
    const name = `\`${peer.NAME}\` ${peer.VERSION}`
    const { compiler, reason } = peer.load()
    if (!compiler) return console.log(`\n${name} was not measured: ${reason}.`)
    const { count, pair } = node.againstPeer(compiler)
    head('measure', `${name} (Vue 3 code)`, 'vuepeg', 'ratio')
    ratioRow(`\`compile\`, the ${count} of ${node.sources.length} templates that it takes`, pair)
  },
  threads() {
    command.build()
    const [threads, processes] = command.threads()
    head("`vuepeg compile` on the corpus's directory", 'one thread', 'two cores', 'ratio')
    ratioRow('two threads', threads)
    ratioRow('two processes at once, for each', processes)
  },
  check() {
    command.build()
    const [reference, binary, addon, onWasm, small, large] = command.check()
    head('`vuepeg check` on the corpus, with its scripts', 'reference', 'vuepeg', 'ratio')
    ratioRow('the binary', [reference, binary])
    ratioRow('from Node, on the addon', [reference, addon])
    ratioRow('from Node, on WebAssembly', [reference, onWasm])
    console.log(`\nA project of 1,000 components takes ${ms(small)}, and one of 10,000 takes ${ms(large)}.`)
  },
  memory() {
    command.build()
    head('measure', 'resident size')
    row('the command, on 50,000 files', mb(command.manyFilesMemory()))
    row('Node, after each quarter of a million calls', node.residentSizes().map(mb).join(', '))
    const templates = [growth.templateOf(4.2e6), `<div>${'<p :b="c" @click="d(e)">{{ f }}</p>'.repeat(120_000)}</div>`]
    head('times the size of one 4.2 MB template', 'the corpus side by side', 'dense markup')
    const modules = ['compile', 'compile --source-map', 'compile --optimize blocks']
    for (const line of [...modules, 'check', 'ast --format json', 'explain', 'tokens']) {
      const ratio = (template) => (command.templateMemory(template, line.split(' ')) * 1e6) / template.length
      row(`\`${line}\``, ...templates.map((template) => `${Math.round(ratio(template))}×`))
    }
  },
  ceiling() {
    command.build()
    const all = require('../../tests/limits/shapes')
    const rows = all.map((shape) => [shape.name, command.ceiling(shape)]).sort((a, b) => b[1] - a[1])
    head(`the largest of ${rows.length} shapes`, 'resident size')
    for (const [name, size] of rows.slice(0, 5)) row(name, mb(size))
  },
  growth() {
    head('one template of', 'reference', 'vuepeg', 'ratio')
    const rows = growth.measure()
    for (const [name, ...pair] of rows) ratioRow(name, pair)
    fs.writeFileSync(path.join(__dirname, '../../docs/growth.svg'), growth.chart(rows))
  },
  shapes() {
    const rows = shapes.measure()
    head(`the steepest of ${rows.length} shapes and tasks`, '100 KB', '1 MB', 'growth')
    for (const { name, small, large } of rows.slice(0, 5)) {
      row(name, ms(small), ms(large), times(large / small))
    }
  },
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`)
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`No part is called "${name}". Choose from: ${Object.keys(PARTS)}`)
  PARTS[name]()
}
