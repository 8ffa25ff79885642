// How the plugins reach a compilation that a build tool starts. The tool would pass on neither options nor the map.

/**
 * @typedef {object} Compilation
 * @property {import('../api/types').CompilerOptions} compilerOptions
 * @property {() => import('../api/types').SFCTemplateCompileResults} result Its map leads into its `source`.
 *
 * @typedef {object} Listener
 * @property {import('../api/types').CompilerOptions} options They win over the tool's.
 * @property {Compilation} [compilation] The stand-in sets it when it compiles.
 */

/** @type {Listener | undefined} It can't be an argument, since the tool's own code lies between the two calls. */
let current
/** @type {Map<unknown, { listener: Listener, done: Promise<unknown> }>} */
const byFile = new Map()

/** @type {(filename: unknown) => Listener | undefined} */
const listenerFor = (filename) => current ?? byFile.get(filename)?.listener

/** @type {<T>(listener: Listener, action: () => T) => T} For a tool that compiles before `action` returns. */
function listenDuring(listener, action) {
  const outer = current
  current = listener
  try {
    return action()
  } finally {
    current = outer
  }
}

/**
 * For a tool that compiles some time later. Two builds that meet at one file take turns, or they would mix options.
 * @type {<T>(filename: string, listener: Listener, action: () => T) => Promise<Awaited<T>>}
 */
async function listenFor(filename, listener, action) {
  while (byFile.has(filename)) await byFile.get(filename)?.done
  const running = Promise.resolve().then(action)
  const leave = () => byFile.delete(filename)
  byFile.set(filename, { listener, done: running.then(leave, leave) })
  return await running
}

module.exports = { listenDuring, listenFor, listenerFor }
