// Puts a set-up and the shop's sources together as a project that runs: node examples/create.js vite ../shop
const fs = require('node:fs')
const path = require('node:path')

const VUE_2_6 = ['app', 'app-plain-scripts', 'app-vue2.6']
/**
 * For each set-up, the folders that make the project's root, `src` and `tests`. Later ones overwrite earlier ones.
 * @type {Record<string, { root: string[], src: string[], tests?: string[] }>}
 */
const SET_UPS = {
  webpack: { root: ['webpack'], src: ['app'] },
  'webpack-vue2.6': { root: ['webpack', 'webpack-vue2.6'], src: VUE_2_6 },
  webpack4: { root: ['webpack4'], src: VUE_2_6 },
  webpack3: { root: ['webpack4', 'webpack3'], src: VUE_2_6 },
  rspack: { root: ['rspack'], src: ['app'] },
  'vue-cli': { root: ['vue-cli'], src: ['app'] },
  'vue-cli4': { root: ['vue-cli', 'vue-cli4'], src: VUE_2_6, tests: ['app-tests'] },
  vite: { root: ['vite'], src: ['app'] },
  'vite-vue2.6': { root: ['vite', 'vite-vue2.6'], src: VUE_2_6 },
  jest: { root: ['jest'], src: ['app'], tests: ['app-tests'] },
  jest27: { root: ['jest27'], src: ['app', 'app-plain-scripts'], tests: ['app-tests'] },
  jest26: { root: ['jest26'], src: VUE_2_6, tests: ['app-tests'] },
  nuxt: { root: ['nuxt'], src: ['app'] },
}

/**
 * @param {string} name
 * @param {string} directory
 */
function create(name, directory) {
  for (const [place, folders] of Object.entries(SET_UPS[name])) {
    const destination = path.join(directory, place === 'root' ? '' : place)
    for (const folder of folders) fs.cpSync(path.join(__dirname, folder), destination, { recursive: true })
  }
  fs.writeFileSync(path.join(directory, 'compiler-options.json'), '{}\n')
}

if (require.main === module) {
  const [name, directory] = process.argv.slice(2)
  if (!Object.hasOwn(SET_UPS, name) || !directory || fs.existsSync(directory)) {
    console.error(
      `Usage: node examples/create.js <${Object.keys(SET_UPS).join('|')}> <a folder that does not exist yet>`,
    )
    process.exit(2)
  }
  create(name, directory)
}

module.exports = { create }
