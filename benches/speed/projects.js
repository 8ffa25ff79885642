// The projects whose whole builds are timed.
const { Project } = require('../../test-support/project')

const OLD_HASHES = 'NODE_OPTIONS="$NODE_OPTIONS --openssl-legacy-provider"'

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
  // The nearest to a real app: Babel and a minifier do most of the work.
  'Vue CLI 4 on Vue 2.6': {
    ...withBuefy('vue-cli4', {
      'src/main.js': "import Buefy from '../buefy'\nimport App from './App.vue'\nwindow.all = [Buefy, App]",
    }),
    commands: { production: `rm -rf node_modules/.cache && ${OLD_HASHES} vue-cli-service build` },
  },
  'webpack 5 on Vue 2.6': {
    ...withBuefy('webpack-vue2.6', { 'src/main.js': "import Buefy from '../buefy'\nwindow.Buefy = Buefy" }),
    commands: {
      development: 'webpack --mode development --resolve-extensions .js .vue',
      production: 'webpack --mode production --resolve-extensions .js .vue',
    },
  },
  'Vite on Vue 2.7': {
    ...withBuefy('vite', {
      'src/main.js': "import Buefy from '../buefy'\nwindow.Buefy = Buefy",
      'vite.config.mjs': `import vue from '@vitejs/plugin-vue2'
        export default { resolve: { extensions: ['.js', '.vue'] }, plugins: [vue()] }`,
    }),
    commands: { production: 'vite build' },
  },
}

/** Seconds of CPU time, in the command and all its children, and on the clock. */
async function measure(project, command) {
  const started = performance.now()
  const { output } = await project.run(`${command} && times`, { SPY_LOG: '' })
  const wall = (performance.now() - started) / 1000
  const [user, system] = Array.from(output.matchAll(/(\d+)m([\d.]+)s/g), ([, m, s]) => m * 60 + Number(s)).slice(-2)
  return { cpu: user + system, wall }
}

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' })

/** A ratio as a change: 0.9 is −10%. */
const percent = (ratio) => PERCENT.format(ratio - 1).replace('-', '−')

module.exports = { SET_UPS, measure, percent }
