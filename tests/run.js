// Runs checks, and first installs and builds what they need. CONTRIBUTING.md describes the groups.
//
//   npm test [-- GROUP or FILE...] [--update] [--release]
const os = require('node:os')
const path = require('node:path')
const { ROOT } = require('./support/command')
const { filesByGroup, needsRunPerEngine } = require('./support/groups')
const { runJobs } = require('./support/jobs')
const { sharedFolder } = require('../test-support/shared')

const USUAL = ['rust', 'node', 'wasm']
const FLAGS = ['--update', '--release']
const LINES_OF_A_FAILURE = 60
const args = process.argv.slice(2)
const update = args.filter((arg) => arg === '--update')
const names = args.filter((arg) => !FLAGS.includes(arg))
const chosen = names.length > 0 ? names : USUAL

const node = (line, fields) => ({ title: `node ${line}`, line: [process.execPath, ...line.split(' ')], ...fields })
const cargo = (line, fields) => ({ title: `cargo ${line}`, line: ['cargo', ...line.split(' ')], ...fields })

const packages = node('scripts/install-packages.js')
const corpus = node('test-support/corpus.js', { needs: [packages] })
const addon = node(args.includes('--release') ? 'npm/vuepeg/build.js release' : 'tests/support/build.js', {
  lock: 'target',
})
const wasm = node('npm/vuepeg/build.js --wasm', { needs: [packages], lock: 'target/for-wasm' })
const chromium = node('tests/support/chromium.js', { needs: [packages] })
const tarball = node('test-support/tarball.js', { needs: [packages, addon, wasm] })
const managers = node('tests/setup/support/managers.js', { needs: [packages] })
const oldNodes = node('tests/support/conda.js 14 16 24')
const PREPARATIONS = [packages, addon, wasm, corpus, chromium, tarball, managers, oldNodes]

/** What each group's test files need. */
const NEEDS = {
  node: [corpus, addon],
  wasm: [corpus, addon, wasm],
  browser: [addon, wasm, chromium],
  toolchains: [tarball, chromium],
  setup: [tarball, managers, oldNodes],
  packaging: [corpus, tarball, ...(process.platform === 'linux' ? [oldNodes] : [])],
}

/** These save processor time. The comparisons make much garbage, which a larger nursery collects less often. */
const V8_SETTINGS = ['--max-semi-space-size=64', '-r', './test-support/optimize-later.js']

/** For jobs that use no network. Where this is set, reading certificates is half of each start of Node. */
const OFFLINE = { NODE_EXTRA_CA_CERTS: undefined }

function testFile(file, needs, { on, flags = [], env } = {}) {
  const line = [process.execPath, ...V8_SETTINGS, '--test-reporter=spec', ...flags, file]
  // This one copies from cargo's folder, so nothing may be writing there.
  const lock = file === 'tests/packaging/install.test.js' ? 'target' : undefined
  const installs = needs.includes(tarball)
  return { title: on ? `${file}, on ${on}` : file, line, env: { ...(installs ? {} : OFFLINE), ...env }, needs, lock }
}

const FILES = filesByGroup()
const ON_WASM = { VUEPEG_ENGINE: 'wasm' }
const filesOf = (group) => FILES[group].map((file) => testFile(file, NEEDS[group]))
const perEngine = FILES.node.filter(needsRunPerEngine)
const onBothEngines = FILES.node
  .filter((file) => !needsRunPerEngine(file))
  .map((file) => testFile(file, NEEDS.wasm, { on: 'both engines', flags: ['-r', './tests/support/both-engines.js'] }))

const cargoTest = (...crates) =>
  node(['tests/support/cargo-test.js', ...update, ...crates].join(' '), { lock: 'target' })
const commandOnWasm = {
  ...cargoTest('vuepeg-cli'),
  title: "the command's tests, on WebAssembly",
  env: { ...ON_WASM, ...OFFLINE, VUEPEG_TEST_COMMAND: path.join(ROOT, 'npm/vuepeg/cli.js') },
  needs: [addon, wasm],
}

