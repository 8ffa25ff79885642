// What a render may depend on that Vue doesn't track: plain fields of its component, and the page.
/* global Element */
import { isSame } from './same.mjs'

/** @typedef {import('./vnode.js').Field} Field */

/**
 * Those that the component's own code has assigned to, as in `this.timer = 0`.
 * @param {any} vm
 * @returns {Field[]}
 */
export function fieldsOf(vm) {
  return Object.keys(vm)
    .filter(function (name) {
      var isVues = name[0] === '$' || name[0] === '_' || name in (vm.$options.methods || {})
      var descriptor = !isVues && Object.getOwnPropertyDescriptor(vm, name)
      return descriptor && descriptor.writable && descriptor.configurable
    })
    .map(function (name) {
      return { name: name, value: vm[name] }
    })
}

/**
 * @param {any} vm
 * @param {Field[]} fields
 */
export function hasChangedField(vm, fields) {
  for (var i = 0; i < fields.length; i++) if (!isSame(vm[fields[i].name], fields[i].value)) return true
  return false
}

/**
 * Dialogs and drawers lock the page's scrolling there, and some do so as they render.
 * @param {any} vm
 */
export function bodyStyle(vm) {
  var body = vm.$el && vm.$el.ownerDocument && vm.$el.ownerDocument.body
  return body && body.getAttribute('style')
}

/**
 * Does `work`, in which the component renders. Tells whether its render function asked for an element: through `$el`,
 * `$refs` or one of its fields.
 * @param {any} vm
 * @param {Field[]} fields
 * @param {() => void} work
 */
export function readsPage(vm, fields, work) {
  var watched = fields.filter(function (field) {
    return typeof Element !== 'undefined' && field.value instanceof Element
  })
  var render = vm._render
  var hasRead = false

  /** @param {Field} field */
  function watch(field) {
    var current = { name: field.name, value: vm[field.name] }
    Object.defineProperty(vm, field.name, {
      get: function () {
        hasRead = true
        return current.value
      },
      set: function (/** @type {unknown} */ value) {
        current.value = value
      },
    })
    return current
  }

  // Not around all of `work`, since the patch reads them too.
  vm._render = function () {
    delete vm._render
    if (vm._render !== render) vm._render = render
    var all = watched.concat({ name: '$el', value: vm.$el }, { name: '$refs', value: vm.$refs }).map(watch)
    try {
      return render.call(vm)
    } finally {
      all.forEach(function (field) {
        Object.defineProperty(vm, field.name, { value: field.value, writable: true })
      })
    }
  }
  work()
  return hasRead
}
