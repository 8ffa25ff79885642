// The invariants that ARCHITECTURE.md gives for the JavaScript that ships.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const { isBuiltin } = require('node:module')
const path = require('node:path')
const { test } = require('node:test')
const { tokenizer } = require('acorn')
const OPTIONS = require('../npm/vuepeg/api/options.json')
const { targetOf } = require('../npm/vuepeg/stand-ins/installed-vue.js')
const { TYPESCRIPT_LANGS } = require('../npm/vuepeg/stand-ins/splits.js')
const { dependencies } = require('../package.json')
const { ROOT } = require('./support/command')

/** What each part of npm/vuepeg may require, besides its own files, package.json and what a build has made. */
const MAY_REQUIRE = {
  runtime: [],
  engine: [],
  workspace: [],
  hooks: ['engine', 'api/arguments.js'],
  api: ['engine', 'hooks'],
  bundled: ['engine'],
  'source-maps': ['stand-ins/place.js'],
  'stand-ins': ['api', 'engine', 'source-maps', 'workspace'],
  plugins: ['api', 'engine', 'source-maps', 'stand-ins', 'workspace'],
  commands: ['api', 'engine', 'source-maps/tokens.js', 'stand-ins', 'workspace'],
}

const NOT_SOURCE = ['native', 'node_modules', 'wasm']

/** Paths are from the root, with `/`. */
const sourcesIn = (folder) =>
  fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`
    if (entry.isDirectory()) return NOT_SOURCE.includes(entry.name) ? [] : sourcesIn(file)
    return /\.m?js$/.test(file) ? [file] : []
  })

/** The name in each `require('name')`, `import('name')` and `from 'name'`, inside a function too. */
function namesImportedBy(file) {
  const tokens = [...tokenizer(fs.readFileSync(path.join(ROOT, file), 'utf8'), { ecmaVersion: 'latest' })]
  const isImported = ({ type }, at) =>
    type.label === 'string' &&
    (['from', 'import'].includes(tokens[at - 1]?.value) ||
      (tokens[at - 1]?.type.label === '(' && ['require', 'import'].includes(tokens[at - 2]?.value)))
  return tokens.filter(isImported).map(({ value }) => value)
}

function resolve(file, name) {
  const target = path.join(ROOT, file, '..', name)
  const found = target.includes(`${path.sep}wasm${path.sep}`) ? target : require.resolve(target)
  return path.relative(ROOT, found).split(path.sep).join('/')
}

const NAMES = new Map(sourcesIn('npm').map((file) => [file, namesImportedBy(file)]))
const isRelative = (name) => name.startsWith('.')
const filesImportedBy = (file) => (NAMES.get(file) ?? []).filter(isRelative).map((name) => resolve(file, name))
const IMPORTS = [...NAMES.keys()].flatMap((file) => filesImportedBy(file).map((imported) => [file, imported]))

test('requires form no circle', () => {
  const cleared = new Set()
  function visit(file, trail) {
    assert.ok(!trail.includes(file), [...trail.slice(trail.indexOf(file)), file].join(' requires '))
    if (cleared.has(file)) return
    for (const imported of filesImportedBy(file)) visit(imported, [...trail, file])
    cleared.add(file)
  }
  for (const file of NAMES.keys()) visit(file, [])
})

test('a folder requires only those that it may', () => {
  const folderOf = (file) => /^npm\/vuepeg\/([^/]+)\//.exec(file)?.[1]
  const isAllowed = ([file, imported]) => {
    const folder = folderOf(file)
    const allowed = MAY_REQUIRE[folder] ?? assert.fail(`MAY_REQUIRE has no row for ${folder}`)
    const isShared = imported === 'package.json' || folderOf(imported) === 'wasm'
    return isShared || [folder, ...allowed].some((it) => `${imported}/`.startsWith(`npm/vuepeg/${it}/`))
  }
  assert.deepEqual(IMPORTS.filter(([file]) => folderOf(file)).filter((it) => !isAllowed(it)), [])
})

test('nothing that ships requires a test, a benchmark or a package that is not a dependency', () => {
  assert.deepEqual(IMPORTS.filter(([, imported]) => /^(tests|benches|examples|playground)\//.test(imported)), [])
  const isDeclared = (name) => isRelative(name) || isBuiltin(name) || /^(@[^/]+\/)?[^/]+/.exec(name)[0] in dependencies
  const own = [...NAMES].filter(([file]) => file.startsWith('npm/vuepeg/'))
  assert.deepEqual(own.flatMap(([file, names]) => names.filter((it) => !isDeclared(it)).map((it) => [file, it])), [])
})

test("`require('vuepeg')` and a first compilation load only the API and an engine", () => {
  const script = `
    const { compile, compileTemplate } = require('vuepeg')
    compile('<p/>')
    compileTemplate({ source: '<p/>' })
    JSON.stringify(Object.keys(require.cache))`
  const loaded = JSON.parse(execFileSync(process.execPath, ['--print', script], { cwd: ROOT, encoding: 'utf8' }))
  const folders = new Set(loaded.map((file) => path.relative(path.join(ROOT, 'npm/vuepeg'), path.dirname(file))))
  folders.delete('native')
  assert.deepEqual([...folders].sort(), ['api', 'engine'])
})

test("the stand-ins choose among exactly Rust's targets", () => {
  const versions = ['2.6', '2.7'].flatMap((line) => Array.from({ length: 20 }, (_, patch) => `${line}.${patch}`))
  assert.deepEqual(new Set([...versions.map(targetOf), 'any']), new Set(OPTIONS.target.choices))
})

test('the stand-ins take the same `lang` names for TypeScript as Rust does', () => {
  const rust = fs.readFileSync(path.join(ROOT, 'crates/project/src/script/read.rs'), 'utf8')
  const [, names] = /((?:"\w+"[\s|]+)+)=> Some\(Self::TypeScript\)/.exec(rust) ?? assert.fail('`Dialect::of` has moved')
  assert.deepEqual(new Set(TYPESCRIPT_LANGS), new Set(names.match(/\w+/g)))
})
