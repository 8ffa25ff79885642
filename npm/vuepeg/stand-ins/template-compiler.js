// The functions of vue-template-compiler, for whichever Vue 2 is installed.
const debug = require('util').debuglog('vuepeg')
const vuepeg = require('../api')
const { optionsArgument } = require('../api/arguments.js')
const { copyOptions } = require('../api/compiler-options.js')
const { findTarget, findVue } = require('./installed-vue.js')
const { isTypedText, noteLanguage, reportOtherReading } = require('./language-by-text.js')
const { listenerFor } = require('./listeners.js')

/** @typedef {import('./installed-vue').Search} Search */

/**
 * Adds the installed Vue's `target`, unless one is given.
 * @param {Record<string, any> | undefined} options From `copyOptions`.
 * @param {Search} search
 * @param {unknown} filename
 * @returns {import('../api/types').CompilerOptions}
 */
const forInstalledVue = (options, search, filename) => ({
  ...options,
  target: options?.target || findTarget(search, filename),
  // Vue takes any other word for 'preserve', so a project that builds may well say 'collapse'.
  whitespace: options?.whitespace && (options.whitespace === 'condense' ? 'condense' : 'preserve'),
})

/**
 * A tool that calls `compile` makes the module itself, with no map. This gives much the same module, with one.
 * It leaves out the hooks, which have run already.
 * @param {string} source
 * @param {import('../api/types').CompilerOptions} options
 */
function compileAsModule(source, { modules, directives, skipUnchangedChildren, ...options }) {
  const optimize = options.optimize === 'blocks' || options.optimize
  return vuepeg.compileTemplate({ source, compilerOptions: { ...options, optimize } })
}

/**
 * @template {(template: string, options?: any, vm?: any) => unknown} Compile
 * @param {Compile} compile
 * @param {Search} search
 * @returns {Compile}
 */
function withTarget(compile, search) {
  /** @type {(template: string, options?: unknown, vm?: unknown) => unknown} */
  const compileForVue = (template, given, vm) => {
    const options = copyOptions(given)
    debug('compiling the template of %s', options?.filename ?? 'a file that the tool does not name')
    const listener = listenerFor(options?.filename)
    const compilerOptions = forInstalledVue({ ...options, ...listener?.options }, search, options?.filename)
    if (listener) listener.compilation = { compilerOptions, result: () => compileAsModule(template, compilerOptions) }
    return compile(template, compilerOptions, vm)
  }
  // The other stand-ins are handed this compiler, and know it by this. Only it has `vue` for a peer.
  return /** @type {any} */ (Object.assign(compileForVue, { vuepegFolder: search.folder }))
}

/** @type {(compile: typeof vuepeg.compile) => typeof vuepeg.compile} Reads a template in its component's language. */
const withComponentLanguage = (compile) => (/** @type {string} */ template, /** @type {any} */ options) => {
  const isTyped = options.removeTypes ?? isTypedText(template)
  // The options are a copy, which a plugin's listener shares.
  if (isTyped) options.removeTypes = true
  /** @type {import('../api/types').CompiledResult<any>} */
  const result = compile(template, options)
  if (isTyped === undefined) reportOtherReading(result, template, options)
  return result
}

/** @type {(source: string, options: unknown, search?: Search) => import('../api/types').SFCDescriptor} */
function parseComponent(source, given, search) {
  const { pad, deindent, outputSourceRange, filename } = optionsArgument(given) ?? {}
  /** @type {import('../api/types').SFCParserOptions} */
  const options = { pad: pad && (pad === 'space' ? 'space' : 'line'), deindent, outputSourceRange }
  const isVue26 = search && /^2\.[0-6]\./.test(findVue(search, filename)?.version ?? '')
  if (!isVue26) return vuepeg.parseComponent(source, options)

  // Vue 2.6 de-indents scripts too, and takes the last `<script>`, with or without `setup`.
  const descriptor = vuepeg.parseComponent(source, { ...options, deindent: deindent !== false })
  const { script, scriptSetup } = descriptor
  if (scriptSetup && scriptSetup.start > (script?.start ?? 0)) descriptor.script = scriptSetup
  descriptor.scriptSetup = null
  return descriptor
}

/** @param {Search} search */
const templateCompiler = (search) => ({
  compile: withTarget(withComponentLanguage(vuepeg.compile), search),
  compileToFunctions: withTarget(vuepeg.compileToFunctions, search),
  ssrCompile: withTarget(withComponentLanguage(vuepeg.ssrCompile), search),
  ssrCompileToFunctions: withTarget(vuepeg.ssrCompileToFunctions, search),
  /** @type {typeof vuepeg.parseComponent} */
  parseComponent(source, options) {
    const descriptor = parseComponent(source, options, search)
    noteLanguage(descriptor)
    return descriptor
  },
})

module.exports = { forInstalledVue, parseComponent, templateCompiler }
