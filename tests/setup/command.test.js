// `setup` on the rough roads: installs that fail, settings of the project's own, and changes since the switch.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { it } = require('node:test')
const { Project } = require('../toolchain/support/project')
const { addVuepeg, commit, uncommitted } = require('./support/journey')
const { useManagers } = require('./support/managers')

const managers = useManagers()
const VUE_26 = { vue: '2.6.12', 'vue-template-compiler': '^2.6.12' }

/** The least that has a compiler, installed and committed. Its lock file holds the compiler at Vue's version. */
async function smallProject(t, fields = {}, { manager = managers('npm'), env = manager.env } = {}) {
  const project = new Project()
  t.after(() => project.remove())
  const manifest = JSON.stringify({ name: 'app', devDependencies: VUE_26, ...fields }, null, '\t')
  project.write('A.vue', '<template><p>{{ a }}</p></template>')
  project.write('package.json', manifest.replace('^2.6.12', '2.6.12'))
  await project.run(manager.install, env)
  project.write('package.json', `${manifest}\n`.replace(/\n/g, '\r\n'))
  await addVuepeg(project, { ...manager, env })
  await commit(project)
  const vuepeg = (args, how = 'run') => project[how](`${manager.exec} vuepeg ${args}`, manager.env)
  const installed = (name) => JSON.parse(project.read(`node_modules/${name}/package.json`))
  return { project, vuepeg, compiler: () => installed('vue-template-compiler') }
}

const manifestOf = (project) => JSON.parse(project.read('package.json'))

it("keeps the file's layout and the project's overrides, and clears the caches", async (t) => {
  const { project, vuepeg, compiler } = await smallProject(t, { overrides: { he: '1.2.0' } })
  project.write('node_modules/.cache/vue-loader/a.json', '{}')
  assert.match((await vuepeg('setup')).output, /Cleared node_modules\/.cache/)
  assert.ok(!project.has('node_modules/.cache'))
  const manifest = manifestOf(project)
  assert.deepEqual(manifest.overrides, { he: '1.2.0', 'vue-template-compiler': '$vue-template-compiler' })
  assert.equal(project.read('package.json'), `${JSON.stringify(manifest, null, '\t')}\n`.replace(/\n/g, '\r\n'))

  await vuepeg('setup --undo --dry-run')
  assert.equal(compiler().name, '@vuepeg/vue-template-compiler')
  await vuepeg('setup --undo')
  assert.deepEqual([compiler().version, await uncommitted(project)], ['2.6.12', ''])
  assert.match((await vuepeg('setup --undo')).output, /nothing to undo/)
})

it('--undo names the components that go wrong again', async (t) => {
  const { project, vuepeg } = await smallProject(t)
  project.write('src/B.vue', '<template>\n  <a @click="löschen"/>\n</template>')
  project.write('src/C.vue', '<template src="./gone.html"></template>')
  await vuepeg('setup')
  for (const args of ['setup --undo --dry-run', 'setup --undo']) {
    const { output } = await vuepeg(args)
    assert.match(output, /go wrong again:\n {2}src.B.vue\n {4}Line 2: .*löschen.*\[handler-never-called]/)
    assert.match(output, /C.vue may be one/)
    assert.doesNotMatch(output, /A\.vue/)
  }
})

it('--undo keeps what the team has changed since', async (t) => {
  const { project, vuepeg, compiler } = await smallProject(t)
  const before = manifestOf(project)
  await vuepeg('setup')
  await project.run('npm install --save-exact ms@2.1.3', managers('npm').env)
  await vuepeg('setup --undo')
  assert.deepEqual(manifestOf(project), { ...before, dependencies: { ms: '2.1.3' } })
  assert.equal(compiler().version, '2.6.12')
})

it('leaves the project as it was when the install fails, or is interrupted', async (t) => {
  const scripts = { postinstall: 'node postinstall.js || test ! -f postinstall.js' }
  const { project, vuepeg, compiler } = await smallProject(t, { scripts })
  for (const [action, cause] of [
    ['throw "The disk is on fire"', /npm install.*failed[^]*The disk is on fire/],
    // As Ctrl-C does, to every process of the command.
    ['process.kill(0, "SIGINT")', /npm install.*(failed|SIGINT)/],
  ]) {
    project.write('postinstall.js', `if (require('fs').existsSync('.vuepeg')) ${action}`)
    await commit(project)
    const { output } = await project.fail('exec node_modules/.bin/vuepeg setup', managers('npm').env)
    assert.match(output, cause)
    assert.match(output, /The project is as it was/)
    assert.deepEqual([compiler().version, await uncommitted(project), project.has('.vuepeg')], ['2.6.12', '', false])
  }
  project.remove('postinstall.js')
  await vuepeg('setup')
})

