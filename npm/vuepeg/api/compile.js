// `compile` and `ssrCompile`.
const rust = require('../engine/bindings.js')
const { expectString } = require('./arguments.js')
const { copyOptions, encodeOptions, startHooks } = require('./compiler-options.js')

/**
 * Returns a function that gives an object a property `name`, which is built when it is first read.
 * The objects share the accessors, which keeps them cheap.
 * @param {string} name
 * @returns {(object: object, build: () => unknown) => any}
 */
function lazyProperty(name) {
  // Unlike a private field, this can be read through a proxy, or an object that inherits from this one.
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

const withLazyAst = lazyProperty('ast')
const withLazyMap = lazyProperty('map')

/**
 * Gives the result its `ast`: the very nodes that hooks were given, or else a tree that is built when it is read.
 * @template {object} T
 * @param {T} result
 * @param {import('../hooks/session').Session | undefined} session
 * @param {string} template
 * @param {string | undefined} encodedOptions
 * @param {boolean} ssr
 * @returns {T & { ast: import('./types').ASTElement | undefined }}
 */
function withAst(result, session, template, encodedOptions, ssr) {
  if (session?.wasCalled()) return { ...result, ast: session.root }
  return withLazyAst(result, () => require('./ast.js').buildAst(template, encodedOptions, ssr))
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
  const session = startHooks(options, ssr)
  const made = rust.compile(template, encodedOptions, ssr, session)
  const result =
    typeof made === 'string' ? { render: made, staticRenderFns: [], errors: [], tips: [] } : fullResult(made, options)
  return withAst(result, session, template, encodedOptions, ssr)
}

/** @type {typeof import('./types').compile} */
const compile = (template, options) => compileWith(template, options, false)

module.exports = { compile, compileWith, withAst, withLazyAst, withLazyMap }
