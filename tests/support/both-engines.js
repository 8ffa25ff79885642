// A preload that gives each call to the addon and to WebAssembly, and fails the run unless their replies are equal. So
// one run of a test file checks both engines, and does the rest of its work, such as running Vue's compiler, only once.
// The Node processes that the file starts load it too. It has to work on Node 14.
const fs = require('fs')
const Module = require('module')
const os = require('os')
const path = require('path')
const { inspect, isDeepStrictEqual } = require('util')

const ENGINE = path.join('npm', 'vuepeg', 'engine', 'index.js')

function outcomeOf(action) {
  try {
    return { value: action() }
  } catch (error) {
    return { error, hasThrown: true }
  }
}

function repeat({ value, error, hasThrown }) {
  if (hasThrown) throw error
  return value
}

const comparable = ({ value, error, hasThrown }) => (hasThrown ? { thrown: String(error) } : { value })

/** A copy of a call's arguments, with `replace(hook)` for each function among them. */
const withHooks = (args, replace) =>
  args.map((arg) => (typeof arg === 'function' ? replace(arg) : Array.isArray(arg) ? withHooks(arg, replace) : arg))

/** Hooks have effects, so they run only for the addon. WebAssembly must ask the same, and gets the same answers. */
function callBoth(native, wasm, args, report) {
  const [askedByNative, askedByWasm, answers] = [[], [], []]
  const record = (hook) => (...question) => {
    askedByNative.push(question)
    answers.push(outcomeOf(() => hook(...question)))
    return repeat(answers[answers.length - 1])
  }
  const replay = () => (...question) => repeat(answers[askedByWasm.push(question) - 1])
  const first = outcomeOf(() => native.call(...withHooks(args, record)))
  const second = outcomeOf(() => wasm.call(...withHooks(args, replay)))
  const found = {
    native: { ...comparable(first), asked: askedByNative },
    wasm: { ...comparable(second), asked: askedByWasm },
  }
  if (!isDeepStrictEqual(found.native, found.wasm)) {
    report(`The engines differ: ${inspect({ args, ...found }, { depth: 4, maxStringLength: 1000 })}`)
  }
  return repeat(first)
}

/** A test may expect an error or a failed process, so a difference also goes to a file, which the first process reads. */
function report(message) {
  fs.appendFileSync(process.env.VUEPEG_TEST_DIFFERENCES, `${message}\n`)
  throw new Error(message)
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
  function call(...args) {
    // The command prints and writes files, which can't be done twice.
    if (args[0] === 'runCommand') report('A test of the command needs a run for each engine: see tests/support/groups.js')
    return callBoth(native, wasm, args, report)
  }
  this.exports = { ...native, call }
  return result
}

if (!process.env.VUEPEG_TEST_DIFFERENCES) failOnDifferences()