it('takes it back when the wrong compiler is there after the install, in either direction', async (t) => {
  const { project, vuepeg, compiler } = await smallProject(t, { scripts: { postinstall: 'sh swap.sh || true' } })
  async function failsWith(args, name, when, message) {
    const before = compiler().name
    const swap = `npm pkg set name=${name} --prefix node_modules/vue-template-compiler`
    project.write('swap.sh', `test ${when} .vuepeg && ${swap}`)
    await commit(project)
    const { output, status } = await vuepeg(args, 'fail')
    assert.match(output, message)
    assert.deepEqual([status, await uncommitted(project), compiler().name], [2, '', before])
    project.remove('swap.sh')
  }
  await failsWith('setup', 'vue-template-compiler', '-d', /After the install:\n.* loads Vue's .*\n.*install script/)
  await vuepeg('setup')
  await failsWith('setup --undo', '@vuepeg/vue-template-compiler', '! -d', /After the install:\n.* loads vuepeg/)
})

it('replaces overrides of the replaced packages, and --undo brings them back', async (t) => {
  const devDependencies = { vue: '2.7.14', '@vue/component-compiler': '4.2.4', 'vue-template-compiler': '2.7.14' }
  const overrides = {
    '@vue/compiler-sfc': '2.7.14',
    '@vue/component-compiler': { '@vue/component-compiler-utils': '3.2.2', 'hash-sum': '1.0.2' },
  }
  const { project, vuepeg } = await smallProject(t, { devDependencies, overrides })
  await vuepeg('setup')
  assert.deepEqual(manifestOf(project).overrides, {
    '@vue/component-compiler': { 'hash-sum': '1.0.2' },
    '@vue/component-compiler-utils': '$@vue/component-compiler-utils',
    'vue-template-compiler': '$vue-template-compiler',
  })
  await vuepeg('setup --undo')
  assert.equal(await uncommitted(project), '')
})

it('goes there and back in a project that keeps no lock file', async (t) => {
  const npm = managers('npm')
  const manager = { ...npm, env: { ...npm.env, npm_config_package_lock: 'false' } }
  const devDependencies = { ...VUE_26, '@vue/component-compiler-utils': '^3.3.0' }
  const { project, vuepeg, compiler } = await smallProject(t, { devDependencies }, { manager })
  assert.match((await vuepeg('setup')).output, /Commit package.json and .vuepeg\./)
  assert.ok(!project.has('package-lock.json'))
  const { output } = await vuepeg('setup --undo')
  assert.match(output, /loads Vue's @vue\/component-compiler-utils 3.3.0 and Vue's vue-template-compiler/)
  assert.deepEqual([compiler().version, await uncommitted(project)], ['2.6.12', ''])
})

it('installs with --legacy-peer-deps where the project needs that', async (t) => {
  const env = { ...managers('npm').env, npm_config_legacy_peer_deps: 'true' }
  // vuex 4 asks for Vue 3.
  const { vuepeg } = await smallProject(t, { dependencies: { vuex: '4.1.0' } }, { env })
  assert.match((await vuepeg('setup')).output, /Running `npm install.* --legacy-peer-deps`[^]*is on vuepeg/)
})

it('`verify` notices when an update undoes the switch, and `setup` mends that', async (t) => {
  const { project, vuepeg } = await smallProject(t)
  await vuepeg('setup')
  await vuepeg('verify')
  const name = 'vue-template-compiler'
  project.remove(`node_modules/${name}`)
  project.write(`node_modules/${name}/package.json`, JSON.stringify({ name, version: '2.6.12' }))
  const { output, status } = await vuepeg('verify', 'fail')
  assert.match(output, /loads Vue's vue-template-compiler 2.6.12/)
  assert.equal(status, 1)
  await vuepeg('setup')
  await vuepeg('verify')
})

it('upgrades to a newer tarball of vuepeg, which is outside the project', async (t) => {
  const { project, vuepeg } = await smallProject(t)
  await vuepeg('setup')
  const downloads = new Project()
  t.after(() => downloads.remove())
  await downloads.run(`tar -xzf ${downloads.addTarball()}`)
  downloads.write('package/npm/vue-template-compiler/newer.js', '')
  await downloads.run('cd package && npm pkg set version=0.2.0 && npm pack --ignore-scripts --pack-destination ..')
  await project.run(`npm install -D "${downloads.path('vuepeg-0.2.0.tgz')}"`, managers('npm').env)
  await vuepeg('setup')
  assert.ok(project.has('node_modules/vue-template-compiler/newer.js'))
  assert.equal(manifestOf(project).devDependencies.vuepeg, 'file:.vuepeg/vuepeg-0.2.0.tgz')
  assert.equal(fs.readdirSync(project.path('.vuepeg')).filter((name) => name.endsWith('.tgz')).length, 2)
})
