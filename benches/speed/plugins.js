// What the bundlers' plugins add to a production build: node benches/speed/plugins.js [ROUNDS] [NAME]
// Build the addon first, with `npm run build`.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const os = require('node:os')
const { withPlugin } = require('../../tests/toolchain/support/plugin')
const { SET_UPS, measure } = require('./projects')
const { median } = require('./timing')

const ROUNDS = Number(process.argv[2] ?? 7)

/** What each project's command needs to make source maps, and to make none. */
const FLAGS = {
  'the example shop and Buefy, Vue CLI 4 on Vue 2.6, for IE 11': { on: '' },
  'element-ui, webpack 5': { on: '--devtool source-map', off: '' },
  'Buefy, webpack 5 on Vue 2.6': { on: '', off: '--no-devtool' },
  'Buefy, Vite': { on: '--sourcemap', off: '' },
}

const mapBytes = (project) =>
  fs
    .readdirSync(project.path('dist'), { recursive: true })
    .filter((name) => name.endsWith('.js.map'))
    .reduce((sum, name) => sum + fs.statSync(project.path('dist', name)).size, 0)

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' })
const percent = (ratio) => PERCENT.format(ratio - 1).replace('-', '−')

/** The median time without the plugin, and the median change with each of `optionSets`. */
async function compare(project, command, optionSets) {
  async function build() {
    project.remove('dist')
    return { ...(await measure(project, command)), bytes: mapBytes(project) }
  }
  const rounds = []
  // The first round warms the disk's cache.
  while (rounds.length <= ROUNDS) {
    const round = [await build()]
    for (const options of optionSets) round.push(await withPlugin(project, options, build))
    rounds.push(round)
  }
  const change = (side, what) => percent(median(rounds.slice(1).map((round) => round[side][what] / round[0][what])))
  const without = `${median(rounds.slice(1).map(([{ cpu }]) => cpu)).toFixed(1)} s`
  return { without, change, changesMaps: rounds[0][0].bytes !== rounds[0][1].bytes }
}

async function row(name, { on, off }) {
  const { create, fill, commands } = SET_UPS[name]
  const project = create()
  try {
    await project.install()
    await fill?.(project)
    await project.migrate()
    const mapped = await compare(project, `${commands.production} ${on}`, [{}, { warnings: true }])
    const plain = off === undefined ? undefined : await compare(project, `${commands.production} ${off}`, [{}])
    assert.ok(mapped.changesMaps && !plain?.changesMaps, 'the plugin or the flags had no effect')
    const changes = [mapped.change(1, 'cpu'), mapped.change(2, 'cpu'), mapped.change(1, 'bytes')]
    console.log(`| ${[name, mapped.without, ...changes, plain?.change(1, 'cpu') ?? ''].join(' | ')} |`)
  } finally {
    project.remove()
  }
}

async function main() {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, median of ${ROUNDS}\n`)
  console.log("| build | without | with the plugin | and `warnings` | the maps' size | with the plugin and no maps |")
  console.log('|---|---|---|---|---|---|')
  for (const [name, flags] of Object.entries(FLAGS)) {
    if (name.includes(process.argv[3] ?? '')) await row(name, flags)
  }
}

main()
