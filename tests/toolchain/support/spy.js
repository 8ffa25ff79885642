// Preloaded into every Node process of a build. Logs each template that is compiled, and by whom, to $SPY_LOG.
const fs = require('node:fs')
const Module = require('node:module')

// Every copy of Vue's compiler, in any package, compiles through this function.
const REFERENCE_ENTRY = /function baseCompile\s*\(\s*template,\s*options\s*\)\s*\{/g
const VUEPEG_ENTRY = /[\\/]vuepeg[\\/]npm[\\/]vuepeg[\\/]index\.js$/

const log = (entry) => fs.appendFileSync(process.env.SPY_LOG, JSON.stringify(entry) + '\n')
globalThis.spyOnReference = () => log({ by: 'reference' })

const load = Module.prototype._compile
function loadAndSpy(source, filename, ...rest) {
  const result = load.call(this, source.replace(REFERENCE_ENTRY, '$& spyOnReference();'), filename, ...rest)
  if (VUEPEG_ENTRY.test(filename)) {
    const { compileTemplate } = this.exports
    this.exports.compileTemplate = (options) => {
      const compiled = compileTemplate(options)
      log({ by: 'vuepeg', file: options.filename, usesRuntime: compiled.code.includes('vuepeg/runtime') })
      return compiled
    }
  }
  return result
}

// Timed builds go without.
if (process.env.SPY_LOG) Module.prototype._compile = loadAndSpy