const GROUPS = {
  grammar: [cargoTest('vuepeg-grammar', 'vuepeg-snapshots')],
  rust: [cargoTest()],
  node: chosen.includes('wasm')
    ? [...perEngine.map((file) => testFile(file, NEEDS.node)), ...onBothEngines]
    : filesOf('node'),
  wasm: [
    // Windows can't start a script as a program.
    ...(process.platform === 'win32' ? [] : [commandOnWasm]),
    ...filesOf('wasm'),
    ...perEngine.map((file) => testFile(file, NEEDS.wasm, { on: 'WebAssembly', env: ON_WASM })),
    ...onBothEngines,
  ],
  lint: [
    cargo('fmt --all --check'),
    cargo('fmt --manifest-path fuzz/Cargo.toml --check'),
    cargo('clippy --workspace --all-targets --locked -- -D warnings', { lock: 'target' }),
    // Clippy links nothing, so the variable can spare it the build of libFuzzer, which takes a C++ compiler.
    cargo('clippy --manifest-path fuzz/Cargo.toml --locked -- -D warnings', {
      env: { CUSTOM_LIBFUZZER_PATH: 'unused/libfuzzer.a' },
    }),
    node('tests/support/clippy-wasm.js', { lock: 'target/for-wasm' }),
    node('node_modules/eslint/bin/eslint.js --max-warnings=0', { needs: [packages] }),
    node('node_modules/typescript/bin/tsc', { needs: [packages] }),
    node('node_modules/typescript/bin/tsc --project playground/src', { needs: [packages] }),
  ],
  workflows: [node('tests/support/actionlint.js')],
  browser: filesOf('browser'),
  toolchains: filesOf('toolchains'),
  setup: filesOf('setup'),
  packaging: filesOf('packaging'),
  'old-node': [node('tests/old-node/run.js', { needs: [corpus, addon, wasm, oldNodes], env: OFFLINE })],
}

/** The jobs of the group of this name, or the one that runs this test file. */
function jobsOf(name) {
  if (Object.hasOwn(GROUPS, name)) return GROUPS[name]
  const file = path.relative(ROOT, path.resolve(process.env.INIT_CWD ?? '', name)).replaceAll(path.sep, '/')
  const group = Object.keys(FILES).find((group) => FILES[group].includes(file))
  if (group) return [testFile(file, [...NEEDS[group], ...(process.env.VUEPEG_ENGINE === 'wasm' ? [wasm] : [])])]
  console.error(`"${name}" is no test file, and none of: ${[...Object.keys(GROUPS), ...FLAGS].join(' ')}`)
  process.exit(2)
}

/** Long jobs start first, so that no core is idle at the end. This only has to be roughly right. */
const LONGEST_FIRST = [
  /cargo-test|command's tests|packaging\/install|old-node/,
  /setup\//,
  /toolchain\/|clippy|without-rust/,
  /large|verify|same-program|loader-way|generated|loads|differential|libraries/,
  /./,
]
const rank = (job) =>
  PREPARATIONS.includes(job)
    ? PREPARATIONS.indexOf(job) - PREPARATIONS.length
    : LONGEST_FIRST.findIndex((pattern) => pattern.test(job.title))

const withNeeds = (jobs) => jobs.flatMap((job) => [...withNeeds(job.needs ?? []), job])

async function main() {
  const groups = chosen.map((name) => [name, jobsOf(name)])
  const jobs = [...new Set(withNeeds(groups.flatMap(([, own]) => own)))].sort((a, b) => rank(a) - rank(b))
  sharedFolder()
  process.env.VUEPEG_TEST_UNTIMED = '1'
  process.on('SIGINT', () => process.exit(130))
  // One more than there are cores, since most jobs also wait for a disk, a registry or a browser.
  const results = await runJobs(jobs, os.availableParallelism() + 1)

  // A long log is often cut to its end, so the failures are repeated there.
  const failed = jobs.filter((job) => results.get(job).verdict === 'FAILED')
  for (const job of failed) {
    const end = results.get(job).output.trimEnd().split('\n').slice(-LINES_OF_A_FAILURE)
    console.log(`── The end of the output of ${job.title}\n${end.join('\n')}\n`)
  }
  for (const [name, own] of groups) {
    const verdicts = own.map((job) => results.get(job).verdict)
    console.log(`${name}: ${['FAILED', 'NOT RUN'].find((verdict) => verdicts.includes(verdict)) ?? 'passed'}`)
  }
  if (failed.length > 0) console.log(`\nFailed:\n  ${failed.map(({ title }) => title).join('\n  ')}`)
  console.log(`\nThis took ${Math.round(process.uptime())} s.`)
  process.exitCode = jobs.every((job) => results.get(job).verdict === 'passed') ? 0 : 1
}

main()
