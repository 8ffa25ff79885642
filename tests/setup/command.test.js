// `setup` on the rough roads: installs that fail, settings of the project's own, and changes since the switch.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { it } = require('node:test')
const { commit, uncommitted } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { VUE_26, smallProject } = require('./support/small-project')

const managers = useManagers()
const onNpm = (t, fields, options) => smallProject(t, managers('npm'), fields, options)

it("keeps the file's layout and the project's overrides, and clears the caches", async (t) => {
  const { project, vuepeg, compiler, manifest } = await onNpm(t, { overrides: { he: '1.2.0' } })
  // VuePress 1 keeps its cache inside its own package.
  const caches = ['node_modules/.cache', 'node_modules/vue/node_modules/.cache']
  for (const cache of caches) project.write(`${cache}/a.json`, '{}')
  assert.match((await vuepeg('setup')).output, /Cleared node_modules\/.cache/)
  assert.deepEqual(caches.filter((cache) => project.has(cache)), [])
  assert.equal(manifest().overrides.he, '1.2.0')
  assert.equal(project.read('package.json'), `${JSON.stringify(manifest(), null, '\t')}\n`.replace(/\n/g, '\r\n'))

  await vuepeg('setup --undo --dry-run')
  assert.equal(compiler().name, '@vuepeg/vue-template-compiler')
  await vuepeg('setup --undo')
  assert.deepEqual([compiler().version, await uncommitted(project)], ['2.6.12', ''])
  assert.match((await vuepeg('setup --undo')).output, /nothing to undo/)
})

