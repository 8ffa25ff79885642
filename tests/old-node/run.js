// Runs the tests of the Node API, the stand-ins and the plugins on the oldest Nodes that the packages admit, on both
// engines.
//
//   node tests/old-node/run.js [NODE...]
//
// Each NODE is a program to run them with. Without any, micromamba installs Node 14 and 16 into .cache.
const { execFile, execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { oldNode } = require('../support/conda')
const { components } = require('../../test-support/corpus')
const { needsRunPerEngine } = require('../support/groups')

const ROOT = path.join(__dirname, '../..')
const MAJORS = [14, 16]

const testsIn = (folder) =>
  fs.readdirSync(path.join(ROOT, folder)).flatMap((name) => (name.endsWith('.test.js') ? `${folder}/${name}` : []))
const FILES = [
  ...['tests/api', 'tests/stand-ins'].flatMap(testsIn),
  'tests/javascript/compile-template.test.js',
  'tests/plugins/hosts.test.js',
]

const RUNS = FILES.flatMap((file) => (needsRunPerEngine(file) ? ['native', 'wasm'] : ['both']).map((it) => [file, it]))

const runFile = (node, file, engine) =>
  new Promise((resolve) => {
    const preloads = ['./preload', ...(engine === 'both' ? ['../support/both-engines'] : [])]
    const args = [...preloads.flatMap((preload) => ['--require', require.resolve(preload)]), file]
    const env = { ...process.env, VUEPEG_ENGINE: engine === 'both' ? undefined : engine }
    execFile(node, args, { cwd: ROOT, env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      resolve({ error, stdout, stderr })
    })
  })

let [passed, failed] = [0, 0]
async function runAll(node) {
  const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()
  for (const [file, engine] of RUNS) {
    const { error, stdout, stderr } = await runFile(node, file, engine)
    const count = stdout.match(/^ *ok \d+ - /gm)?.length ?? 0
    const isPassed = !error && count > 0
    console.log(`${isPassed ? '✔' : '✖'} Node ${version}, ${engine}: ${file} (${count} passed)`)
    if (!isPassed) console.log(stdout + stderr)
    passed += count
    failed += Number(!isPassed)
  }
}

// Fetching the corpus takes today's Node.
components()
Promise.all((process.argv.length > 2 ? process.argv.slice(2) : MAJORS.map(oldNode)).map(runAll)).then(() => {
  console.log(`${passed} passed, ${failed} failed`)
  process.exitCode = failed > 0 ? 1 : 0
})
