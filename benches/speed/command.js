// The command line: threads and memory.
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { DIRECTORY, PROJECTS, components } = require('../../tests/support/corpus')
const { alternate, medianPair, milliseconds, takeTurns } = require('./timing')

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

/** A project of components that all use a mixin and a global, so that each takes every step of `check`. */
function writeProject(folder, size) {
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text)
  fs.mkdirSync(folder)
  write('package.json', '{}')
  write('main.js', 'Vue.prototype.t = translate')
  write('index.js', Array.from({ length: size }, (_, n) => `export { default as m${n} } from './m${n}'\n`).join(''))
  for (let n = 0; n < size; n++) {
    write(`m${n}.js`, `export default { props: ['a${n}'] }`)
    const script = `import { m${n} } from './index'; export default { mixins: [m${n}] }`
    write(`C${n}.vue`, `<template><p>{{ t(a${n}, missing) }}</p></template><script>${script}</script>`)
  }
  return folder
}

/** Milliseconds for `check`, start-up included, beside the reference's to split and compile the corpus alone. */
const check = () =>
  inScratch((scratch) => {
    const run = (program, args, env) => () =>
      milliseconds(() => execFileSync(program, args, { stdio: 'ignore', env: { ...process.env, ...env } }))
    const byNode = (engine) =>
      run(process.execPath, [path.join(ROOT, 'npm/vuepeg/cli.js'), 'check', PROJECTS], { VUEPEG_ENGINE: engine })
    const compileAll = `const { compile } = require('vue-template-compiler')
      for (const { template } of require('./tests/support/corpus').templates()) compile(template)`
    const reference = () => milliseconds(() => execFileSync(process.execPath, ['-e', compileAll], { cwd: ROOT }))
    const sized = (size) => run(COMMAND, ['check', writeProject(path.join(scratch, String(size)), size)])
    const measures = [reference, run(COMMAND, ['check', PROJECTS]), byNode('native'), byNode('wasm')]
    return alternate([...measures, sized(1000), sized(10_000)], { rounds: 9, warmUps: 1 })
  })

/** The peak resident size in MB, which GNU time reports, and what the command said. */
function measured(input, args) {
  const options = { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8', maxBuffer: Infinity }
  const { error, status, stderr } = spawnSync('time', ['-f', '%M', COMMAND, ...args, input], options)
  if (error) throw new Error('Measuring memory needs GNU time on PATH.', { cause: error })
  if (status !== 0 && status !== 1) throw new Error(stderr)
  return { peak: (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6, status, stderr }
}

function peakMemory({ peak, status, stderr }) {
  if (status !== 0) throw new Error(stderr)
  return peak
}

const manyFilesMemory = () =>
  inScratch((scratch) => {
    const all = components()
    for (let index = 0; index < 50_000; index++) {
      const folder = path.join(scratch, String(index % 250))
      fs.mkdirSync(folder, { recursive: true })
      fs.writeFileSync(path.join(folder, `${index}.vue`), all[index % all.length].source)
    }
    return peakMemory(measured(scratch, JSON_LINES))
  })

const measuredOn = (text, args, extension = 'html') =>
  inScratch((scratch) => {
    fs.writeFileSync(path.join(scratch, `a.${extension}`), text)
    return measured(path.join(scratch, `a.${extension}`), args)
  })

const templateMemory = (template, args) => peakMemory(measuredOn(template, args))

const COSTLIEST = ['compile', '--source-map', '--optimize', 'blocks', '--skip-unchanged-children']

/** The most that a shape takes, from 16 MB down to a size that is not refused as too large. */
function ceiling({ make, extension }, size = 16e6) {
  const { peak, stderr } = measuredOn(make(size), COSTLIEST, extension)
  return stderr.includes('-too-large]') ? Math.max(peak, ceiling({ make, extension }, size * 0.7)) : peak
}

module.exports = { build, ceiling, check, manyFilesMemory, templateMemory, threads }
