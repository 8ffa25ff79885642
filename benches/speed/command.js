// The command line: threads and memory.
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { DIRECTORY, components } = require('../../tests/support/corpus')
const { medianPair, milliseconds, takeTurns } = require('./timing')

const ROOT = path.join(__dirname, '../..')
const COMMAND = path.join(ROOT, 'target/release/vuepeg')
const JSON_LINES = ['compile', '--format', 'json']

const build = () => execFileSync('cargo', ['build', '--release', '--package', 'vuepeg-cli'], { cwd: ROOT })

function inScratch(work) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-'))
  try {
    return work(scratch)
  } finally {
    fs.rmSync(scratch, { recursive: true })
  }
}

/**
 * Milliseconds for the corpus's directory, start-up included: one thread against two, and against each of two such
 * processes at once. Those share nothing, so they show what the machine's second core is worth.
 */
const threads = () =>
  inScratch((scratch) => {
    // In a checkout, git ignores the corpus.
    fs.cpSync(DIRECTORY, scratch, { recursive: true })
    const command = (jobs) => [COMMAND, ...JSON_LINES, '--jobs', jobs, scratch]
    const time = ([program, ...args]) => milliseconds(() => execFileSync(program, args, { stdio: 'ignore' }))
    const twice = ['sh', '-c', '"$@" & "$@"; wait', 'sh', ...command('1')]
    const measures = [() => time(command('1')), () => time(command('2')), () => time(twice) / 2]
    const rounds = takeTurns(measures, { rounds: 101, warmUps: 2 })
    return [1, 2].map((other) => medianPair(rounds.map((round) => [round[0], round[other]])))
  })

/** The peak resident size in MB, which GNU time reports. */
function peakMemory(input, args = JSON_LINES, { mayBeRefused = false } = {}) {
  const options = { stdio: ['ignore', 'ignore', 'pipe'], maxBuffer: Infinity }
  const run = spawnSync('time', ['-f', '%M', COMMAND, ...args, input], options)
  if (run.error) throw new Error('Measuring memory needs GNU time on PATH.', { cause: run.error })
  if (run.status !== 0 && !(mayBeRefused && run.status === 1)) throw new Error(String(run.stderr))
  return (Number(String(run.stderr).trim().split('\n').at(-1)) * 1024) / 1e6
}

const manyFilesMemory = () =>
  inScratch((scratch) => {
    const all = components()
    for (let index = 0; index < 50_000; index++) {
      const folder = path.join(scratch, String(index % 250))
      fs.mkdirSync(folder, { recursive: true })
      fs.writeFileSync(path.join(folder, `${index}.vue`), all[index % all.length].source)
    }
    return peakMemory(scratch)
  })

const templateMemory = (template, args, { extension = 'html', ...options } = {}) =>
  inScratch((scratch) => {
    fs.writeFileSync(path.join(scratch, `a.${extension}`), template)
    return peakMemory(path.join(scratch, `a.${extension}`), args, options)
  })

const COSTLIEST = ['compile', '--source-map', '--optimize', 'blocks', '--skip-unchanged-children']

/** The most that a shape takes, at 16 MB and at each smaller size down to one that no limit on size refuses. */
function ceiling({ make, extension }) {
  let most = 0
  for (let size = 16e6; size > 5e5; size *= 0.7) {
    const peak = templateMemory(make(size), COSTLIEST, { extension, mayBeRefused: true })
    if (peak < most * 0.8) break
    most = Math.max(most, peak)
  }
  return most
}

module.exports = { build, ceiling, manyFilesMemory, templateMemory, threads }
