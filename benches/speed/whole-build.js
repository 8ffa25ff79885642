// How long a whole build takes on the reference and on vuepeg: node benches/speed/whole-build.js [ROUNDS]
// Build the addon first, with `npm run build`.
const os = require('node:os')
const { elementUiProject } = require('../../tests/toolchain/support/element-ui')
const { Project } = require('../../tests/toolchain/support/project')
const { assertByReference, assertByVuepeg } = require('../../tests/toolchain/support/suite')

const ROUNDS = Number(process.argv[2] ?? 7)
const WEBPACK = { development: 'webpack --mode development', production: 'webpack --mode production' }

/** One of the examples, with all of Buefy's sources for its code. */
const withBuefy = (example, files) => ({
  create: () => Project.example(example),
  async fill(project) {
    await project.run('npm pack --silent buefy@0.9.29 && tar -xzf buefy-0.9.29.tgz package/src && mv package/src buefy')
    for (const [name, text] of Object.entries(files)) project.write(name, text)
  },
  sample: 'buefy/components/table/Table.vue',
})

const SET_UPS = {
  'element-ui, webpack 5': {
    create: elementUiProject,
    sample: 'node_modules/element-ui/packages/table/src/table.vue',
    commands: WEBPACK,
  },
  'Buefy, webpack 5 on Vue 2.6': {
    ...withBuefy('webpack-vue2.6', { 'src/main.js': "import Buefy from '../buefy'\nwindow.Buefy = Buefy" }),
    vue: '2.6',
    commands: {
      development: `${WEBPACK.development} --resolve-extensions .js .vue`,
      production: `${WEBPACK.production} --resolve-extensions .js .vue`,
    },
  },
  'Buefy, Vite': {
    ...withBuefy('vite', {
      'src/main.js': "import Buefy from '../buefy'\nwindow.Buefy = Buefy",
      'vite.config.mjs': `import vue from '@vitejs/plugin-vue2'
        export default { plugins: [vue()], resolve: { extensions: ['.js', '.vue'] } }`,
    }),
    commands: { production: 'vite build' },
  },
  'Buefy, jest': {
    ...withBuefy('jest', {
      'tests/load.spec.js': "test('loads', () => expect(require('../buefy').Table).toBeTruthy())",
    }),
    commands: { 'empty cache': 'jest --no-cache tests/load --moduleFileExtensions js vue json' },
  },
  'the example shop, webpack 5': { create: () => Project.example('webpack'), sample: 'src/App.vue', commands: WEBPACK },
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

/** Seconds of CPU time, in the command and all its children, and on the clock. */
async function measure(project, command) {
  const started = performance.now()
  const { output } = await project.run(`${command} && times`, { SPY_LOG: '' })
  const wall = (performance.now() - started) / 1000
  const [user, system] = Array.from(output.matchAll(/(\d+)m([\d.]+)s/g), ([, m, s]) => m * 60 + Number(s)).slice(-2)
  return { cpu: user + system, wall }
}

async function compare(name, { create, fill, sample, vue = '2.7', commands }) {
  const [reference, vuepeg] = [create(), create()]
  try {
    for (const project of [reference, vuepeg]) {
      await project.install()
      await fill?.(project)
    }
    await vuepeg.migrate(`npm, Vue ${vue}`)
    for (const [mode, command] of Object.entries(commands)) {
      // These two runs also warm the disk's cache.
      const checked = await vuepeg.run(command)
      assertByVuepeg(checked, [sample])
      assertByReference(await reference.run(command), checked.byVuepeg)
      const rounds = []
      while (rounds.length < ROUNDS) rounds.push([await measure(reference, command), await measure(vuepeg, command)])
      const columns = ['cpu', 'wall'].map((clock) => {
        const [before, after] = [0, 1].map((side) => median(rounds.map((round) => round[side][clock])))
        return `${before.toFixed(2)} s → ${after.toFixed(2)} s (${Math.round((after / before - 1) * 100)}%)`
      })
      console.log(`| ${name}, ${mode} | ${checked.byVuepeg.length} | ${columns.join(' | ')} |`)
    }
  } finally {
    for (const project of [reference, vuepeg]) project.remove()
  }
}

async function main() {
  console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}, median of ${ROUNDS}\n`)
  console.log('| build | templates | CPU time | wall time |\n|---|---|---|---|')
  for (const [name, setUp] of Object.entries(SET_UPS)) await compare(name, setUp)
}

main()
