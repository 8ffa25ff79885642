// Real templates from pinned npm packages, fetched into .cache on first use.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { parseComponent } = require('vue-template-compiler')
const { withPackage, CACHE } = require('./packages')

const PACKAGES = ['element-ui@2.15.14', 'view-design@4.7.0', 'buefy@0.9.29', '@rancher/shell@2.0.1', 'vux@2.11.2']
const FILE_COUNT = 1155
const DIRECTORY = path.join(CACHE, 'corpus')
/** The same packages with their scripts and settings, in which `check` looks for names. */
const PROJECTS = path.join(CACHE, 'corpus-projects')
// The Rust benchmarks read the templates from this file.
const TEMPLATES_FILE = path.join(CACHE, 'corpus.json')

// Without `recursive`, which Node 14 and 16 ignore.
const filesIn = (directory) =>
  fs.readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.name
    return filesIn(path.join(directory, entry.name)).map((name) => path.join(entry.name, name))
  })

const vueFiles = (directory) =>
  filesIn(directory)
    .filter((name) => name.endsWith('.vue') && !name.includes('precompiled-icons'))
    .sort()

const fetchPackage = (spec, name) =>
  withPackage(spec, (folder) => {
    const kept = path.join(folder, '../kept')
    for (const file of vueFiles(folder)) fs.cpSync(path.join(folder, file), path.join(kept, file))
    for (const [made, directory] of [[kept, DIRECTORY], [folder, PROJECTS]]) {
      fs.mkdirSync(directory, { recursive: true })
      if (!fs.existsSync(path.join(directory, name))) fs.renameSync(made, path.join(directory, name))
    }
  })

/** Every `.vue` file of the corpus, with its `template` if it is inline HTML. */
function components() {
  fs.mkdirSync(DIRECTORY, { recursive: true })
  // Otherwise `check` would take the checkout for their project.
  if (!fs.existsSync(path.join(DIRECTORY, 'package.json'))) fs.writeFileSync(path.join(DIRECTORY, 'package.json'), '{}')
  for (const spec of PACKAGES) {
    const name = spec.replace('/', '-')
    if (![DIRECTORY, PROJECTS].every((directory) => fs.existsSync(path.join(directory, name)))) fetchPackage(spec, name)
  }
  const names = vueFiles(DIRECTORY)
  // Every loop over the corpus would pass if it were empty.
  assert.equal(names.length, FILE_COUNT, `${DIRECTORY} is incomplete. Delete it, and run again.`)
  return names.map((name) => {
    const file = path.join(DIRECTORY, name)
    const source = fs.readFileSync(file, 'utf8')
    const block = parseComponent(source).template
    return { name, file, source, template: block && !block.src && !block.lang ? block.content : undefined }
  })
}

const templates = () => components().filter(({ template }) => template !== undefined)

if (require.main === module) {
  const all = templates().map(({ template }) => template)
  fs.writeFileSync(TEMPLATES_FILE, JSON.stringify(all))
  console.log(`corpus: ${all.length} templates, ${Buffer.byteLength(all.join(''))} bytes`)
}

module.exports = { components, templates, DIRECTORY, PROJECTS }
