// The WebAssembly engine. A call has an instance to itself, so a hook may compile, and a trap takes only that instance.
const { Instance, isOverflow } = require('./instance.js')

/** @typedef {import('./types').Request} Request */

/** Memory never shrinks, so an instance that has grown past this is dropped. */
const MOST_KEPT_BYTES = 64 << 20

/**
 * @param {() => WebAssembly.Module} compile
 * @param {object} [inNode]
 * @param {string} [inNode.aboutAddon] Why the addon is not used.
 * @param {typeof import('./deep-stack.js').onDeepStack} [inNode.onDeepStack]
 * @param {(name: string) => import('./types').Service} [inNode.findService] Gives `check` the files of a project.
 * @returns {import('./types').Engine}
 */
function wasmEngine(compile, { aboutAddon, onDeepStack, findService } = {}) {
  /** @type {WebAssembly.Module | undefined} */
  let compiled
  /** @type {Instance | undefined} */
  let idle

  /** @type {<T>(make: (compiled: WebAssembly.Module) => T) => T} */
  function load(make) {
    try {
      compiled = compiled ?? compile()
      return make(compiled)
    } catch (cause) {
      if (isOverflow(cause)) throw cause
      const reasons = [aboutAddon, `The WebAssembly module: ${cause.message}`].filter(Boolean)
      const advice = 'If files are missing, install vuepeg again. From git, that takes Rust and install scripts.'
      throw Object.assign(new Error(['vuepeg: no engine loads.', ...reasons, advice].join('\n  ')), { cause })
    }
  }

  /** @type {(request: Request, isTooDeep?: boolean) => string | string[] | undefined} */
  function onThisStack(request, isTooDeep) {
    const instance = idle ?? load((compiled) => new Instance(compiled, findService))
    idle = undefined
    const reply = instance.call(request, isTooDeep)
    if (reply !== undefined && instance.memory().bytes.length <= MOST_KEPT_BYTES) idle = instance
    if (reply instanceof TypeError) throw reply
    return reply
  }

  /** @type {import('./types').Engine['call']} */
  function call(name, text, options, ssr, details, session) {
    /** @type {() => Request} */
    const request = () => [name, text, options, ssr, details, session?.connect()]
    const refuse = () => onThisStack([name, text, options, ssr, details], true)
    const onThread = () => onDeepStack?.(load((compiled) => compiled), request())
    // The command can't start over once it has printed, so it gets the deep stack at once.
    const reply = name === 'runCommand' ? onThread() : (onThisStack(request()) ?? onThread() ?? refuse())
    if (reply === undefined) throw new RangeError('vuepeg: the WebAssembly engine has run out of stack')
    return reply
  }

  return { name: 'wasm', call }
}

module.exports = { wasmEngine }
