// The time and the memory of the `vuepeg` command, as `npx` runs it.
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { bin } = require('../../package.json')
const { PROJECTS } = require('../../test-support/corpus')
const { alternate, milliseconds } = require('./timing')

const COMMAND = path.join(__dirname, '../..', bin.vuepeg)

function inScratch(work) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-'))
  try {
    return work(scratch)
  } finally {
    fs.rmSync(scratch, { recursive: true })
  }
}

/** A project of components that all use a mixin and a global, so that each takes every step of `check`. */
function writeProject(folder, size) {
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text)
  write('package.json', '{}')
  write('main.js', 'Vue.prototype.t = translate')
  write('index.js', Array.from({ length: size }, (_, n) => `export { default as m${n} } from './m${n}'\n`).join(''))
  for (let n = 0; n < size; n++) {
    write(`m${n}.js`, `export default { props: ['a${n}'] }`)
    const script = `import { m${n} } from './index'; export default { mixins: [m${n}] }`
    write(`C${n}.vue`, `<template><p>{{ t(a${n}, missing) }}</p></template><script>${script}</script>`)
  }
}

/** Milliseconds for `check`, start-up included: the corpus on each engine, and then a project of this size. */
const checkTimes = (projectSize) =>
  inScratch((project) => {
    writeProject(project, projectSize)
    const check = (folder, engine) => () => {
      const options = { stdio: 'ignore', env: { ...process.env, VUEPEG_ENGINE: engine } }
      return milliseconds(() => execFileSync(process.execPath, [COMMAND, 'check', folder], options))
    }
    return alternate([check(PROJECTS, 'native'), check(PROJECTS, 'wasm'), check(project, 'native')], { rounds: 3 })
  })

/** Runs the command on one file. `peak` is the peak resident size in MB, which GNU time reports. */
const runOnFile = (text, args, extension = 'html') =>
  inScratch((scratch) => {
    const file = path.join(scratch, `a.${extension}`)
    fs.writeFileSync(file, text)
    const options = { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8', maxBuffer: Infinity }
    const { error, status, stderr } = spawnSync('time', ['-f', '%M', process.execPath, COMMAND, ...args, file], options)
    if (error) throw new Error('Measuring memory needs GNU time on PATH.', { cause: error })
    if (status !== 0 && status !== 1) throw new Error(stderr)
    return { peak: (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6, status, stderr }
  })

/** The peak memory of `compile` as a multiple of the template's size, less what it takes for an empty element. */
function memoryFactor(template) {
  const [empty, full] = ['<p/>', template].map((text) => runOnFile(text, ['compile']))
  if (full.status !== 0) throw new Error(full.stderr)
  return ((full.peak - empty.peak) * 1e6) / template.length
}

const COSTLIEST = ['compile', '--source-map', '--optimize', 'blocks', '--skip-unchanged-children']

/** The most memory that a shape takes, from 16 MB down to a size that is not refused as too large. */
function ceiling({ make, extension }, size = 16e6) {
  const { peak, stderr } = runOnFile(make(size), COSTLIEST, extension)
  return stderr.includes('-too-large]') ? Math.max(peak, ceiling({ make, extension }, size * 0.7)) : peak
}

module.exports = { ceiling, checkTimes, memoryFactor }
