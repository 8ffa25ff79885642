// `compile` and `ssrCompile`.
const rust = require('../engine/bindings.js')
const { expectString } = require('./arguments.js')
const { copyOptions, encodeOptions, runIfHooked } = require('./compiler-options.js')

/**
 * Returns a function that gives an object a property `name`, which is built when it is first read.
 * The objects share the accessors, which keeps them cheap.
 * @param {string} name
 * @returns {(object: object, build: () => unknown) => any}
 */
function lazyProperty(name) {
  // Unlike a private field, this can be read through a proxy or an heir of the object.
  const state = Symbol(name)
  /** @type {PropertyDescriptor & ThisType<any>} */
  const property = {
    configurable: true,
    enumerable: true,
    get() {
      return this[state]()
    },
    set(value) {
      Object.defineProperty(this, name, { value, configurable: true, enumerable: true, writable: true })
    },
  }
  return (object, build) => {
    /** @type {[unknown] | undefined} */
    let built
    Object.defineProperty(object, state, { value: () => (built || (built = [build()]))[0] })
    return Object.defineProperty(object, name, property)
  }
}

const addAst = lazyProperty('ast')

/**
 * @template {object} T
 * @param {T} result
 * @param {string} template
 * @param {string | undefined} encodedOptions
 * @param {boolean} ssr
 * @returns {T & { ast: import('./types').ASTElement | undefined }}
 */
function withLazyAst(result, template, encodedOptions, ssr) {
  return addAst(result, () => require('./ast.js').buildAst(template, encodedOptions, ssr))
}

/**
 * @param {string[]} made What Rust gives where there is more than `render`.
 * @param {import('./types').CompilerOptions | undefined} options
 */
function fullResult([diagnostics, render, ...staticRenderFns], options) {
  const result = { render, staticRenderFns, errors: [], tips: [] }
  if (!diagnostics) return result
  const { present, parsesAsFunction } = require('./diagnostics.js')
  const isValid = () => [render, ...staticRenderFns].every(parsesAsFunction)
  return Object.assign(result, present(JSON.parse(diagnostics), options?.outputSourceRange, isValid))
}

/**
 * @param {string} template
 * @param {unknown} given The options.
 * @param {boolean} ssr
 * @returns {import('./types').CompiledResult<any>}
 */
function compileWith(template, given, ssr) {
  expectString(template, 'template')
  const options = copyOptions(given)
  const encodedOptions = encodeOptions(options)
  const run = () => rust.compile(template, encodedOptions, ssr)
  const hooked = runIfHooked(options, ssr, run)
  const made = hooked ? hooked.made : run()
  const result =
    typeof made === 'string' ? { render: made, staticRenderFns: [], errors: [], tips: [] } : fullResult(made, options)
  return hooked?.tree ? { ...result, ast: hooked.tree.root } : withLazyAst(result, template, encodedOptions, ssr)
}

/** @type {typeof import('./types').compile} */
const compile = (template, options) => compileWith(template, options, false)

module.exports = { compile, compileWith, lazyProperty, withLazyAst }
