// Every way to install, outside the checkout. The builds are debug builds, on the dependencies of the tests' build.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { before, test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { metadata, testLibrary } = require('../support/build')
const { ROOT, scratch } = require('../support/command')
const { version } = require('../../package.json')

const RENDER = "with(this){return _c('p',[_v(_s(a))])}"
const TEMPLATE = '<p>{{ a }}</p>'
const TARGET = metadata().target_directory

// Without the variables of an enclosing `npm test`, which point at the checkout.
const withRust = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)_/i.test(name))),
  CARGO_TARGET_DIR: path.join(TARGET, 'packaging'),
  CARGO_INCREMENTAL: '0',
  CARGO_PROFILE_DEV_OPT_LEVEL: '0',
  VUEPEG_PROFILE: 'dev',
}

const hasCargo = (folder) => ['cargo', 'cargo.exe'].some((name) => fs.existsSync(path.join(folder, name)))
const PATH = Object.keys(withRust).find((name) => name.toUpperCase() === 'PATH')
const folders = withRust[PATH].split(path.delimiter)
const withoutRust = { ...withRust, [PATH]: folders.filter((folder) => !hasCargo(folder)).join(path.delimiter) }

const attempt = (line, cwd, env = withRust, input) =>
  spawnSync(line, { cwd, env, input, shell: true, encoding: 'utf8' })

function run(line, ...rest) {
  const { status, stdout, stderr } = attempt(line, ...rest)
  assert.equal(status, 0, `${line}\n${stdout}\n${stderr}`)
  return stdout
}

function assertCommandCompiles(command, cwd, env) {
  assert.equal(JSON.parse(run(`${command} compile - --format json`, cwd, env, TEMPLATE)).render, RENDER)
}

function assertPackageCompiles(app) {
  const print = `process.stdout.write(compile('${TEMPLATE}').render)`
  fs.writeFileSync(path.join(app, 'use.cjs'), `const { compile } = require('vuepeg'); ${print}`)
  fs.writeFileSync(path.join(app, 'use.mjs'), `import { compile } from 'vuepeg'; ${print}`)
  for (const file of ['use.cjs', 'use.mjs']) assert.equal(run(`node ${file}`, app, withoutRust), RENDER)
  assertCommandCompiles('npx --no vuepeg', app, withoutRust)
}

function newApp(t) {
  const app = scratch(t)
  fs.writeFileSync(path.join(app, 'package.json'), '{ "private": true }')
  return app
}

/** A repository with the working tree as its one commit. */
function snapshot(t) {
  const repository = scratch(t)
  for (const file of run('git ls-files -z --cached --others --exclude-standard', ROOT).split('\0')) {
    if (file && fs.existsSync(path.join(ROOT, file))) fs.cpSync(path.join(ROOT, file), path.join(repository, file))
  }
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

test('a tarball', async (t) => {
  const app = newApp(t)
  const installed = path.join(app, 'node_modules', 'vuepeg')
  const [{ filename, files }] = JSON.parse(run(`npm pack --json --ignore-scripts --pack-destination "${app}"`, ROOT))

  await t.test('installs and compiles without Rust, and brings none of Vue\'s packages', () => {
    assert.notEqual(attempt('cargo --version', app, withoutRust).status, 0, 'cargo must be out of reach')
    run(`npm install ./${filename}`, app, withoutRust)
    assertPackageCompiles(app)
    const brought = JSON.parse(run('npm query "*"', app)).map(({ name }) => name)
    assert.deepEqual(brought.filter((name) => /^vue(-|$)|compiler/.test(name)), [])
    assert.deepEqual(files.filter((file) => /(^|\/)(target|node_modules|\.cache)\//.test(file.path)), [])
  })

  await t.test('has types that a strict TypeScript project accepts', () => {
    const use = `import { compile } from 'vuepeg'
      const start: number = compile('', { outputSourceRange: true }).errors[0].start
      // @ts-expect-error
      compile('', { whitespace: 'all' })`
    for (const file of ['use.cts', 'use.mts']) fs.writeFileSync(path.join(app, file), use)
    run(`node "${require.resolve('typescript/bin/tsc')}" --strict --noEmit --module node16 use.cts use.mts`, app)
  })

  await t.test('says what is missing where its addon does not load and there is no Rust', () => {
    const native = path.join(installed, 'npm', 'vuepeg', 'native')
    for (const addon of fs.readdirSync(native)) fs.writeFileSync(path.join(native, addon), 'for another system')
    assert.match(attempt('node use.cjs', app).stderr, /native addon .* does not load\. Build it with/)
    const { status, stderr } = attempt('npm rebuild vuepeg', app, withoutRust)
    assert.match(stderr, /Install Rust/)
    assert.notEqual(status, 0)
  })

  await t.test('builds its addon there if there is Rust', () => {
    run('npm rebuild vuepeg', app)
    assertPackageCompiles(app)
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
  const library = path.join(bin, 'addon.so')
  fs.copyFileSync(path.join(ROOT, `npm/vuepeg/native/vuepeg-${process.platform}-${process.arch}.node`), library)
  const message = JSON.stringify({ reason: 'compiler-artifact', target: { kind: ['cdylib'] }, filenames: [library] })
  fs.writeFileSync(path.join(bin, 'cargo'), `#!/bin/sh\necho "$@" >> "$0.log"\necho '${message}'`, { mode: 0o755 })
  const env = { ...withRust, VUEPEG_PROFILE: undefined, [PATH]: bin + path.delimiter + withRust[PATH] }
  function profilesOf(line) {
    fs.writeFileSync(path.join(bin, 'cargo.log'), '')
    run(line, checkout, env)
    return fs.readFileSync(path.join(bin, 'cargo.log'), 'utf8').match(/(?<=--profile )\w+/g) ?? []
  }

  run('node', checkout, env, `require('./npm/vuepeg/build').installAddon('${library}', { forTests: true })`)
  assert.deepEqual(profilesOf('npm run install'), ['release'])
  assert.deepEqual(profilesOf('npm run install'), [])
  assert.deepEqual(profilesOf('npm pack --dry-run'), ['release'])
})

test('npm installs from a git URL', (t) => {
  const app = newApp(t)
  run(`npm install "git+${pathToFileURL(snapshot(t))}"`, app)
  assertPackageCompiles(app)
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
