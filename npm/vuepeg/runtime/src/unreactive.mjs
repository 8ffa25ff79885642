// What a render may depend on that Vue doesn't track: plain fields, literals, the page, and other components' insides.
/* global Element */
import { areSame, isPlain, isSame } from './same.mjs'

/**
 * @typedef {import('./vnode.js').Field} Field
 * @typedef {import('./vnode.js').Literal} Literal
 */

/**
 * Those that the component's own code has assigned to, as in `this.timer = 0`.
 * @param {any} vm
 * @returns {Field[]}
 */
export function fieldsOf(vm) {
  return Object.keys(vm)
    .filter(function (name) {
      var isVues = (/^[$_]/.test(name) && name in vm.$root) || name in (vm.$options.methods || {})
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
 * Lists the keys and the values of a literal, and of those right inside it.
 * @param {any} value
 * @param {any[]} [outer]
 */
export function leavesOf(value, outer) {
  var leaves = outer || []
  if (!isPlain(value)) return leaves
  for (var key in value) {
    leaves.push(key, value[key])
    if (!outer) leavesOf(value[key], leaves)
  }
  return leaves
}

/** @param {Literal} literal */
export function hasChangedLiteral(literal) {
  return !areSame(leavesOf(literal.value), literal.leaves)
}

/**
 * Dialogs and drawers lock the page's scrolling there, and some do so as they render.
 * @param {any} vm
 */
export function bodyStyle(vm) {
  var body = vm.$el && vm.$el.ownerDocument && vm.$el.ownerDocument.body
  return body && body.getAttribute('style')
}

/** @type {{ vm: any, hasRead: boolean } | undefined} */
var rendering

/**
 * @param {any} vm
 * @param {string} name
 * @param {boolean} [isForOthers] The component itself may read it.
 */
function noticeRead(vm, name, isForOthers) {
  var value = vm[name]
  Object.defineProperty(vm, name, {
    get: function () {
      if (rendering && !(isForOthers && rendering.vm === vm)) rendering.hasRead = true
      return value
    },
    set: function (/** @type {unknown} */ newValue) {
      value = newValue
    },
  })
}

/**
 * A render may measure its element, or find its own number among the children of a component around it.
 * @param {any} vm
 */
function noticeReads(vm) {
  for (; vm && !vm._noticesReads; vm = vm.$parent) {
    vm._noticesReads = true
    noticeRead(vm, '$el')
    noticeRead(vm, '$refs')
    noticeRead(vm, '$children')
    noticeRead(vm, '$slots', true)
  }
}

/**
 * Does `work`, in which the component renders. Tells whether its render function asked for an element, or for the
 * children or the content of a component.
 * @param {any} vm
 * @param {Field[]} fields
 * @param {() => void} work
 */
export function looksAround(vm, fields, work) {
  var own = { vm: vm, hasRead: false }
  var render = vm._render
  noticeReads(vm)
  fields.forEach(function (field) {
    if (typeof Element !== 'undefined' && field.value instanceof Element) noticeRead(vm, field.name)
  })
  // Not around all of `work`, since the patch reads them too.
  vm._render = function () {
    delete vm._render
    if (vm._render !== render) vm._render = render
    rendering = own
    try {
      return render.call(vm)
    } finally {
      rendering = undefined
    }
  }
  work()
  return own.hasRead
}
