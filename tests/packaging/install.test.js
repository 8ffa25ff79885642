// Every way to install, outside the checkout. The builds are debug builds, on the dependencies of the tests' build.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { before, test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { testLibrary } = require('../support/build')
const { ROOT, scratch } = require('../support/command')
const { oldNode } = require('../support/conda')
const { wholeTarball } = require('../../test-support/tarball')
const { ADDON } = require('../../scripts/build/addon')
const { oldSystem } = require('../../scripts/build/old-glibc')
const { devDependencies, version } = require('../../package.json')
const { assertCommandCompiles, assertPackageCompiles, attempt, newApp, run, ...environments } = require('./support')

const { withoutRust, withRust, PATH, TARGET } = environments

const SOURCES = run('git ls-files -z --cached --others --exclude-standard', ROOT)
  .split('\0')
  .filter((file) => file && fs.existsSync(path.join(ROOT, file)))

/**
 * Gives the copies of the checkout's files in `folder` the dates of their originals. Cargo knows a crate by its path in
 * its workspace and by those dates, so it then reuses what another test has built. It still notices a missing file.
 */
function dateAsInCheckout(folder) {
  for (const file of SOURCES.filter((it) => fs.existsSync(path.join(folder, it)))) {
    const { atime, mtime } = fs.statSync(path.join(ROOT, file))
    fs.utimesSync(path.join(folder, file), atime, mtime)
  }
}

/** A repository with the working tree as its one commit. */
function snapshot(t) {
  const repository = scratch(t)
  for (const file of SOURCES) fs.cpSync(path.join(ROOT, file), path.join(repository, file))
  dateAsInCheckout(repository)
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false -c core.hooksPath=none'
  for (const step of ['init', 'add --all', 'commit --quiet --message=snapshot']) run(`${git} ${step}`, repository)
  return repository
}

// A copy: in the same folder, these builds would write over the tests' own addon and command.
before(() => {
  testLibrary()
  for (const part of ['.fingerprint', 'build', 'deps']) {
    const [from, to] = [TARGET, withRust.CARGO_TARGET_DIR].map((target) => path.join(target, 'debug', part))
    for (const name of fs.readdirSync(from)) {
      const isOurs = part === 'deps' ? /vuepeg|\.o$|\.exe$|^[^.]*$/.test(name) : name.startsWith('vuepeg')
      if (isOurs || fs.existsSync(path.join(to, name))) continue
      fs.cpSync(path.join(from, name), path.join(to, name), { recursive: true, preserveTimestamps: true })
    }
  }
})

const isGlibc = ADDON.endsWith('-gnu.node')

/** A path bypasses `exports` in package.json, as old tools do. */
function assertHasShims(app) {
  const script = `const same = (subpath) => require('./node_modules/vuepeg/' + subpath) === require('vuepeg/' + subpath)
    const { recommended } = require('vuepeg/eslint').configs
    const isConfig = require('util').isDeepStrictEqual(require('./node_modules/vuepeg/eslintrc.js'), recommended)
    String([...['runtime', 'webpack', 'internal/stand-ins'].map(same), isConfig])`
  assert.equal(run('node --print', app, withoutRust, script).trim(), 'true,true,true,true')
}

// This comes first, since a clone's files are new and so it always builds. The tests after it reuse that build.
test('npm installs from a git URL', (t) => {
  const app = newApp(t)
  run(`npm install "git+${pathToFileURL(snapshot(t))}"`, app)
  assertPackageCompiles(app, 'native')
  assertHasShims(app)
  run('npx --no -- vuepeg setup --help', app)
})

