// A preload that gives each call to the addon and to WebAssembly, and fails the run unless their replies are equal. So
// one run of a test file checks both engines, and does the rest of its work, such as running Vue's compiler, only once.
// The Node processes that the file starts load it too. It has to work on Node 14.
const { spawnSync } = require('child_process')
const fs = require('fs')
const Module = require('module')
const os = require('os')
const path = require('path')
const { inspect, isDeepStrictEqual } = require('util')
require('../../test-support/optimize-later')

const ENGINE = path.join('npm', 'vuepeg', 'engine', 'index.js')

/** What an engine replies or throws, and what it asks of the hooks. A session runs each hook only once. */
function attempt(engine, args) {
  const asked = []
  function watched(session) {
    const [wanted, answer] = session.connect()
    return [wanted, (message) => (asked.push(message), answer(message))]
  }
  const given = args.map((arg) => (arg?.connect ? { connect: () => watched(arg), rethrow: () => arg.rethrow() } : arg))
  try {
    return { seen: { reply: engine.call(...given), asked } }
  } catch (error) {
    return { seen: { thrown: String(error), asked }, error }
  }
}

/** A test may expect an error or a failed process, so a difference also goes to a file for the first process. */
function report(message) {
  fs.appendFileSync(process.env.VUEPEG_TEST_DIFFERENCES, `${message}\n`)
  throw new Error(message)
}

function expectSame(args, native, wasm) {
  if (isDeepStrictEqual(native, wasm)) return
  report(`The engines differ: ${inspect({ args, native, wasm }, { maxStringLength: 1000 })}`)
}

function callBoth(native, wasm, args) {
  const [first, second] = [attempt(native, args), attempt(wasm, args)]
  // After its report, `check` hands out a cache of each project's globals, in the order of a hash table.
  const compared = ({ seen }) => (args[0] === 'check' ? { ...seen, reply: seen.reply?.[0] } : seen)
  expectSame(args, compared(first), compared(second))
  if ('error' in first) throw first.error
  return first.seen.reply
}

/** `verify` and `setup` list components with `vuepeg check`. It prints by itself, so each engine gets a process. */
function runCommandOnBoth() {
  const args = process.argv.slice(1)
  const onlyPrints = ['check', '--help'].includes(args[1]) && !args.includes('--fix')
  if (!onlyPrints) report('This command needs PER_ENGINE, in groups.js.')
  const [native, wasm] = ['native', 'wasm'].map((VUEPEG_ENGINE) => {
    const env = { ...process.env, VUEPEG_ENGINE, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined }
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8', maxBuffer: Infinity })
    return { status, stdout, stderr }
  })
  expectSame(args, native, wasm)
  process.stdout.write(native.stdout)
  process.stderr.write(native.stderr)
  return JSON.stringify(native.status)
}

function failOnDifferences() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-engines-'))
  const file = path.join(folder, 'differences')
  process.env.VUEPEG_TEST_DIFFERENCES = file
  process.env.VUEPEG_ENGINE = 'native'
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(__filename)}`
  process.on('exit', () => {
    if (fs.existsSync(file)) {
      console.error(fs.readFileSync(file, 'utf8').slice(0, 4000))
      process.exitCode = 1
    }
    fs.rmSync(folder, { recursive: true })
  })
}

function loadWasm(filename) {
  const [copy, chosen] = [new Module(filename), process.env.VUEPEG_ENGINE]
  process.env.VUEPEG_ENGINE = 'wasm'
  copy.load(filename)
  process.env.VUEPEG_ENGINE = chosen ?? ''
  return copy.exports
}

const compile = Module.prototype._compile
Module.prototype._compile = function (source, filename, ...rest) {
  const result = compile.call(this, source, filename, ...rest)
  if (!filename.endsWith(ENGINE) || this.exports.name !== 'native') return result
  const [native, wasm] = [this.exports, loadWasm(filename)]
  const call = (...args) => (args[0] === 'runCommand' ? runCommandOnBoth() : callBoth(native, wasm, args))
  this.exports = { ...native, call }
  return result
}

if (!process.env.VUEPEG_TEST_DIFFERENCES) failOnDifferences()
