const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { test } = require('node:test')
const { create } = require('../../examples/create')
const corpus = require('../../test-support/corpus')
const { CLI, ENV, fakeProject } = require('./support/project')

const VUE_27 = { vue: '2.7.16' }
const VUE_26 = { vue: '2.6.14' }
const GOOD = '<template><p>marker {{ a }}</p></template>'
const counts = (same, onPurpose = 0, different = 0, notCompared = 0) => ({ same, onPurpose, different, notCompared })

for (const [packages, expected] of [
  [VUE_27, counts(1154, 1)],
  // 136 have a template literal.
  [VUE_26, counts(1018, 137)],
  [{ vue: '2.6.0' }, counts(862, 293)],
]) {
  test(`the corpus passes on Vue ${packages.vue}`, (t) => {
    const project = fakeProject(t, packages)
    corpus.components()
    fs.cpSync(corpus.DIRECTORY, project.path('src'), { recursive: true })
    assert.deepEqual(project.verify().counts, expected)
  })
}

test('the examples pass, with their pug, functional and `<script setup>` components', (t) => {
  const project = fakeProject(t, VUE_27)
  create('vite', project.path('shop'))
  const { stdout, status } = project.run('verify shop/src')
  assert.match(stdout, /^8 components: 8 the same, 0 differ on purpose, 0 differ\.$/m)
  assert.equal(status, 0)
})

const WITH_SCRIPT = '<template><Card :a="b"/></template><script>export default { props: ["Card", "b"] }</script>'
for (const [fault, source, place, tools] of [
  ['lost __isScriptSetup', WITH_SCRIPT, 'code'],
  ['no asset URLs', '<template><img src="./a.png"></template>', 'code'],
  ['never functional', '<template functional><p>{{ props.a }}</p></template>', 'code'],
  ['no server code', '<template><p><b>{{ a }}</b></p></template>', 'server code', { 'vue-server-renderer': '2.7.16' }],
  ['never condensed', '<template><p><a/>\n<b/></p></template>', 'code', { '@vue/cli-service': '5.0.8' }],
  ['wrong marker', '<template lang="pug">p marker</template>', 'code'],
  ['wrong marker', '<template src="./a.html"></template>', 'code'],
  ['lost style', `${GOOD}<style>p {}</style>`, 'blocks'],
]) {
  test(`finds the fault "${fault}" in ${source.slice(0, 27)}`, (t) => {
    const project = fakeProject(t, { ...VUE_27, ...tools }, { 'A.vue': source, 'a.html': '<p>marker</p>' })
    assert.deepEqual(project.verify().counts, counts(1))
    const { stdout, status } = project.run('verify', { fault })
    assert.match(stdout, RegExp(`^A.vue differs, in its ${place}:\n  vuepeg: .+\n  Vue:    .+\n`))
    assert.equal(status, 1)
  })
}

test('JSON has each component, the counts and the tools', (t) => {
  const files = { 'A.vue': GOOD, 'B.vue': '<template><p>{{ BigInt(a) }}</p></template>', 'C.vue': '<style></style>' }
  const project = fakeProject(t, { ...VUE_27, 'vue-loader': '15.11.1', '@vue/compiler-sfc': '2.7.16' }, files)
  const report = project.verify({ fault: 'wrong marker' })
  const { vuepeg, vue } = report.components[0].difference
  assert.match(`${vuepeg} | ${vue}`, /"wrong ".* \| .*"marker "/s)
  assert.deepEqual(report, {
    components: [
      { file: 'A.vue', result: 'different', reasons: [], difference: { in: 'code', vuepeg, vue } },
      { file: 'B.vue', result: 'on-purpose', reasons: ["Vue's compiler reads `BigInt` from the component."] },
      { file: 'C.vue', result: 'same', reasons: [] },
    ],
    counts: counts(1, 1, 1),
    switched: false,
    tools: [{ package: '.', name: 'vue-loader', version: '15.11.1', compiler: 'vue' }],
  })
})

