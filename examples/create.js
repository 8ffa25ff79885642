// Puts a set-up and the shop's sources together as a project that runs: node examples/create.js vite ../shop
const fs = require('node:fs')
const path = require('node:path')

const VUE_2_6 = ['app', 'app-vue2.6']
/** For each set-up, the folders that make the project's root and its `src`. Later ones overwrite earlier ones. */
const SET_UPS = {
  webpack: { root: ['webpack'], src: ['app'] },
  'webpack-vue2.6': { root: ['webpack', 'webpack-vue2.6'], src: VUE_2_6 },
  webpack4: { root: ['webpack4'], src: VUE_2_6 },
  'vue-cli': { root: ['vue-cli'], src: ['app'] },
  vite: { root: ['vite'], src: ['app'] },
  jest: { root: ['jest'], src: ['app'] },
  nuxt: { root: ['nuxt'], src: ['app'] },
}

/**
 * @param {keyof typeof SET_UPS} name
 * @param {string} directory
 */
function create(name, directory) {
  const { root, src } = SET_UPS[name]
  for (const folder of root) fs.cpSync(path.join(__dirname, folder), directory, { recursive: true })
  for (const folder of src) fs.cpSync(path.join(__dirname, folder), path.join(directory, 'src'), { recursive: true })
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
  create(/** @type {keyof typeof SET_UPS} */ (name), directory)
}

module.exports = { create }