it('--undo names the components that go wrong again', async (t) => {
  const { project, vuepeg } = await onNpm(t)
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

it('--undo refuses while a configuration has the plugin, and says where', async (t) => {
  const { project, vuepeg } = await onNpm(t)
  await vuepeg('setup')
  project.write('docs/.vuepress/config.js', "// 'vuepeg/vite'\nplugins = [require('vuepeg/webpack')()]")
  await commit(project)
  const { output, status } = await vuepeg('setup --undo', 'fail')
  assert.match(output, /plugin does not work with Vue's compiler.*\n {2}docs.\.vuepress.config\.js:2\n$/)
  assert.deepEqual([status, await uncommitted(project)], [2, ''])
  project.write('docs/.vuepress/config.js', "// require('vuepeg/webpack')()")
  await vuepeg('setup --undo')
})

it('leaves the project as it was when the install fails, or is interrupted', async (t) => {
  const scripts = { postinstall: 'node postinstall.js || test ! -f postinstall.js' }
  const { project, vuepeg, compiler } = await onNpm(t, { scripts })
  for (const [action, cause] of [
    ['throw "The disk is on fire"', /npm install.*failed[^]*The disk is on fire/],
    // As Ctrl-C does, to every process of the command.
    ['process.kill(0, "SIGINT")', /SIGINT/],
    // As a CI job that is cancelled does, to the command alone. The install would succeed.
    ['process.kill(process.env.SETUP_PID, "SIGTERM")', /stopped by SIGTERM/],
    [`fs.writeFileSync(lock, fs.readFileSync(lock, 'utf8').replace('"2.6.12"', '"2.5.0"'))`, /`npm ci` would refuse/],
  ]) {
    project.write('postinstall.js', `const fs = require('fs'), lock = 'package-lock.json'
      if (fs.existsSync('.vuepeg')) ${action}`)
    await commit(project)
    const { output } = await project.fail('SETUP_PID=$$ exec node_modules/.bin/vuepeg setup', managers('npm').env)
    assert.match(output, cause)
    assert.match(output, /The project is as it was/)
    assert.deepEqual([compiler().version, await uncommitted(project), project.has('.vuepeg')], ['2.6.12', '', false])
  }
  project.remove('postinstall.js')
  await vuepeg('setup')
})

it('takes it back when the wrong compiler is there after the install, in either direction', async (t) => {
  const { project, vuepeg, compiler } = await onNpm(t, { scripts: { postinstall: 'sh swap.sh || true' } })
  async function failsWith(args, name, when, message) {
    const before = compiler().name
    const swap = `npm pkg set name=${name} --prefix node_modules/vue-template-compiler`
    project.write('swap.sh', `${when} grep -q overrides package.json && ${swap}`)
    await commit(project)
    const { output, status } = await vuepeg(args, 'fail')
    assert.match(output, message)
    assert.deepEqual([status, await uncommitted(project), compiler().name], [2, '', before])
    project.remove('swap.sh')
  }
  await failsWith('setup', 'vue-template-compiler', '', /After the install:\n.* loads Vue's .*\n.*install script/)
  await vuepeg('setup')
  await failsWith('setup --undo', '@vuepeg/vue-template-compiler', '!', /After the install:\n.* loads vuepeg/)
})

it('replaces overrides of the replaced packages, and --undo brings them back', async (t) => {
  const devDependencies = { vue: '2.7.14', '@vue/component-compiler': '4.2.4', 'vue-template-compiler': '2.7.14' }
  const overrides = {
    '@vue/compiler-sfc': '2.7.14',
    '@vue/component-compiler': { '@vue/component-compiler-utils': '3.2.2', 'hash-sum': '1.0.2' },
  }
  const { project, run, vuepeg, manifest } = await onNpm(t, { devDependencies, overrides })
  // Adding a package with bundled dependencies can leave a flag in the lock file for npm's next run to correct.
  await run('npm install --package-lock-only --save-dev ./vuepeg-0.1.0.tgz')
  await commit(project)
  await vuepeg('setup')
  const tarballs = JSON.stringify(manifest().overrides).replace(/file:.vuepeg\/vuepeg-([a-z-]+)-\w+\.tgz/g, '$1')
  assert.deepEqual(JSON.parse(tarballs), {
    '@vue/component-compiler': { 'hash-sum': '1.0.2' },
    '@vue/component-compiler-utils': 'component-compiler-utils',
    'vue-template-compiler': 'vue-template-compiler',
    vue: { '@vue/compiler-sfc': 'compiler-sfc' },
  })
  await vuepeg('setup --undo')
  assert.equal(await uncommitted(project), '')
})

it('goes there and back in a project that keeps no lock file', async (t) => {
  const npm = managers('npm')
  const manager = { ...npm, env: { ...npm.env, npm_config_package_lock: 'false' } }
  const devDependencies = { ...VUE_26, '@vue/component-compiler-utils': '^3.3.0' }
  const { project, vuepeg, compiler } = await smallProject(t, manager, { devDependencies })
  assert.match((await vuepeg('setup')).output, /Commit package.json and .vuepeg\./)
  assert.ok(!project.has('package-lock.json'))
  const { output } = await vuepeg('setup --undo')
  assert.match(output, /loads Vue's @vue\/component-compiler-utils 3.3.0 and Vue's vue-template-compiler/)
  assert.deepEqual([compiler().version, await uncommitted(project)], ['2.6.12', ''])
})

it('installs with --legacy-peer-deps where the project needs that', async (t) => {
  const env = { ...managers('npm').env, npm_config_legacy_peer_deps: 'true' }
  // vuex 4 asks for Vue 3.
  const { vuepeg } = await onNpm(t, { dependencies: { vuex: '4.1.0' } }, { firstEnv: env })
  assert.match((await vuepeg('setup')).output, /Running `npm install.* --legacy-peer-deps`[^]*is on vuepeg/)
})

it('`verify` notices when a package has been replaced, and `setup` mends that', async (t) => {
  const { project, vuepeg } = await onNpm(t)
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

const notRoot = process.getuid() !== 0 && 'only root may write to files of others'
it('run as root, leaves each file with its owner', { skip: notRoot }, async (t) => {
  for (const manager of [managers('npm'), managers('pnpm 10')]) {
    const { project, run, vuepeg } = await smallProject(t, manager)
    await run(`chown 1234:1235 . package.json ${manager.lock}`)
    for (const args of ['setup', 'setup --undo']) {
      await vuepeg(args)
      const own = args === 'setup' ? ['.vuepeg', '.vuepeg/undo.json'] : []
      for (const file of ['package.json', manager.lock, ...own]) {
        const { uid, gid } = fs.statSync(project.path(file))
        assert.deepEqual([file, uid, gid], [file, 1234, 1235])
      }
    }
  }
})

it('leaves the dependencies of a package that is published as they are', async (t) => {
  const fields = { files: ['A.vue'], dependencies: VUE_26, devDependencies: {} }
  const { vuepeg, manifest, compiler } = await onNpm(t, fields)
  await vuepeg('setup')
  assert.deepEqual([manifest().dependencies, compiler().name], [VUE_26, '@vuepeg/vue-template-compiler'])
})
