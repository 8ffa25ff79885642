// Measures the working tree against a git revision, and prints a Markdown table.
//
//   benches/compare REV [FILTER]
//
// FILTER keeps the benchmarks whose name contains it, such as `grammar/` or `/corpus`.
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { table } = require('./table')

const ROOT = path.join(__dirname, '..')
// Both trees are built in this one folder in turn, so equal sources give equal programs.
const WORK = path.join(ROOT, 'target/compare')
const SOURCE = path.join(WORK, 'source')
const CORPUS = path.join(ROOT, '.cache/corpus.json')
const PROGRAM = process.platform === 'win32' ? 'measure.exe' : 'measure'
const ROUNDS = 5
// Each of our crates is one unit, so that an edit does not change what is inlined elsewhere in it.
const BUILD_SETTINGS = ['incremental=false', 'codegen-units=1', 'package."*".codegen-units=16']

/** @typedef {import('./table').Results} Results */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').ExecFileSyncOptions} [options]
 */
const run = (command, args, options) =>
  String(execFileSync(command, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'], ...options }))

/** @param {string} directory */
const filesIn = (directory) =>
  fs
    .readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.lstatSync(path.join(directory, name)).isFile())

/**
 * Makes SOURCE hold these files. Cargo goes by the time of change, so only those that differ are written.
 * @param {string} from
 * @param {string[]} names
 */
function mirror(from, names) {
  fs.mkdirSync(SOURCE, { recursive: true })
  fs.rmSync(`${SOURCE}.old`, { recursive: true, force: true })
  fs.renameSync(SOURCE, `${SOURCE}.old`)
  for (const name of names) {
    const [wanted, old, target] = [from, `${SOURCE}.old`, SOURCE].map((directory) => path.join(directory, name))
    const content = fs.readFileSync(wanted)
    fs.mkdirSync(path.dirname(target), { recursive: true })
    if (isFile(old) && content.equals(fs.readFileSync(old))) fs.renameSync(old, target)
    else fs.writeFileSync(target, content)
  }
}

/** @param {string} file */
const isFile = (file) => fs.existsSync(file) && fs.statSync(file).isFile()

/**
 * @param {string} from
 * @param {string[]} names
 * @param {string} destination A folder for the program.
 */
function build(from, names, destination) {
  mirror(from, names)
  const settings = BUILD_SETTINGS.flatMap((setting) => ['--config', `profile.quick.${setting}`])
  const what = ['--package', 'vuepeg-benches', '--bin', 'measure']
  run('cargo', ['build', ...what, '--profile', 'quick', ...settings, '--target-dir', WORK], { cwd: SOURCE })
  fs.cpSync(path.join(WORK, 'quick', PROGRAM), path.join(destination, PROGRAM))
  return path.join(destination, PROGRAM)
}

/**
 * @param {string} output
 * @returns {{ name: string, bytes: number, seconds: number }[]}
 */
const rowsOf = (output) => output.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []))

/**
 * Keeps each benchmark's best time, since noise only ever adds.
 * @param {string} program
 * @param {string} filter
 * @param {Results} results
 */
function time(program, filter, results) {
  for (const { name, bytes, seconds } of rowsOf(run(program, [CORPUS, '5', filter]))) {
    results.set(name, { bytes, seconds: Math.min(seconds, results.get(name)?.seconds ?? Infinity) })
  }
}

/**
 * @param {string} program
 * @param {string} filter
 * @param {Results} results
 */
function countInstructions(program, filter, results) {
  const report = `${program}.callgrind`
  const callgrind = ['--tool=callgrind', '--quiet', `--callgrind-out-file=${report}`]
  const onlyMeasured = ['--zero-before=measure::measured', '--dump-after=measure::measured']
  rowsOf(run('valgrind', [...callgrind, ...onlyMeasured, program, CORPUS, '1', filter])).forEach(({ name }, index) => {
    const total = /^totals: (\d+)/m.exec(fs.readFileSync(`${report}.${index + 1}`, 'utf8'))
    if (!total) throw new Error(`valgrind gave no count for ${name}`)
    Object.assign(results.get(name) ?? {}, { instructions: Number(total[1]) })
  })
}

/**
 * @param {string} revision
 * @param {string} filter
 * @param {string} scratch
 */
function compare(revision, filter, scratch) {
  const found = spawnSync('git', ['rev-parse', '--verify', '--short', `${revision}^{commit}`], { cwd: ROOT })
  if (found.status !== 0) throw new Error(`git knows no commit \`${revision}\``)
  const commit = String(found.stdout).trim()
  const checkout = path.join(scratch, 'checkout')
  const env = { ...process.env, GIT_INDEX_FILE: path.join(scratch, 'index') }
  run('git', ['read-tree', commit], { env })
  run('git', ['checkout-index', '--all', `--prefix=${checkout}/`], { env })
  if (!isFile(path.join(checkout, 'benches/measure.rs'))) throw new Error(`${commit} is older than the benchmarks`)
  if (!isFile(CORPUS)) {
    run(process.execPath, ['scripts/install-packages.js'])
    run(process.execPath, ['test-support/corpus.js'])
  }

  const working = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0')
  const programs = [
    build(checkout, filesIn(checkout), path.join(scratch, 'old')),
    build(ROOT, working.filter((name) => isFile(path.join(ROOT, name))), path.join(scratch, 'new')),
  ]
  /** @type {Results[]} */
  const results = [new Map(), new Map()]
  console.error('Timing')
  for (let round = 0; round < ROUNDS; round++) programs.forEach((it, side) => time(it, filter, results[side]))
  if (results[1].size === 0) throw new Error(`no benchmark's name contains \`${filter}\``)
  if (spawnSync('valgrind', ['--version']).status === 0) {
    console.error('Counting instructions')
    programs.forEach((it, side) => countInstructions(it, filter, results[side]))
  }
  return table(commit, results[0], results[1])
}

const [revision, filter = '', ...extra] = process.argv.slice(2)
if (!revision || revision.startsWith('-') || extra.length > 0) {
  console.error('Usage: benches/compare REV [FILTER]')
  process.exit(2)
}
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-compare-'))
try {
  console.log(compare(revision, filter, scratch))
} catch (error) {
  console.error(`benches/compare: ${/** @type {Error} */ (error).message}`)
  process.exitCode = 2
} finally {
  fs.rmSync(scratch, { recursive: true })
}