test("fails where package.json asks for vuepeg, but a tool loads Vue's compiler", (t) => {
  const packages = { ...VUE_26, 'vue-loader': '15.9.8', 'vue-template-compiler': '2.6.14' }
  const project = fakeProject(t, packages, { 'A.vue': GOOD })
  assert.equal(project.run('verify').status, 0)
  project.write('pnpm-workspace.yaml', 'overrides: { vue-template-compiler: file:vuepeg-vue-template-compiler-1.tgz }')
  const { stdout, status } = project.run('verify')
  assert.match(stdout, /vue-loader 15.9.8 loads Vue's vue-template-compiler 2.6.14.\nerror: .*Run `vuepeg setup`/)
  assert.equal(status, 1)
})

test('takes files as people save them, and shows their text harmlessly', (t) => {
  const project = fakeProject(t, VUE_27, {
    'Marked.vue': `\uFEFF${GOOD}`,
    'Windows.VUE': '<template>\r\n  <pre>\r\n a\r\n</pre>\r\n</template>\r\n',
    '商品/カード.vue': '<template><p>marker \x1b[2J\x9b</p></template>',
  })
  assert.deepEqual(project.verify().counts, counts(3))
  for (const format of ['human', 'json']) {
    const { stdout } = project.run(`verify 商品 --format ${format}`, { fault: 'wrong marker' })
    assert.match(stdout, /カード.*wrong.*2J/s)
    assert.ok(!stdout.includes('\x1b') && !stdout.includes('\x9b'), stdout)
  }
})

test('a component that cannot be compared stops no other, and is no pass', (t) => {
  const project = fakeProject(t, VUE_27, {
    'A.vue': '<template src="./gone.html"></template>',
    'B.vue': '<template lang="unheard-of">p</template>',
    'C.vue': GOOD,
  })
  const { stdout, status } = project.run('verify')
  assert.match(stdout, /A.vue was not compared:\n.*gone.html[^]*B.vue was not compared:\n.*unheard-of/)
  assert.match(stdout, /3 components: 1 the same, 0 differ on purpose, 0 differ, 2 not compared/)
  assert.equal(status, 2)
})

for (const packages of [VUE_27, VUE_26]) {
  test(`is no pass where the compiler of Vue ${packages.vue} is broken`, (t) => {
    const project = fakeProject(t, packages, { 'A.vue': GOOD, 'B.vue': '<template><p>{{ b }}</p></template>' })
    for (const fault of ['Vue always crashes', 'Vue always sees a syntax error', 'Vue never gives a program']) {
      const { stdout, stderr, status } = project.run('verify', { fault })
      assert.deepEqual([stdout, status], ['', 2], fault)
      assert.match(stderr, /Vue's compiler does not work here, so nothing can be compared[^]*Delete .*vuepeg/)
    }
    const { stdout, status } = project.run('verify', { fault: 'Vue crashes on the marker' })
    assert.match(stdout, /A.vue was not compared:\n.*Vue's compiler.*Cannot find module 'he'[^]*1 the same/)
    assert.equal(status, 2)
  })
}

test('a wrong call names its cause', (t) => {
  const project = fakeProject(t, VUE_27, { 'a.html': '<p/>', 'empty/a.txt': '', 'A.vue': GOOD })
  const noNpm = { env: { PATH: '', XDG_CACHE_HOME: project.path('cache') } }
  for (const [line, message, options] of [
    ['verify gone', /no file or folder gone/],
    ['verify a.html', /a.html is no .vue file/],
    ['verify empty', /No .vue files/],
    ['verify --format xml', /human or json, not "xml"/],
    ['verify --fast', /--fast.*vuepeg verify --help/],
    ['verify', /compiler could not be fetched.*`npm` could not be started/, noNpm],
  ]) {
    const { stdout, stderr, status } = project.run(line, options)
    assert.match(stderr, message)
    assert.deepEqual([stdout, status], ['', 2], line)
  }
  assert.deepEqual(fs.readdirSync(project.path('cache/vuepeg')), [])
})

test('both commands have help', (t) => {
  const project = fakeProject(t, VUE_27)
  for (const command of ['setup', 'verify']) {
    assert.match(project.run('--help').stdout, RegExp(`^  ${command} +[A-Z]`, 'm'))
    for (const line of [`${command} --help`, `${command} -h`, `help ${command}`]) {
      assert.match(project.run(line).stdout, RegExp(`^Usage: vuepeg ${command} `, 'm'))
    }
  }
})

test('only a terminal gets progress', { skip: process.platform !== 'linux' && "needs Linux's `script`" }, (t) => {
  const project = fakeProject(t, VUE_27, { 'A.vue': GOOD, 'B.vue': GOOD })
  assert.equal(project.run('verify').stderr, '')
  const options = { cwd: project.path('.'), env: { ...ENV, TERM: 'xterm' }, encoding: 'utf8' }
  const line = `"${process.execPath}" "${CLI}" verify`
  const { stdout } = spawnSync('script', ['--quiet', '--command', line, project.path('log')], options)
  assert.ok(stdout.includes('\rComparing 2 of 2\x1b[K\r\x1b[K'), JSON.stringify(stdout))
})
