// Preloaded into every Node process of a build. Logs each template, who compiled it, and its code, to $SPY_LOG.
const fs = require('fs')
const Module = require('module')

// Every copy of Vue's compiler, in any package, compiles through this function.
const REFERENCE_ENTRY = /function baseCompile\s*\(\s*template,\s*options\s*\)\s*\{/g
const VUEPEG_ENTRY = /[\\/]vuepeg[\\/]npm[\\/]vuepeg[\\/]api[\\/](index|compile-template)\.js$/
// What the tools call: the three packages, upstream's or the stand-ins.
const FRONT = /(compiler-sfc|component-compiler-utils|vue-template-compiler)[\\/](index|build|dist[\\/]\w+(-sfc)?)\.js$/
const FUNCTIONS = ['compileTemplate', 'compileTemplateWith', 'compile', 'ssrCompile']

const log = (entry) => fs.appendFileSync(process.env.SPY_LOG, JSON.stringify(entry) + '\n')

/** The outermost call that is under way. */
let call

globalThis.spyOnReference = () => (call ? (call.by = 'reference') : log({ by: 'reference' }))

function wrap(exports, around) {
  for (const name of FUNCTIONS) {
    const original = Object.getOwnPropertyDescriptor(Object(exports), name)?.value
    if (original) exports[name] = Object.assign((...args) => around(name, original, args), original)
  }
}

function noteVuepeg(_, original, args) {
  if (call && !call.by) call.by = 'vuepeg'
  return original(...args)
}

function logCall(name, original, args) {
  if (call) return original(...args)
  call = { name }
  const started = process.hrtime.bigint()
  const milliseconds = () => Number(process.hrtime.bigint() - started) / 1e6
  try {
    if (name !== 'compileTemplate') {
      const result = original(...args)
      const code = JSON.stringify([result.render, result.staticRenderFns])
      log({ ...call, time: milliseconds(), input: args[0], code })
      return result
    }
    const { filename: file, source, isProduction, optimizeSSR } = args[0]
    // Prettier would also respell keys and regroup operators.
    const result = original(process.env.SPY_ALLOWS_PRETTIER ? args[0] : { ...args[0], prettify: false })
    const input = JSON.stringify([file, source, isProduction, optimizeSSR])
    log({ ...call, time: milliseconds(), file, input, code: result.code })
    return result
  } finally {
    call = undefined
  }
}

const load = Module.prototype._compile
function loadAndSpy(source, filename, ...rest) {
  const result = load.call(this, source.replace(REFERENCE_ENTRY, '$& spyOnReference();'), filename, ...rest)
  if (VUEPEG_ENTRY.test(filename)) wrap(this.exports, noteVuepeg)
  else if (FRONT.test(filename)) wrap(this.exports, logCall)
  return result
}

// Timed builds go without.
if (process.env.SPY_LOG) Module.prototype._compile = loadAndSpy
