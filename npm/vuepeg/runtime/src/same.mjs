/**
 * Like `===`, but a handler or a prop can tell 0 from -0.
 * @param {any} a
 * @param {any} b
 */
export function isSame(a, b) {
  return a === b && (a !== 0 || 1 / a === 1 / b)
}

/**
 * @param {any[] | undefined} a
 * @param {any[] | undefined} b
 */
export function areSame(a, b) {
  if (!a || !b || a.length !== b.length) return false
  for (var i = 0; i < a.length; i++) if (!isSame(a[i], b[i])) return false
  return true
}

/**
 * Whether a render may have just made the value, as it does for `:sizes="[10, 50]"`.
 * @param {any} value
 */
export function mayBeLiteral(value) {
  return Object(value) === value && !value.__ob__
}

/** @param {any} value */
export function isPlain(value) {
  return mayBeLiteral(value) && (value.constructor === Object || value.constructor === Array)
}

/**
 * Whether a component has `vuepegOptimize: false` among its options.
 * @param {import('./vnode.js').Instance} vm
 */
export function hasOptedOut(vm) {
  return vm.$options.vuepegOptimize === false
}

/**
 * Whether anything listens for that step of a component's life.
 * @param {import('./vnode.js').Instance} vm
 * @param {'beforeUpdate' | 'updated'} name
 */
export function hasHook(vm, name) {
  var listeners = vm._hasHookEvent && vm._events['hook:' + name]
  return !!(vm.$options[name] || (listeners && listeners.length))
}