test('a tarball', async (t) => {
  const app = newApp(t)
  const installed = path.join(app, 'node_modules', 'vuepeg')

  await t.test('installs and compiles without Rust, and brings none of Vue\'s packages', () => {
    assert.notEqual(attempt('cargo --version', app, withoutRust).status, 0, 'cargo must be out of reach')
    run(`npm install "${wholeTarball()}"`, app, withoutRust)
    assertPackageCompiles(app, 'native')
    assertHasShims(app)
    const locked = Object.values(JSON.parse(fs.readFileSync(path.join(app, 'package-lock.json'))).packages)
    assert.deepEqual(locked.filter(({ hasInstallScript }) => hasInstallScript), [])
    const brought = JSON.parse(run('npm query "*"', app)).map(({ name }) => name)
    assert.deepEqual(brought.filter((name) => /^vue(-|$)|compiler/.test(name)), [])
    const files = fs.readdirSync(installed, { recursive: true })
    assert.deepEqual(files.filter((file) => /(^|[\\/])(target|\.cache)[\\/]/.test(file)), [])
    // All that it brings is inside it, and none of that is a tool of the checkout's.
    assert.deepEqual(fs.readdirSync(path.join(app, 'node_modules')).filter((name) => name[0] !== '.'), ['vuepeg'])
    assert.deepEqual(brought.filter((name) => name in devDependencies), [])
  })

  await t.test('has types that a strict TypeScript project accepts', () => {
    const use = `import { compile } from 'vuepeg'
      const start: number = compile('', { outputSourceRange: true }).errors[0].start
      // @ts-expect-error
      compile('', { whitespace: 'all' })
      import forVite from 'vuepeg/vite'
      import forWebpack from 'vuepeg/webpack'
      const plugins = [forVite({ optimize: 'blocks' }).name, forWebpack({ warnings: true }).apply]
      // @ts-expect-error
      forVite({ whitespace: 'condense' })`
    for (const file of ['use.cts', 'use.mts']) fs.writeFileSync(path.join(app, file), use)
    run(`node "${require.resolve('typescript/bin/tsc')}" --strict --noEmit --module node16 use.cts use.mts`, app)
  })

  const build = `node "${path.join(installed, 'npm/vuepeg/build.js')}"`
  const addon = path.join(installed, path.relative(ROOT, ADDON))

  await t.test('runs on WebAssembly where its addon does not load, and asks for Rust only to build one', () => {
    fs.writeFileSync(addon, 'for another system')
    assertPackageCompiles(app, 'wasm')
    const { status, stderr } = attempt(build, app, withoutRust)
    assert.match(stderr, /Install Rust/)
    assert.notEqual(status, 0)
  })

  await t.test('builds an addon there if there is Rust', () => {
    // Spares a download.
    if (isGlibc) oldSystem()
    fs.symlinkSync(path.join(ROOT, '.cache'), path.join(installed, '.cache'), 'junction')
    dateAsInCheckout(installed)
    run(`${build} --portable`, app)
    assertPackageCompiles(app, 'native')
  })

  await t.test('that addon loads on glibc 2.17', { skip: !isGlibc && 'this system has no glibc' }, () => {
    const libraries = path.join(oldSystem(), 'lib64')
    const loader = `"${libraries}/ld-2.17.so" --library-path "${libraries}"`
    const script = "[process.report.getReport().header.glibcVersionRuntime, require('vuepeg').engine].join()"
    const onOldGlibc = () => run(`${loader} "${oldNode(16)}" --print`, app, withoutRust, script).trim()
    assert.equal(onOldGlibc(), '2.17,native')
    assert.equal(run(`${loader} "${oldNode(16)}" use.cjs`, app), run('node use.cjs', app))
  })

  await t.test('that addon drops no safety rule, though it is a debug build', () => {
    const options = { source: '<div><p><input :value="a"></p></div>', compilerOptions: { optimize: 'blocks' } }
    const script = `require('vuepeg').compileTemplate(${JSON.stringify(options)}).code`
    const code = (rule) => run('node --print', app, { ...withRust, VUEPEG_TEST_DROP_RULE: rule }, script)
    assert.equal(code('value'), code(''))
  })
})

const noScripts = process.platform === 'win32' && 'its cargo is a shell script'
test("installing and packing make a release, in place of the tests' addon", { skip: noScripts }, (t) => {
  const [checkout, bin] = [snapshot(t), scratch(t)]
  const [library, archive] = ['addon.so', 'wasm.a'].map((name) => path.join(bin, name))
  fs.copyFileSync(ADDON, library)
  fs.copyFileSync(path.join(TARGET, 'for-wasm/wasm32-unknown-unknown/wasm/libvuepeg_wasm.a'), archive)
  const made = (file) =>
    `echo '${JSON.stringify({ reason: 'compiler-artifact', target: { kind: ['cdylib'] }, filenames: [file] })}'`
  const cargo = `echo "$@" >> "$0.log"; case "$*" in *vuepeg-wasm*) ${made(archive)};; *) ${made(library)};; esac`
  fs.writeFileSync(path.join(bin, 'cargo'), `#!/bin/sh\n${cargo}`, { mode: 0o755 })
  const env = { ...withRust, VUEPEG_PROFILE: undefined, [PATH]: bin + path.delimiter + withRust[PATH] }
  function profilesOf(line) {
    fs.writeFileSync(path.join(bin, 'cargo.log'), '')
    run(line, checkout, env)
    return fs.readFileSync(path.join(bin, 'cargo.log'), 'utf8').match(/(?<=--profile )\w+/g) ?? []
  }

  run('node', checkout, env, `require('./scripts/build/addon').installAddon('${library}', { forTests: true })`)
  assert.deepEqual(profilesOf('npm run prepare --ignore-scripts'), [])
  for (const name of ['node_modules', '.cache']) fs.symlinkSync(path.join(ROOT, name), path.join(checkout, name))
  assert.deepEqual(profilesOf('npm run prepare'), ['release'])
  assert.deepEqual(profilesOf('npm run prepare'), [])

  // Packing builds even so, and both engines.
  const dates = () => SOURCES.map((file) => `${file} ${fs.statSync(path.join(checkout, file)).mtimeMs}`)
  const datesBefore = dates()
  assert.deepEqual(profilesOf('npm pack'), ['release', 'wasm'])
  assert.deepEqual(dates(), datesBefore, 'packing writes to no file that git tracks, not even for a while')
  assert.equal(fs.readFileSync(path.join(bin, 'cargo.log'), 'utf8').includes('glibc-2.17'), isGlibc)
  assert.equal(run('git diff', checkout), '')
  const app = newApp(t)
  run(`npm install --strict-allow-scripts "${path.join(checkout, `vuepeg-${version}.tgz`)}"`, app, withoutRust)
  assert.equal(require(path.join(app, 'node_modules/vuepeg/package.json')).scripts, undefined)
  assertHasShims(app)
  run('npx --no -- vuepeg setup --help', app, withoutRust)
})

