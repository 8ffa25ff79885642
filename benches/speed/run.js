// Prints the figures of docs/performance.md, but for those of whole builds and of the browser.
//
//   npm run bench [-- PART...] [--no-build]
const { execFileSync } = require('node:child_process')
const os = require('node:os')
const { parseArgs } = require('node:util')

const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'no-build': { type: 'boolean' } } })

// Vue's compiler must run with all its checks on, as vuepeg does.
delete process.env.NODE_ENV
// The files below load the addon, so it has to be built first.
for (const what of values['no-build'] ? [] : ['release', '--wasm']) {
  execFileSync(process.execPath, [require.resolve('../../npm/vuepeg/build.js'), what], { stdio: 'inherit' })
}
const hardShapes = require('../../test-support/shapes')
const command = require('./command')
const node = require('./node')
const peer = require('./peer')
const serverPages = require('./server-pages')
const shapes = require('./shapes')
const sizes = require('./sizes')
const { onWasm } = require('./wasm')

const ms = (time) => `${Number(time.toPrecision(3)).toLocaleString('en')} ms`
const mb = (size) => `${Math.round(size)} MB`
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const times = (ratio) => `${ratio.toPrecision(ratio < 10 ? 2 : 3)}×`
const ratioRow = (name, [before, after]) => row(name, ms(before), ms(after), times(before / after))
const head = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`)
const ratioHead = (first) => head(first, "Vue's compiler", 'vuepeg', 'speed-up')

const FIRST_CALL = 'loading the package and compiling one template, in a new process'

/** These run if no part is named. */
const DOCUMENTED = {
  node() {
    ratioHead('on the addon')
    for (const name of ['compile', 'compileTemplate']) ratioRow(`\`${name}\``, node.warm(name))
    for (const vue of ['2.7', '2.6']) {
      ratioRow(`\`compileTemplate\` as vue-loader calls it, on Vue ${vue}`, node.asVueLoader(vue))
    }
    ratioRow(FIRST_CALL, node.firstCall())
  },
  wasm() {
    ratioHead('on WebAssembly')
    for (const name of ['compile', 'compileTemplate']) ratioRow(`\`${name}\``, onWasm('warm', name))
    ratioRow(FIRST_CALL, onWasm('firstCall'))
  },
  hooks() {
    ratioHead('`compile` with')
    for (const name of Object.keys(node.HOOKS)) ratioRow(name, node.withHook(name))
  },
  check() {
    const [addon, wasm, largeProject] = command.checkTimes(10_000)
    head('`vuepeg check` on', 'time')
    row("the corpus's five packages, with their scripts", ms(addon))
    row('the same, on WebAssembly', ms(wasm))
    row('10,000 small components that each use a mixin and a global', ms(largeProject))
  },
  memory() {
    const factor = (content) => `${Math.round(command.memoryFactor(`<div>${content}</div>`))}×`
    head('one template of about 4 MB', 'peak memory, over its size')
    row("the corpus's templates side by side", factor(node.sources.join('').repeat(3)))
    const dense = '<p :b="c" @click="d(e)">{{ f }}</p>'
    row(`\`${dense}\` over and over`, factor(dense.repeat(120_000)))
  },
  server() {
    head('server page', "Vue's compiler", 'blocks', 'Vue 3.5')
    const env = { ...process.env, NODE_ENV: 'production', VUE_ENV: 'server' }
    for (const name of Object.keys(serverPages)) {
      const [base, ...others] = JSON.parse(execFileSync(process.execPath, [require.resolve('./server'), name], { env }))
      row(name, ms(base), ...others.map((time) => times(base / time)))
    }
  },
  sizes() {
    const ordinary = sizes.corpusCode({})
    const growth = (options) => `+${Math.round((sizes.corpusCode(options) / ordinary - 1) * 100)}%`
    head('in a bundle', 'gzipped')
    row('`vuepeg/runtime`, once', `${(sizes.runtime() / 1e3).toFixed(1)} KB`)
    row("the corpus's minified code, with blocks", growth({ optimize: 'blocks' }))
    row('with `skipUnchangedChildren`', growth({ skipUnchangedChildren: true }))
    row('with both', growth({ optimize: 'blocks', skipUnchangedChildren: true }))
    const [plain, gzipped] = sizes.wasmModule().map((bytes) => (bytes / 1e6).toFixed(1))
    console.log(`\nThe WebAssembly module has ${plain} MB, or ${gzipped} MB gzipped.`)
  },
}

const PARTS = {
  ...DOCUMENTED,
  shapes() {
    const rows = shapes.measure()
    head(`the steepest of ${rows.length} shapes and tasks`, '100 KB', '1 MB', 'growth')
    for (const { name, small, large } of rows.slice(0, 5)) {
      row(name, ms(small), ms(large), times(large / small))
    }
  },
  ceiling() {
    const rows = hardShapes.map((shape) => [shape.name, command.ceiling(shape)]).sort((a, b) => b[1] - a[1])
    head(`the largest of ${rows.length} shapes`, 'resident size')
    for (const [name, size] of rows.slice(0, 5)) row(name, mb(size))
  },
  leaks() {
    console.log(`\nResident size after each quarter of a million calls: ${node.residentSizes().map(mb).join(', ')}`)
  },
  peer() {
    const name = `\`${peer.NAME}\` ${peer.VERSION}`
    const { compiler, reason } = peer.load()
    if (!compiler) return console.log(`\n${name} was not measured: ${reason}.`)
    const { count, pair } = node.againstPeer(compiler)
    head('measure', `${name} (Vue 3 code)`, 'vuepeg', 'speed-up')
    ratioRow(`\`compile\`, the ${count} of ${node.sources.length} templates that it takes`, pair)
  },
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`)
for (const name of positionals.length > 0 ? positionals : Object.keys(DOCUMENTED)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`No part is called "${name}". Choose from: ${Object.keys(PARTS)}`)
  PARTS[name]()
}
