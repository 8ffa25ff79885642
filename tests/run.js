// Runs checks, and first installs and builds what they need. CONTRIBUTING.md describes the groups.
//
//   npm test [-- GROUP or FILE...] [--update] [--release]
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { ROOT } = require('./support/command')
const { filesByGroup } = require('./support/groups')

const USUAL = ['rust', 'node', 'wasm']
const FLAGS = ['--update', '--release']
const args = process.argv.slice(2)
const update = args.filter((arg) => arg === '--update')
const isRelease = args.includes('--release')
const names = args.filter((arg) => !FLAGS.includes(arg))

function stop(message) {
  console.error(message)
  process.exit(2)
}

const failed = []

/** Runs a command, and says whether it passed. */
function run(line) {
  const { line: [command, ...rest] = line, env } = line
  const settings = Object.entries(env ?? {}).map((setting) => setting.join('='))
  const title = [...settings, path.basename(command), ...rest.filter((arg) => !/\.test\.[cm]?js$/.test(arg))].join(' ')
  console.log(`\n── ${title}`)
  const started = Date.now()
  const { status, error } = spawnSync(command, rest, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } })
  console.log(`── ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`)
  if (status !== 0) failed.push(error ? `${title} (${error.message})` : title)
  return status === 0
}

const node = (...rest) => [process.execPath, ...rest]
const cargo = (line) => ['cargo', ...line.split(' ')]
// Node's default leaves one core free, which on two cores is half the machine.
const nodeTests = (files) =>
  node('--test', `--test-concurrency=${os.availableParallelism()}`, '--test-reporter=spec', ...files)

/** What groups need. Each is done at most once, and says whether it went well. */
const NEEDS = {
  packages: () => run(node('scripts/install-packages.js')),
  corpus: () => run(node('tests/support/corpus.js')),
  addon: () => run(isRelease ? node('npm/vuepeg/build.js', 'release') : node('tests/support/build.js')),
  wasm: () => run(node('npm/vuepeg/build.js', '--wasm')),
  chromium() {
    if (require('./support/browser').findChromium()) return true
    const mayUseApt = process.getuid?.() === 0 && fs.existsSync('/etc/debian_version')
    const apt = ['sh', '-c', 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium']
    return run(mayUseApt ? apt : node('node_modules/playwright-core/cli.js', 'install', 'chromium'))
  },
}

const FILES = filesByGroup()
const cargoTest = (...crates) => node('tests/support/cargo-test.js', ...update, ...crates)
const onWasm = (line, env) => ({ line, env: { VUEPEG_ENGINE: 'wasm', ...env } })
// Windows can't start a script as a program.
const commandTests = process.platform === 'win32' ? [] : [cargoTest('vuepeg-cli')]
const GROUPS = {
  grammar: { needs: [], commands: [cargoTest('vuepeg-grammar', 'vuepeg-snapshots')] },
  rust: { needs: [], commands: [cargoTest()] },
  node: { needs: ['packages', 'corpus', 'addon'], commands: [nodeTests(FILES.node)] },
  wasm: {
    needs: ['packages', 'corpus', 'addon', 'wasm'],
    commands: [
      nodeTests(FILES.wasm),
      onWasm(nodeTests(FILES.node)),
      ...commandTests.map((line) => onWasm(line, { VUEPEG_TEST_COMMAND: path.join(ROOT, 'npm/vuepeg/cli.js') })),
    ],
  },
  lint: {
    needs: ['packages'],
    commands: [
      cargo('fmt --all --check'),
      cargo('fmt --manifest-path fuzz/Cargo.toml --check'),
      cargo('clippy --workspace --all-targets --locked -- -D warnings'),
      node('tests/support/clippy-wasm.js'),
      node('node_modules/eslint/bin/eslint.js', '--max-warnings=0'),
      node('node_modules/typescript/bin/tsc'),
      node('node_modules/typescript/bin/tsc', '--project', 'playground/src'),
    ],
  },
  workflows: { needs: [], commands: [node('tests/support/actionlint.js')] },
  browser: { needs: ['packages', 'addon', 'wasm', 'chromium'], commands: [nodeTests(FILES.browser)] },
  toolchains: { needs: ['packages', 'addon', 'wasm', 'chromium'], commands: [nodeTests(FILES.toolchains)] },
  setup: { needs: ['packages', 'addon', 'wasm'], commands: [nodeTests(FILES.setup)] },
  packaging: { needs: ['packages', 'corpus', 'addon', 'wasm'], commands: [nodeTests(FILES.packaging)] },
  'old-node': { needs: ['packages', 'corpus', 'addon', 'wasm'], commands: [node('tests/old-node/run.js')] },
}

/** The group of this name, or one that holds only this test file. */
function find(name) {
  if (Object.hasOwn(GROUPS, name)) return GROUPS[name]
  const file = path.relative(ROOT, path.resolve(process.env.INIT_CWD ?? '', name)).replaceAll(path.sep, '/')
  const group = Object.keys(FILES).find((group) => FILES[group].includes(file))
  if (!group) stop(`"${name}" is no test file, and none of: ${[...Object.keys(GROUPS), ...FLAGS].join(' ')}`)
  const needs = [...GROUPS[group].needs, ...(process.env.VUEPEG_ENGINE === 'wasm' ? ['wasm'] : [])]
  return { needs, commands: [nodeTests([file])] }
}

const chosen = names.length > 0 ? names : USUAL
const done = {}
const isMet = (need) => (done[need] ??= NEEDS[need]())
const outcomes = chosen.map(find).map(({ needs, commands }, index) => {
  const started = Date.now()
  const missing = needs.find((need) => !isMet(need))
  const passed = !missing && commands.filter((command) => !run(command)).length === 0
  const verdict = passed ? 'passed' : missing ? `NOT RUN, for want of the ${missing}` : 'FAILED'
  return `${chosen[index]}: ${verdict} (${Math.round((Date.now() - started) / 1000)} s)`
})
console.log(`\n${outcomes.join('\n')}`)
if (failed.length > 0) console.log(`\nFailed:\n  ${failed.join('\n  ')}`)
process.exitCode = failed.length > 0 ? 1 : 0
