// How long a whole build takes on Vue's compiler and on vuepeg: node benches/speed/whole-build.js [ROUNDS] [NAME]
// Build the addon first, with `npm run build`.
const os = require('node:os')
const { assertByReference, assertByVuepeg } = require('../../test-support/who-compiled')
const { SET_UPS, measure, percent } = require('./projects')
const { median } = require('./timing')

const ROUNDS = Number(process.argv[2] ?? 3)

async function compare(name, { create, fill, sample, commands }) {
  const [reference, vuepeg] = [create(), create()]
  try {
    for (const project of [reference, vuepeg]) {
      await project.install()
      await fill(project)
    }
    await vuepeg.migrate()
    for (const [mode, command] of Object.entries(commands)) {
      // These two runs also warm the disk's cache.
      const checked = await vuepeg.run(command, { SPY_ALLOWS_PRETTIER: '1' })
      const original = await reference.run(command, { SPY_ALLOWS_PRETTIER: '1' })
      const files = [...new Set(checked.byVuepeg.map(({ file }) => file))]
      assertByVuepeg(checked, [sample])
      assertByReference(original, files)
      const inTemplates = [original.byReference, checked.byVuepeg].map((calls) => {
        return `${(calls.reduce((sum, { time }) => sum + time, 0) / 1000).toFixed(2)} s`
      })
      const rounds = []
      while (rounds.length < ROUNDS) rounds.push([await measure(reference, command), await measure(vuepeg, command)])
      const columns = ['cpu', 'wall'].map((clock) => {
        const [before, after] = [0, 1].map((side) => median(rounds.map((round) => round[side][clock])))
        return `${before.toFixed(1)} s → ${after.toFixed(1)} s (${percent(after / before)})`
      })
      console.log(`| ${name}, ${mode} | ${files.length} | ${inTemplates.join(' → ')} | ${columns.join(' | ')} |`)
    }
  } finally {
    for (const project of [reference, vuepeg]) project.remove()
  }
}

async function main() {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, median of ${ROUNDS}\n`)
  console.log('| build | templates | in templates | CPU time | wall time |\n|---|---|---|---|---|')
  for (const [name, setUp] of Object.entries(SET_UPS)) {
    if (name.includes(process.argv[3] ?? '')) await compare(name, setUp)
  }
}

main()
