// The stand-ins, laid out in a temporary folder as a package manager would install them.
const fs = require('node:fs')
const { createRequire } = require('node:module')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '..')
const STAND_INS = {
  'vue-template-compiler': 'vue-template-compiler',
  '@vue/compiler-sfc': 'compiler-sfc',
  '@vue/component-compiler-utils': 'component-compiler-utils',
}

const folders = []
process.on('exit', () => folders.forEach((folder) => fs.rmSync(folder, { recursive: true })))

/** `vueVersion` is what the folder's `vue` claims to be. Without it there is none. */
function installStandIns(vueVersion) {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-stand-ins-')))
  folders.push(directory)
  const inside = (...parts) => path.join(directory, ...parts)
  function prepared(file) {
    fs.mkdirSync(path.dirname(inside(file)), { recursive: true })
    return inside(file)
  }
  const write = (file, text) => fs.writeFileSync(prepared(file), text)
  const addVue = (folder, version) => write(`${folder}/node_modules/vue/package.json`, JSON.stringify({ version }))
  function link(name, target) {
    const place = prepared(`node_modules/${name}`)
    if (!fs.existsSync(place)) fs.symlinkSync(target, place, 'junction')
  }
  function copy(from, to) {
    if (fs.statSync(from).isFile()) return fs.copyFileSync(from, prepared(to))
    for (const name of fs.readdirSync(from)) copy(path.join(from, name), path.join(to, name))
  }

  link('vuepeg', ROOT)
  for (const [name, folder] of Object.entries(STAND_INS)) {
    copy(path.join(ROOT, 'npm', folder), path.join('node_modules', name))
    for (const [alias, range] of Object.entries(require(`../npm/${folder}/package.json`).dependencies ?? {})) {
      link(alias, path.join(ROOT, 'node_modules', range.match(/^npm:(.+)@/)?.[1] ?? alias))
    }
  }
  if (vueVersion) addVue('.', vueVersion)
  return { addVue, load: createRequire(inside('index.js')), path: inside, write }
}

module.exports = { STAND_INS, installStandIns }
