// Chooses the engine. This never throws: Vite's plugin would swallow the error, and say that Vue is missing.
const { loadAddon, PLATFORM } = require('./addon.js')

/** @typedef {import('./types').Engine} Engine */

/** @type {(message: string, cause?: unknown) => never} */
function fail(message, cause) {
  // Node 14's `Error` takes no options.
  throw Object.assign(new Error(`vuepeg: ${message}`), { cause })
}

/** @type {(aboutAddon: string) => Engine} The module is compiled at the first call. */
function onWebAssembly(aboutAddon) {
  /** @type {typeof import('./deep-stack.js').onDeepStack} */
  const onDeepStack = (compiled, request) => {
    // These arguments take 128 KB. Where the caller has used up the stack, that throws before a thread is half made.
    Reflect.apply(() => {}, null, Array(16_384))
    return require('./deep-stack.js').onDeepStack(compiled, request)
  }
  const { compileModule } = require('./compile-module.js')
  const findService = (/** @type {string} */ name) => require('./system.js').findService(name)
  return require('./wasm.js').wasmEngine(compileModule, { aboutAddon, onDeepStack, findService })
}

/** @type {(wanted: string) => Engine} */
function choose(wanted) {
  if (wanted === 'wasm') return onWebAssembly('The addon: VUEPEG_ENGINE switches it off')
  if (wanted && wanted !== 'native') {
    return { name: 'wasm', call: () => fail(`VUEPEG_ENGINE must be "native" or "wasm", not ${JSON.stringify(wanted)}`) }
  }
  try {
    const addon = loadAddon()
    return {
      name: 'native',
      call: (name, text, options, ssr, details, session) =>
        addon.call(name, text, options, ssr, details, session?.connect()),
    }
  } catch (cause) {
    // Node adds the stack of requires to a message.
    const aboutAddon = `The addon for ${PLATFORM}: ${String(cause.message).split('\n')[0]}`
    if (!wanted) return onWebAssembly(aboutAddon)
    return { name: 'native', call: () => fail(`VUEPEG_ENGINE asks for an addon, and none loads. ${aboutAddon}`, cause) }
  }
}

module.exports = choose((process.env.VUEPEG_ENGINE ?? '').trim().toLowerCase())
