// `compile` and `ssrCompile`.
const addon = require('./addon')
const { encodeOptions, expectString } = require('./arguments')

// A constructor that returns its argument lets a subclass put private fields on a plain object.
class Plain {
  /** @param {object} object */
  constructor(object) {
    return object
  }
}

/** Gives a result an `ast` that is built when it is read. Results share the accessors, which keeps them cheap. */
class LazyAst extends Plain {
  /** @type {(() => unknown) | undefined} */
  #build
  /** @type {unknown} */
  #ast

  /** @type {PropertyDescriptor & ThisType<LazyAst>} */
  static #property = {
    configurable: true,
    enumerable: true,
    get() {
      if (this.#build) this.#ast = this.#build()
      this.#build = undefined
      return this.#ast
    },
    set(ast) {
      this.#build = undefined
      this.#ast = ast
    },
  }

  /**
   * @param {object} result
   * @param {() => unknown} build
   */
  constructor(result, build) {
    super(result)
    this.#build = build
    Object.defineProperty(result, 'ast', LazyAst.#property)
  }
}

/**
 * @template {object} T
 * @param {T} result
 * @param {string} template
 * @param {string | undefined} encodedOptions
 * @returns {T & { ast: import('./api').ASTElement | undefined }}
 */
function withLazyAst(result, template, encodedOptions) {
  return /** @type {any} */ (new LazyAst(result, () => require('./ast').buildAst(template, encodedOptions)))
}

/**
 * @param {string} template
 * @param {import('./api').CompilerOptions | null | undefined} options
 * @param {boolean} ssr
 * @returns {import('./api').CompiledResult<any>}
 */
function compileWith(template, options, ssr) {
  expectString(template, 'template')
  const encodedOptions = encodeOptions(options, ssr)
  const [diagnostics, render, ...staticRenderFns] = addon.compile(template, encodedOptions)
  const result = { render, staticRenderFns, errors: [], tips: [] }
  if (diagnostics) {
    const { present, parsesAsFunction } = require('./diagnostics')
    const isValid = () => [render, ...staticRenderFns].every(parsesAsFunction)
    Object.assign(result, present(JSON.parse(diagnostics), options?.outputSourceRange, isValid))
  }
  return withLazyAst(result, template, encodedOptions)
}

module.exports = { compileWith, withLazyAst }
