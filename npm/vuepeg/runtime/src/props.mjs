// Each time Vue hands a component new vnodes, it checks and sets every prop that the component declares. That is most
// of what is left once a render has been skipped, and changes nothing if the props are as Vue last set them.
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
 * Calls `update` as soon as a prop changes, be it that the component itself assigns to it.
 * @param {import('./vnode.js').Instance} vm
 * @param {() => void} update
 */
export function onPropChange(vm, update) {
  var subscriber = { update: update }
  var isOfProp = false
  // Vue tells the running watcher what is read: first the prop, then its value, which may outlive the component.
  vm._watcher.get.call({
    getter: function () {
      for (var name in vm._props) {
        isOfProp = true
        Object(vm._props[name])
      }
    },
    addDep: function (/** @type {any} */ dep) {
      if (isOfProp) dep.addSub(subscriber)
      isOfProp = false
    },
    cleanupDeps: Object,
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
