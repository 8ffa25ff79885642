// The WebAssembly engine. A call has an instance to itself, so a hook may compile, and a trap takes only that instance.
const { Instance, isOverflow } = require('./instance.js')

/** @typedef {import('./types').Hooks} Hooks */
/** @typedef {import('./types').Request} Request */

/** Memory never shrinks, so an instance that one huge template has swollen is let go. */
const MOST_KEPT_BYTES = 64 << 20
/** With less text than this, optimizing takes longer than it saves. */
const BUSY_CHARACTERS = 4e6

/** @type {(hooks: Hooks) => () => Hooks} Each hook runs once. A later attempt gets the answers of the earlier ones. */
function repeatable([wanted, answer]) {
  /** @type {(string | null)[]} */
  const answers = []
  return () => {
    let count = 0
    /** @param {string} message */
    function answerOnce(message) {
      if (count === answers.length) answers.push(answer(message))
      return answers[count++]
    }
    return [wanted, answerOnce]
  }
}

/**
 * @param {(isBusy: boolean) => WebAssembly.Module} compile
 * @param {object} [inNode]
 * @param {string} [inNode.aboutAddon] Why the addon is not used.
 * @param {typeof import('./deep-stack.js').onDeepStack} [inNode.onDeepStack]
 * @param {boolean} [inNode.compilesAgain] Whether the module is to be compiled again, once it is busy.
 * @param {(name: string) => import('./types').Service} [inNode.findService] Lends `check` the files of a project.
 * @returns {import('./types').Engine}
 */
function wasmEngine(compile, { aboutAddon, onDeepStack, compilesAgain, findService } = {}) {
  /** @type {WebAssembly.Module | undefined} */
  let compiled
  /** @type {Instance | undefined} */
  let idle
  let [read, isBusy] = [0, false]

  /** @type {<T>(make: (compiled: WebAssembly.Module) => T) => T} */
  function load(make) {
    try {
      compiled = compiled ?? compile(isBusy)
      return make(compiled)
    } catch (cause) {
      if (isOverflow(cause)) throw cause
      const reasons = [aboutAddon, `The WebAssembly module: ${/** @type {Error} */ (cause).message}`].filter(Boolean)
      const advice = 'If files are missing, install vuepeg again. From git, that takes Rust and install scripts.'
      throw Object.assign(new Error(['vuepeg: no engine loads.', ...reasons, advice].join('\n  ')), { cause })
    }
  }

  /** @type {(request: Request, isTooDeep?: boolean) => string | string[] | undefined} */
  function onThisStack(request, isTooDeep) {
    const instance = idle ?? load((compiled) => new Instance(compiled, findService))
    idle = undefined
    const reply = instance.call(request, isTooDeep)
    if (reply !== undefined && instance.size() <= MOST_KEPT_BYTES) idle = instance
    if (reply instanceof TypeError) throw reply
    return reply
  }

  /** @type {import('./types').Call} */
  function call(name, text, options, ssr, details, givenHooks) {
    if (compilesAgain && !isBusy && (read += text.length) > BUSY_CHARACTERS) {
      isBusy = true
      compiled = idle = undefined
    }
    const hooks = givenHooks && repeatable(givenHooks)
    /** @type {() => Request} */
    const request = () => [name, text, options, ssr, details, hooks?.()]
    const refuse = () => onThisStack([name, text, options, ssr, details], true)
    const deeply = () => onDeepStack?.(load((compiled) => compiled), request())
    // The command can't start over once it has printed, so it gets the deep stack at once.
    const reply = name === 'runCommand' ? deeply() : (onThisStack(request()) ?? deeply() ?? refuse())
    if (reply === undefined) throw new RangeError('vuepeg: the WebAssembly engine has run out of stack')
    return reply
  }

  return { name: 'wasm', call }
}

module.exports = { wasmEngine }