test('`npm publish`, which runs `postpack` too, leaves no tarball', (t) => {
  const out = scratch(t)
  run('node scripts/pack.js', ROOT, { ...withRust, INIT_CWD: out, npm_command: 'publish' })
  assert.deepEqual(fs.readdirSync(out), [])
})

test('a release has its addons in optional packages', (t) => {
  const [app, addons] = [newApp(t), scratch(t)]
  fs.copyFileSync(ADDON, path.join(addons, path.basename(ADDON)))
  for (const other of ['linux-s390x-musl', 'aix-ppc64']) fs.writeFileSync(path.join(addons, `vuepeg-${other}.node`), '')
  run(`node scripts/release.js "${addons}" "${app}"`, ROOT)
  const tarballs = fs.readdirSync(app).filter((name) => name.endsWith('.tgz'))
  assert.equal(tarballs.length, 3 + 1)

  // These take the place of a registry.
  const platforms = tarballs.flatMap((name) => name.match(`^vuepeg-addon-(.+)-${version}`)?.[1] ?? [])
  const place = (platform) => [`@vuepeg/addon-${platform}`, `file:${app}/vuepeg-addon-${platform}-${version}.tgz`]
  const dependencies = { vuepeg: `file:vuepeg-${version}.tgz` }
  const overrides = Object.fromEntries(platforms.map(place))
  fs.writeFileSync(path.join(app, 'package.json'), JSON.stringify({ dependencies, overrides }))
  run('npm install', app, withoutRust)
  assert.equal(fs.readdirSync(path.join(app, 'node_modules/@vuepeg')).length, 1)
  assertPackageCompiles(app, 'native')
  assertHasShims(app)
  run('npx --no -- vuepeg setup --help', app, withoutRust)
  run('npm ci --omit=optional', app, withoutRust)
  assertPackageCompiles(app, 'wasm')
})

for (const [way, from] of [
  ['a path', (repository) => `--path "${path.join(repository, 'crates', 'cli')}"`],
  ['a git URL', (repository) => `--git "${pathToFileURL(repository)}" vuepeg-cli`],
]) {
  test(`cargo installs from ${way}`, (t) => {
    const root = scratch(t)
    run(`cargo install --debug --locked --root . ${from(snapshot(t))}`, root)
    assertCommandCompiles(path.join('bin', 'vuepeg'), root)
  })
}

// As one workspace: cargo's own verification compiles the dependencies again for several crates, and takes minutes.
test('every crate builds from its own package', (t) => {
  const workspace = scratch(t)
  const packages = path.join(workspace, 'package')
  run(`cargo package --workspace --allow-dirty --no-verify --target-dir "${workspace}"`, ROOT)

  const suffix = `-${version}.crate`
  const archives = fs.readdirSync(packages).filter((name) => name.endsWith(suffix))
  const crates = archives.map((name) => name.slice(0, -suffix.length))
  // With today's dates (-m), or cargo would take an earlier run's build for fresh.
  for (const archive of archives) run(`tar -xmzf ${archive}`, packages)

  const manifest = fs.readFileSync(path.join(ROOT, 'Cargo.toml'), 'utf8')
  const patches = crates.map((name) => `${name} = { path = "package/${name}-${version}" }`)
  fs.writeFileSync(
    path.join(workspace, 'Cargo.toml'),
    [manifest.replace(/^members = .*/m, 'members = ["package/vuepeg*"]'), '[patch.crates-io]', ...patches].join('\n'),
  )
  fs.cpSync(path.join(ROOT, 'Cargo.lock'), path.join(workspace, 'Cargo.lock'))
  run('cargo build --workspace', workspace)
  assertCommandCompiles(`"${path.join(withRust.CARGO_TARGET_DIR, 'debug', 'vuepeg')}"`, workspace)
})
