// Stands in for vue-template-compiler, and compiles for whichever Vue 2 is installed.
const vuepeg = require('vuepeg')
const standIn = require('vuepeg/internal/stand-ins')
const { installedTarget } = require('./target')

const target = installedTarget()

/**
 * @template {(template: string, options?: any, vm?: any) => unknown} Compile
 * @param {Compile} compile
 * @returns {Compile}
 */
function forInstalledVue(compile) {
  /** @type {(template: string, options?: object, vm?: object) => unknown} */
  const targeted = (template, options, vm) => compile(template, { target, ...options }, vm)
  // The other stand-ins are handed this compiler, and read the target from it.
  return /** @type {any} */ (Object.assign(targeted, { vuepegTarget: target }))
}

exports.compile = forInstalledVue(vuepeg.compile)
exports.compileToFunctions = forInstalledVue(vuepeg.compileToFunctions)
exports.ssrCompile = forInstalledVue(vuepeg.ssrCompile)
exports.ssrCompileToFunctions = forInstalledVue(vuepeg.ssrCompileToFunctions)
exports.generateCodeFrame = standIn.generateCodeFrame

/** @type {typeof vuepeg.parseComponent} */
exports.parseComponent = (source, options) => {
  if (target === '2.7') return vuepeg.parseComponent(source, options)
  // Vue 2.6 de-indents scripts too, and takes the last `<script>`, with or without `setup`.
  const descriptor = vuepeg.parseComponent(source, { ...options, deindent: options?.deindent !== false })
  const { script, scriptSetup } = descriptor
  if (scriptSetup && scriptSetup.start > (script?.start ?? 0)) descriptor.script = scriptSetup
  descriptor.scriptSetup = null
  return descriptor
}
