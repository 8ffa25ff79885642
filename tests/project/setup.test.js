// What `setup` decides before it installs. tests/setup has the rest.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { tar } = require('../../npm/vuepeg/commands/setup/tarballs')
const { fakeProject } = require('./support/project')

const PACKAGES = { vue: '2.6.14', 'vue-loader': '15.9.8', 'vue-template-compiler': '2.6.14', vuepeg: '0.1.0' }
const { vue, vuepeg, ...TOOLS } = PACKAGES
const MANIFEST_WITH_UMLAUT = JSON.stringify({ author: 'Jürgen', devDependencies: PACKAGES })

const contents = (project) => [fs.readdirSync(project.path('.')), fs.readFileSync(project.path('package.json'), 'utf8')]

test('a dry run shows the edit, and changes nothing', (t) => {
  const project = fakeProject(t, PACKAGES, { 'src/A.vue': '' })
  const before = contents(project)
  const { stdout, status } = project.run('setup --dry-run', { cwd: 'src' })
  assert.match(stdout, /^Found npm \S+, vue 2.6.14 and vue-loader 15.9.8\.$/m)
  assert.match(stdout, /^- +"vue-template-compiler": "2.6.14",\n\+ +"vue-template-compiler": "file:.vuepeg\//m)
  assert.match(stdout, /^\+ +"overrides": \{\n\+ +"@vue\/component-compiler-utils": "file:.vuepeg\//m)
  assert.deepEqual([contents(project), status], [before, 0])
})

test('with npm, declares @vue/compiler-sfc for a script that uses it undeclared', (t) => {
  const project = fakeProject(t, { ...PACKAGES, vue: '2.7.16' })
  project.write('node_modules/@vue/compiler-sfc/package.json', { name: '@vue/compiler-sfc', version: '2.7.16' })
  const declares = () => /^\+ {4}"@vue\/compiler-sfc": "file:/m.test(project.run('setup --dry-run').stdout)
  project.write('docs/yarn.lock', '')
  project.write('docs/build.js', "require('@vue/compiler-sfc')")
  assert.equal(declares(), false, 'a folder with a lock file is another project')
  project.write('scripts/extract.mjs', "import { parse } from '@vue/compiler-sfc'")
  assert.equal(declares(), true)
})

test("with npm, adds Vue's compiler to each override of `vue`, since one hides the others", (t) => {
  const manifest = { devDependencies: PACKAGES, overrides: { vuex: { vue: '$vue' } } }
  const { stdout } = fakeProject(t, PACKAGES, { 'package.json': manifest }).run('setup --dry-run')
  assert.match(stdout, /^\+ +"\.": "\$vue",\n\+ +"@vue\/compiler-sfc": "file:/m)
  assert.equal(stdout.match(/"@vue\/compiler-sfc": "file:/g).length, 2)
})

test('takes out only the overrides that are for a replaced package', (t) => {
  const gone = ['tool>vue-template-compiler', '**/@scope/tool/vue-template-compiler', '@vue/compiler-sfc@2.7.1']
  const kept = ['@scope/vue-template-compiler', 'tool/@scope/vue-template-compiler', 'vue-template-compiler>he', 'he']
  const packages = { ...PACKAGES, vue: '2.7.16' }
  const overrides = Object.fromEntries([...gone, ...kept].map((key) => [key, '2.7.1']))
  const forVue3 = { 'tool>@vue/compiler-sfc': '^3.2.0' }
  const manifest = { devDependencies: packages, overrides: { ...overrides, ...forVue3, last: '1.0.0' } }
  const { stdout } = fakeProject(t, packages, { 'package.json': manifest }).run('setup --dry-run')
  const removed = [...stdout.matchAll(/^- +"(.*)": "(2\.7\.1|\^3\.2\.0)"/gm)].map(([, key]) => key)
  assert.deepEqual(removed, gone)
})

for (const [message, packages, files, line = 'setup'] of [
  [/No Vue is installed/, TOOLS],
  [/for Vue 2.6 and 2.7, but .* is Vue 2.5.22/, { ...PACKAGES, vue: '2.5.22' }],
  [/for Vue 2.6 and 2.7, but .* is Vue 3.5.13/, { ...PACKAGES, vue: '3.5.13' }],
  [/vuepeg is not among the project's dependencies/, { vue, ...TOOLS }],
  [/nothing to replace/, { vue, vuepeg }],
  [/has package-lock.json and yarn.lock/, PACKAGES, { 'package-lock.json': {}, 'yarn.lock': '' }],
  [/lockfile-version=1.*Set it to 2/, PACKAGES, { '.npmrc': 'lockfile-version=1' }],
  [/uses bun/, PACKAGES, { 'bun.lock': '' }],
  [/package.json can't be read/, PACKAGES, { 'package.json': '{ "a": 1, }' }],
  [/undo.json is from a newer vuepeg/, PACKAGES, { '.vuepeg/undo.json': { version: 3 } }],
  [/package.json is not in UTF-8/, PACKAGES, { 'package.json': Buffer.from(MANIFEST_WITH_UMLAUT, 'latin1') }],
  [/package-lock.json can't be read/, PACKAGES, { 'package-lock.json': '{' }],
  [/package-lock.json has a merge conflict/, PACKAGES, { 'package-lock.json': '{\n<<<<<<< HEAD\n' }],
  [/takes no "src"/, PACKAGES, {}, 'setup src'],
]) {
  test(`refuses: ${message.source}`, (t) => {
    const project = fakeProject(t, packages, files)
    const before = contents(project)
    const { stderr, status } = project.run(line)
    assert.match(stderr, message)
    assert.deepEqual([contents(project), status], [before, 2])
  })
}

test('a tar file ends with two empty blocks, whatever its size', () => {
  for (let blocks = 1; blocks <= 21; blocks++) {
    assert.deepEqual(tar([{ name: 'a', data: 'a'.repeat(512 * blocks) }]).subarray(-1024), Buffer.alloc(1024))
  }
})
