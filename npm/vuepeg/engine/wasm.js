// The WebAssembly engine. A call has an instance to itself, so a hook may compile, and a trap takes only that instance.
const { Instance } = require('./instance.js')

/** Memory never shrinks, so an instance that one huge template has swollen is let go. */
const MOST_KEPT_BYTES = 64 << 20

/**
 * @param {() => WebAssembly.Module} compile
 * @param {object} [inNode]
 * @param {(name: string) => import('./types').Service} [inNode.findService] The command's services.
 * @param {string} [inNode.aboutAddon] Why the addon is not used.
 * @returns {import('./types').Engine}
 */
function wasmEngine(compile, { findService, aboutAddon } = {}) {
  /** @type {WebAssembly.Module | undefined} */
  let compiled
  /** @type {Instance | undefined} */
  let idle

  function instantiate() {
    try {
      compiled = compiled ?? compile()
      return new Instance(compiled, findService)
    } catch (cause) {
      const { message } = /** @type {Error} */ (cause)
      const reasons = [aboutAddon, `The WebAssembly module: ${message}`].filter(Boolean).join('\n  ')
      throw Object.assign(new Error(`vuepeg: no engine loads.\n  ${reasons}`), { cause })
    }
  }

  return {
    name: 'wasm',
    call(name, text, options, ssr, details, hooks) {
      const instance = idle ?? instantiate()
      idle = undefined
      const reply = instance.call(name, text, options, ssr, details, hooks)
      if (instance.size() <= MOST_KEPT_BYTES) idle = instance
      if (reply instanceof TypeError) throw reply
      return reply
    },
  }
}

module.exports = { wasmEngine }
