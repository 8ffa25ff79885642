// What vuepeg's plugin adds to a production build with source maps: node benches/speed/plugins.js [ROUNDS] [NAME]
// Build the addon first, with `npm run build`.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const os = require('node:os')
const { withPlugin } = require('../../test-support/with-plugin')
const { SET_UPS, measure, percent } = require('./projects')
const { median } = require('./timing')

const ROUNDS = Number(process.argv[2] ?? 3)

/** The other projects make source maps without being asked. */
const SOURCE_MAP_FLAGS = { 'Vite on Vue 2.7': '--sourcemap' }

const mapBytes = (project) =>
  fs
    .readdirSync(project.path('dist'), { recursive: true })
    .filter((name) => name.endsWith('.js.map'))
    .reduce((sum, name) => sum + fs.statSync(project.path('dist', name)).size, 0)

/** The median time without the plugin, and the median changes of the time and of the maps' size with it. */
async function compare(project, command) {
  async function build() {
    project.remove('dist')
    return { ...(await measure(project, command)), bytes: mapBytes(project) }
  }
  // This build warms the disk's cache.
  await build()
  const rounds = []
  while (rounds.length < ROUNDS) rounds.push([await build(), await withPlugin(project, {}, build)])
  assert.notEqual(rounds[0][0].bytes, rounds[0][1].bytes, 'the plugin had no effect on the maps')
  const change = (what) => percent(median(rounds.map(([before, after]) => after[what] / before[what])))
  return [`${median(rounds.map(([{ cpu }]) => cpu)).toFixed(1)} s`, change('cpu'), change('bytes')]
}

async function row(name, { create, fill, commands }) {
  const project = create()
  try {
    await project.install()
    await fill(project)
    await project.migrate()
    const cells = await compare(project, `${commands.production} ${SOURCE_MAP_FLAGS[name] ?? ''}`)
    console.log(`| ${[name, ...cells].join(' | ')} |`)
  } finally {
    project.remove()
  }
}

async function main() {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, median of ${ROUNDS}\n`)
  console.log("| build | CPU time without the plugin | with it | the maps' size |\n|---|---|---|---|")
  for (const [name, setUp] of Object.entries(SET_UPS)) {
    if (name.includes(process.argv[3] ?? '')) await row(name, setUp)
  }
}

main()
