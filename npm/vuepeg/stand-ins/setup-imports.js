// `<script setup>` gives its template only the imports that the template uses, since any other may be a type.
// Upstream's own search for them misses dynamic arguments, vuepeg's syntax switches and much that vuepeg corrects.
const rust = require('../engine/bindings.js')
const { encodeOptions } = require('../api/compiler-options.js')
const { isTypeScript } = require('./splits.js')

/** @typedef {import('../api/types').SFCDescriptor} Descriptor */
/** @typedef {Record<string, { isType: boolean, isUsedInTemplate: boolean }>} Imports */

/** @type {WeakMap<object, Imports>} Tools hand a script's bindings on to `compileTemplate`. */
const importsByBindings = new WeakMap()

/** A tag or a ref may have any name. */
const IS_NAME = /^[\p{ID_Continue}$\u200c\u200d]+$/u

/** @type {(template: string, options: import('../api/types').CompilerOptions) => string[]} */
const namesUsed = (template, { delimiters, removeTypes }) =>
  rust.namesUsed(template, encodeOptions({ delimiters, removeTypes, optimize: false }))

/** @type {(descriptor: Descriptor) => string[] | undefined} Nothing, where the template is given every import. */
function namesInTemplate(descriptor) {
  const { template, scriptSetup } = descriptor
  if (!scriptSetup || !template || template.src || template.lang) return undefined
  return namesUsed(template.content, { removeTypes: isTypeScript(descriptor) })
}

/** @type {(imports: Imports, names: string[] | undefined) => string[]} */
function missedImports(imports, names = []) {
  const isMissed = (/** @type {string} */ name) => !imports[name].isType && !imports[name].isUsedInTemplate
  return Object.keys(imports).filter((name) => isMissed(name) && names.includes(name))
}

/**
 * Runs upstream's `compileScript` on a template that does nothing but read the names which the real one uses.
 * @type {<Script extends { bindings?: object, imports?: Imports }>(sfc: any, compile: (sfc: any) => Script) => Script}
 */
function withUsedImports(descriptor, compile) {
  const names = namesInTemplate(descriptor)
  if (!names) return compile(descriptor)
  const content = `{{ [${[...new Set(names)].filter((name) => IS_NAME.test(name))}] }}`
  const script = compile({ ...descriptor, template: { ...descriptor.template, content } })
  if (script.bindings && script.imports) importsByBindings.set(script.bindings, script.imports)
  return script
}

/** @type {(descriptor: Descriptor, imports: Imports) => boolean} Whether an edit of the template needs a new script. */
const needsOtherImports = (descriptor, imports) => missedImports(imports, namesInTemplate(descriptor)).length > 0

/**
 * A script is compiled before the template's options are known, so what stands between other delimiters is missed.
 * @type {(source: string, options: import('../api/types').SFCTemplateCompileOptions) => string | undefined}
 */
function missedImportError(source, { bindings, compilerOptions }) {
  const imports = compilerOptions?.delimiters && bindings && importsByBindings.get(bindings)
  const [name] = imports ? missedImports(imports, namesUsed(source, compilerOptions)) : []
  return (
    name &&
    `<script setup> does not give the template the import \`${name}\`, which is used only between your own ` +
      '`delimiters`. Assign it to a constant in the script, and use that.'
  )
}

module.exports = { missedImportError, needsOtherImports, withUsedImports }
