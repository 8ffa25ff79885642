// Each time Vue hands a component new vnodes, it checks and sets every prop that the component declares. That is
// slow, and changes nothing for a prop that is as Vue last set it.
import { hasOptedOut, isSame } from './same.mjs'

/** @typedef {import('./vnode.js').Instance} Instance */

/**
 * Calls `onChange` as soon as the prop changes, be it that the component itself assigns to it.
 * @param {Instance} vm
 * @param {string} name
 * @param {(value: any, old: any) => void} onChange
 */
function subscribe(vm, name, onChange) {
  /** @type {any} */
  var own
  // Vue tells the running watcher what is read: first the prop, then its value, which may outlive the component.
  // Reading as this watcher also keeps the parent's render from depending on the prop.
  var reader = {
    getter: function () {
      return vm._props[name]
    },
    addDep: function (/** @type {any} */ dep) {
      own = own || dep
    },
    cleanupDeps: Object,
  }
  var value = vm._watcher.get.call(reader)
  function update() {
    var old = value
    onChange((value = vm._watcher.get.call(reader)), old)
  }
  if (own) own.addSub({ update: update })
}

/**
 * Vue reads each prop that keeps its default, so the parent comes to depend on it, and renders twice when it is given.
 * @param {Instance} vm
 * @param {any} props those that it is being given
 * @returns {boolean} Whether a default function has a value now. Vue calls it again until it gives one.
 */
export function readDefaults(vm, props) {
  var options = vm.$options
  var hasNewDefault = false
  options._defaulted =
    options._defaulted ||
    Object.keys(options.props || {}).filter(function (name) {
      return 'default' in options.props[name]
    })
  for (var i = 0; i < options._defaulted.length; i++) {
    var name = options._defaulted[i]
    var isEmpty = props[name] === undefined && options.propsData[name] === undefined && vm._props[name] === undefined
    var makeDefault = isEmpty && options.props[name].default
    if (typeof makeDefault === 'function' && makeDefault.call(vm) !== undefined) hasNewDefault = true
  }
  return hasNewDefault
}

var NOT_GIVEN = {}
var UNKNOWN = {}

/**
 * Has Vue set only those props of the component that differ from last time.
 * @param {Instance} vm
 * @param {(value: any, old: any) => void} onChange is called when any of them changes
 */
export function followProps(vm, onChange) {
  var options = vm.$options
  var declared = options._propKeys || []
  if (!declared.length) return
  /** @type {any[]} */
  var lastGiven = declared.map(function (name, index) {
    subscribe(vm, name, function (value, old) {
      if (!isSame(value, lastGiven[index])) lastGiven[index] = UNKNOWN
      onChange(value, old)
    })
    return UNKNOWN
  })

  /** @type {(this: object, name: string, index: number) => boolean} */
  function hasChanged(name, index) {
    var last = lastGiven[index]
    var isGiven = Object.prototype.hasOwnProperty.call(this, name)
    return !isSame(last, (lastGiven[index] = isGiven ? /** @type {any} */ (this)[name] : NOT_GIVEN))
  }

  Object.defineProperty(options, '_propKeys', {
    // Vue reads this after it has taken the new vnode, and before it keeps the new props. Others get the whole list.
    get: function () {
      var vnode = options._parentVnode
      var props = vnode && !(vm._tracker && vm._tracker.skip) && vnode.componentOptions.propsData
      if (!props || props === options.propsData) return declared
      var changed = declared.filter(hasChanged, props)
      return readDefaults(vm, props) || hasOptedOut(vm) ? declared : changed
    },
  })
}
