// Vue renders a child that has slot content, or a literal as a prop, whenever its parent renders. The hooks here skip
// that render where it would change nothing. The first such render always takes place, to show what it leads to.
import { describe, matches, UNDESCRIBED } from './description.mjs'
import { carryOut, planOf } from './plan.mjs'
import { handOver } from './props.mjs'
import { hasHook, hasOptedOut } from './same.mjs'
import { follow, intercept, record, recording, trackerOf } from './tracking.mjs'

/**
 * @typedef {import('./vnode.js').Job} Job
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {import('./vnode.js').Tracker} Tracker
 * @typedef {Function & { _same?: any[], _merged?: boolean, _skipping?: Hook }} Hook
 */

/**
 * Links the child to `fresh`. It keeps the props, the listeners and the content that are on the page.
 * @param {Tracker} tracker
 * @param {VNode} old
 * @param {VNode} fresh
 * @param {Function} prepatch Vue's hook
 * @param {Job[]} plan
 */
function skip(tracker, old, fresh, prepatch, plan) {
  var vm = (fresh.componentInstance = tracker.vm)
  vm.$options._parentVnode = vm.$vnode = vm._vnode.parent = fresh
  // The old content stays on the page, and so do its descriptions.
  fresh.asyncMeta = fresh.asyncMeta || old.asyncMeta
  fresh.asyncMeta.inner = old.asyncMeta.inner
  fresh.asyncMeta.owner = tracker

  tracker.skip = {
    tracker: tracker,
    plan: plan,
    reached: 0,
    takeBack: function () {
      tracker.skip = tracker.routine = undefined
      if (!vm._isDestroyed) handOver(tracker, old, fresh, prepatch)
    },
    finish: function () {
      tracker.skip = undefined
      // No sooner, since Vue copies the vnode if a slot is rendered twice.
      fresh.componentOptions = old.componentOptions
    },
  }
  carryOut(tracker.skip)
}

/**
 * A slot that is rendered twice makes two children of one vnode. They share their content, so both have to render.
 * @param {VNode} fresh
 */
function noteTwin(fresh) {
  var twin = fresh.asyncMeta && fresh.asyncMeta.owner
  if (twin && twin.skip) twin.skip.takeBack()
  if (twin) describe(fresh).facts = undefined
}

/**
 * @param {Function} init Vue's hook
 * @returns {Hook}
 */
function skippingInit(init) {
  return function (/** @type {VNode} */ fresh, /** @type {boolean} */ hydrating) {
    noteTwin(fresh)
    if (fresh.asyncMeta) fresh.asyncMeta.owner = UNDESCRIBED.owner
    else fresh.asyncMeta = UNDESCRIBED
    init(fresh, hydrating)
  }
}

/**
 * Whether the child has left what it was given as it was. Tabs mark their content, and would mark the new vnodes too.
 * @param {Tracker} tracker
 * @param {VNode} old
 */
function hasKeptContent(tracker, old) {
  // A literal can be changed at any time, without a render.
  return (tracker.plan && !old.asyncMeta.hasLiterals) || matches(old, old.asyncMeta)
}

/**
 * @param {Function} prepatch Vue's hook
 * @returns {Hook}
 */
function skippingPrepatch(prepatch) {
  return function (/** @type {VNode} */ old, /** @type {VNode} */ fresh) {
    noteTwin(fresh)
    var vm = old.componentInstance
    var tracker = trackerOf(vm)
    var last = old.asyncMeta === UNDESCRIBED ? undefined : old.asyncMeta
    var mayRest = !hasHook(vm, 'beforeUpdate') && !(fresh.asyncMeta && !fresh.asyncMeta.facts)
    var maySkip = mayRest && last && vm.$vnode === old && !tracker.skip && !intercept
    var routine = maySkip ? tracker.routine : undefined
    // A child is not described before its first update. If that brings a change, the change disturbs it.
    var isIdle = mayRest && (!last || (recording && !routine) || matches(fresh, last))
    var plan = isIdle && routine && hasKeptContent(tracker, old) && planOf(tracker, routine)
    if (plan) {
      skip(tracker, old, fresh, prepatch, plan)
    } else {
      var description = describe(fresh)
      description.owner = tracker
      tracker.skip = tracker.plan = undefined
      routine = tracker.routine = (isIdle || recording) && description.facts ? [] : undefined
      if (!routine) return handOver(tracker, old, fresh, prepatch)
      follow(tracker)
      record(tracker, routine, function () {
        handOver(tracker, old, fresh, prepatch)
      })
    }
    // A child around this one is having its idle render.
    if (recording) recording.woken.push.apply(recording.woken, /** @type {Job[]} */ (routine))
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
 * @param {Record<string, number>} [literals] for each prop that is written out, how many objects and arrays it has
 */
export function child(vnode, literals) {
  var options = vnode.componentOptions
  if (!options || vnode.fnOptions || !vnode.context || hasOptedOut(vnode.context)) return vnode
  var hook = vnode.data.hook
  if (hook.init._merged || hook.prepatch._merged) return vnode
  hook.init = replacement(hook.init, skippingInit)
  hook.prepatch = replacement(hook.prepatch, skippingPrepatch)
  if (literals && options.propsData) {
    // The values themselves are noted, since a component around this one may put others in their place.
    options._literals = []
    for (var name in literals) options._literals.push(options.propsData[name], literals[name])
  }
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
