// Vue renders a child that has slot content whenever its parent renders. The hooks here skip that render where it
// would change nothing.
import { describe, matches } from './description.mjs'
import { handOver } from './props.mjs'
import { currentRound } from './queue.mjs'
import { hasOptedOut } from './same.mjs'
import { callDirectives, isAtRest, trackerOf } from './survey.mjs'
import { track } from './tracking.mjs'

/**
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {import('./vnode.js').Tracker} Tracker
 * @typedef {Function & { _same?: any[], _merged?: boolean, _skipping?: Hook }} Hook
 */

/**
 * Links the child to `fresh` without a render.
 * @param {Tracker} tracker
 * @param {any} old
 * @param {any} fresh
 * @param {Function} prepatch Vue's hook
 * @param {VNode[]} directed
 */
function skip(tracker, old, fresh, prepatch, directed) {
  var vm = tracker.vm
  var watcher = vm._watcher
  var oldSlots = vm.$slots
  var options = fresh.componentOptions
  // A new `$attrs` or `$listeners` would render the child. Without a watcher, its `$forceUpdate` does nothing.
  fresh.data.attrs = old.data.attrs
  options.listeners = old.componentOptions.listeners
  vm._watcher = /** @type {any} */ (null)
  handOver(tracker, old, fresh, prepatch)
  vm._watcher = watcher
  var freshSlots = vm.$slots

  /**
   * @param {any} given
   * @param {object} slots
   */
  function give(given, slots) {
    vm.$options._renderChildren = given.children
    vm.$slots = slots
  }
  function takeBack() {
    fresh.componentOptions = options
    give(options, freshSlots)
    expectRender(tracker)
    vm.$forceUpdate()
  }
  // The child keeps the vnodes that are on the page.
  give(old.componentOptions, oldSlots)
  tracker.takeBack = takeBack
  currentRound(vm, function () {
    if (tracker.takeBack !== takeBack || vm._isDestroyed) return
    tracker.takeBack = undefined
    // No sooner, since Vue copies the vnode if a slot is rendered twice.
    fresh.componentOptions = old.componentOptions
    try {
      directed.forEach(callDirectives)
      // eslint-disable-next-line no-unused-vars -- ES5 needs the variable.
    } catch (_) {
      // The render meets the error again, and Vue reports it.
      takeBack()
    }
  })
}

/** @param {Tracker} tracker */
function expectRender(tracker) {
  tracker.takeBack = undefined
  tracker.isDisturbed = false
  tracker.hasNewVNodes = true
}

/**
 * A slot that is rendered twice makes two children of one vnode. They share their content, so both have to render.
 * @param {VNode} fresh
 * @returns {boolean} Whether another child has been given it.
 */
function noteTwin(fresh) {
  var twin = fresh.asyncMeta && fresh.asyncMeta.owner
  if (twin && twin.takeBack) twin.takeBack()
  if (twin) fresh.asyncMeta.facts = undefined
  return !!twin
}

/**
 * @param {Function} init Vue's hook
 * @returns {Hook}
 */
function skippingInit(init) {
  return function (/** @type {VNode} */ fresh, /** @type {boolean} */ hydrating) {
    noteTwin(fresh)
    var description = describe(fresh)
    init(fresh, hydrating)
    if (description.facts) description.owner = trackerOf(fresh.componentInstance)
  }
}

/**
 * @param {Tracker} tracker
 * @param {VNode} old
 * @param {VNode} fresh
 */
function isUnchanged(tracker, old, fresh) {
  var description = old.asyncMeta
  if (!description || tracker.isDisturbed || tracker.takeBack || tracker.hasNewVNodes) return false
  if (tracker.vm.$vnode !== old || !matches(fresh, description)) return false
  // Tabs mark their content. Only a render shows whether they would mark the new vnodes too.
  return (tracker.keptContent = tracker.keptContent || matches(old, description))
}

/**
 * @param {Function} prepatch Vue's hook
 * @returns {Hook}
 */
function skippingPrepatch(prepatch) {
  return function (/** @type {VNode} */ old, /** @type {VNode} */ fresh) {
    var vm = old.componentInstance
    /** @type {Tracker | undefined} */
    var tracker = vm._tracker
    /** @type {VNode[]} */
    var directed = []
    if (!noteTwin(fresh) && tracker && isUnchanged(tracker, old, fresh) && isAtRest(tracker, directed, true)) {
      // The old content stays on the page, and so do its descriptions.
      fresh.asyncMeta = fresh.asyncMeta || old.asyncMeta
      fresh.asyncMeta.inner = old.asyncMeta.inner
      fresh.asyncMeta.owner = tracker
      return skip(tracker, old, fresh, prepatch, directed)
    }
    var description = describe(fresh)
    tracker = description.owner = description.facts ? trackerOf(vm) : tracker || track(vm)
    // Scoped slots alone may not make it render.
    if (old.componentOptions.children || fresh.componentOptions.children) expectRender(tracker)
    handOver(tracker, old, fresh, prepatch)
  }
}

/**
 * Gives every vnode the same replacement, so that the hooks of two vnodes compare as equal.
 * @param {Hook} hook Vue's
 * @param {(hook: Function) => Hook} make
 */
function replacement(hook, make) {
  if (!hook._skipping) {
    hook._skipping = make(hook)
    // Stops Vue from adding its own hook again if a component makes a new vnode from this one's data.
    hook._skipping._merged = true
  }
  return hook._skipping
}

/**
 * Lets the component that `vnode` stands for skip renders.
 * @param {VNode} vnode whatever `_c` returned for a tag that may be a component
 */
export function child(vnode) {
  if (!vnode.componentOptions || vnode.fnOptions || !vnode.context || hasOptedOut(vnode.context)) return vnode
  var hook = vnode.data.hook
  if (hook.init._merged || hook.prepatch._merged) return vnode
  hook.init = replacement(hook.init, skippingInit)
  hook.prepatch = replacement(hook.prepatch, skippingPrepatch)
  return vnode
}

/**
 * Marks an inline handler, a new function on every render, with what decides its behaviour.
 * @param {Hook} callback
 * @param {any[]} identity what names its code, then the variables it captures
 */
export function handler(callback, identity) {
  callback._same = identity
  return callback
}
