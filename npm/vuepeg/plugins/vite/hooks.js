// Wraps the hooks of other plugins. One plugin may serve several builds, so each build first takes the wrappers off.

/** @typedef {(this: any, ...args: any[]) => any} Handler */

/** @type {WeakMap<object, Record<string, unknown>>} */
const originals = new WeakMap()

/** @type {(plugin: any, name: string, wrap: (handler: Handler) => Handler) => void} */
function wrapHook(plugin, name, wrap) {
  const hook = plugin[name]
  const wrapped = hook?.handler ? { ...hook, handler: wrap(hook.handler) } : wrap(hook)
  if (Reflect.set(plugin, name, wrapped)) originals.set(plugin, { [name]: hook, ...originals.get(plugin) })
}

/** @type {(plugin: object) => void} */
function unwrapHooks(plugin) {
  Object.assign(plugin, originals.get(plugin))
  originals.delete(plugin)
}

module.exports = { unwrapHooks, wrapHook }
