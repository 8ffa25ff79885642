// Each time Vue hands a component new vnodes, it checks and sets every prop that the component declares. That is
// slow, and changes nothing if the props are as Vue last set them.
import { areSame } from './same.mjs'

/**
 * @typedef {import('./vnode.js').Tracker} Tracker
 * @typedef {import('./vnode.js').VNode} VNode
 */

/** @param {VNode} vnode */
function listProps(vnode) {
  var props = vnode.componentOptions.propsData
  var list = []
  for (var name in props) list.push(name, props[name])
  return list
}

/**
 * Whether a render may have just made the value, as it does for `:sizes="[10, 50]"`.
 * @param {any} value
 */
export function mayBeLiteral(value) {
  return Object(value) === value && !value.__ob__
}

/**
 * Calls `onChange` as soon as a prop changes, be it that the component itself assigns to it.
 * @param {import('./vnode.js').Instance} vm
 * @param {(mayBeEqual: boolean) => void} onChange It learns whether one literal has taken the place of another.
 */
export function onPropChange(vm, onChange) {
  Object.keys(vm._props || {}).forEach(function (name) {
    /** @type {any} */
    var own
    // Vue tells the running watcher what is read: first the prop, then its value, which may outlive the component.
    // Reading as this watcher also keeps the parent's render from depending on the prop.
    var reader = {
      getter: function () {
        return mayBeLiteral(vm._props[name])
      },
      addDep: function (/** @type {any} */ dep) {
        own = own || dep
      },
      cleanupDeps: Object,
    }
    var isLiteral = vm._watcher.get.call(reader)
    function update() {
      var wasLiteral = isLiteral
      isLiteral = vm._watcher.get.call(reader)
      onChange(wasLiteral && isLiteral)
    }
    if (own) own.addSub({ update: update })
  })
}

/**
 * Runs Vue's hook, without the props where they are unchanged.
 * @param {Tracker} tracker
 * @param {VNode} old
 * @param {VNode} fresh
 * @param {Function} prepatch
 */
export function handOver(tracker, old, fresh, prepatch) {
  var options = fresh.componentOptions
  var props = options.propsData
  var list = listProps(fresh)
  if (areSame(list, tracker.givenProps)) options.propsData = undefined
  prepatch(old, fresh)
  tracker.vm.$options.propsData = options.propsData = props
  tracker.givenProps = list
}
