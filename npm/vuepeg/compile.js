// `compile` and `ssrCompile`.
const addon = require('./addon.js')
const { expectString } = require('./arguments.js')
const { copyOptions, encodeOptions, runIfHooked } = require('./compiler-options.js')

// A constructor that returns its argument lets a subclass put private fields on a plain object.
class Plain {
  /** @param {object} object */
  constructor(object) {
    return object
  }
}

/**
 * Returns a function that gives an object a property `name`, which is built when it is first read.
 * The objects share the accessors, which keeps them cheap.
 * @param {string} name
 * @returns {(object: object, build: () => unknown) => any}
 */
function lazyProperty(name) {
  class Lazy extends Plain {
    /** @type {(() => unknown) | undefined} */
    #build
    /** @type {unknown} */
    #value

    /** @type {PropertyDescriptor & ThisType<Lazy>} */
    static #property = {
      configurable: true,
      enumerable: true,
      get() {
        if (this.#build) this.#value = this.#build()
        this.#build = undefined
        return this.#value
      },
      set(value) {
        this.#build = undefined
        this.#value = value
      },
    }

    /**
     * @param {object} object
     * @param {() => unknown} build
     */
    constructor(object, build) {
      super(object)
      this.#build = build
      Object.defineProperty(object, name, Lazy.#property)
    }
  }
  return (object, build) => new Lazy(object, build)
}

const addAst = lazyProperty('ast')

/**
 * @template {object} T
 * @param {T} result
 * @param {string} template
 * @param {string | undefined} encodedOptions
 * @param {boolean} ssr
 * @returns {T & { ast: import('./api').ASTElement | undefined }}
 */
function withLazyAst(result, template, encodedOptions, ssr) {
  return addAst(result, () => require('./ast.js').buildAst(template, encodedOptions, ssr))
}

/**
 * @param {string[]} made What the addon gives where there is more than `render`.
 * @param {import('./api').CompilerOptions | undefined} options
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
 * @returns {import('./api').CompiledResult<any>}
 */
function compileWith(template, given, ssr) {
  expectString(template, 'template')
  const options = copyOptions(given)
  const encodedOptions = encodeOptions(options)
  const run = () => addon.compile(template, encodedOptions, ssr)
  const hooked = runIfHooked(options, ssr, run)
  const made = hooked ? hooked.made : run()
  const result =
    typeof made === 'string' ? { render: made, staticRenderFns: [], errors: [], tips: [] } : fullResult(made, options)
  return hooked?.tree ? { ...result, ast: hooked.tree.root } : withLazyAst(result, template, encodedOptions, ssr)
}

/** @type {typeof import('./api').compile} */
const compile = (template, options) => compileWith(template, options, false)

module.exports = { compile, compileWith, lazyProperty, withLazyAst }
