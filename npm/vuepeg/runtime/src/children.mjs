// Vue renders a child that has slot content, or a literal as a prop, whenever its parent renders. The hooks here skip
// that render where it would change nothing. The first such render always takes place, to show what it leads to.
import { describe, matches, UNDESCRIBED } from './description.mjs'
import { forcedUpdates, noticeForcing } from './forced.mjs'
import { carryOut, planOf } from './plan.mjs'
import { readDefaults } from './props.mjs'
import { hasHook, hasOptedOut } from './same.mjs'
import { innerComponents } from './survey.mjs'
import { follow, intercept, record, recording, trackerOf } from './tracking.mjs'
import { bodyStyle } from './unreactive.mjs'

/**
 * @typedef {import('./vnode.js').Job} Job
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {import('./vnode.js').Tracker} Tracker
 * @typedef {Function & { _same?: any[], _merged?: boolean, _isOurs?: boolean, _skipping?: Hook }} Hook
 */

// Studying a render slows it down. So a child that never comes to rest is studied in only 4 of every 32 updates.
var TRIES_IN_A_ROW = 4
var PAUSE = 32

/**
 * A component around the child may have kept the new content, to reach its elements and instances in `updated`.
 * @param {VNode[] | undefined} olds
 * @param {VNode[] | undefined} news
 */
function link(olds, news) {
  for (var i = 0; olds && news && i < news.length && olds[i]; i++) {
    news[i].elm = olds[i].elm
    news[i].componentInstance = olds[i].componentInstance
    link((olds[i].componentOptions || olds[i]).children, (news[i].componentOptions || news[i]).children)
  }
}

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
    plan: plan,
    reached: 0,
    takeBack: function () {
      tracker.skip = tracker.routine = undefined
      if (!vm._isDestroyed) prepatch(old, fresh)
    },
    finish: function () {
      tracker.skip = undefined
      if (vm.$parent !== fresh.context) link(old.componentOptions.children, fresh.componentOptions.children)
      // No sooner, since a slot may be rendered twice. Copies of the vnode share these options.
      for (var name in old.componentOptions) fresh.componentOptions[name] = old.componentOptions[name]
    },
  }
  carryOut(tracker, plan)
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
 * A component around the child may hand it a copy of the last vnode. Vue finds nothing new in that, and wakes less.
 * @param {any} old the options of a component's vnode
 * @param {any} fresh
 */
function isCopy(old, fresh) {
  for (var i = 0; old.children && fresh.children && i < old.children.length; i++) {
    var vnode = old.children[i]
    if (vnode && vnode === fresh.children[i] && !vnode.isStatic) return true
  }
  return old._literals && old._literals === fresh._literals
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
 * Hands the child its new vnodes, and records what that wakes.
 * @param {Tracker} tracker
 * @param {() => void} handOver
 */
function study(tracker, handOver) {
  var routine = (tracker.routine = /** @type {Job[]} */ ([]))
  tracker.bodyStyle = bodyStyle(tracker.vm)
  noticeForcing(tracker.vm.$vnode.context)
  follow(tracker)
  record(tracker, routine, handOver)
  passOn(routine)
}

/**
 * Tells a child around this one, if that is having its idle render, what this one has woken.
 * @param {Job[]} routine
 */
function passOn(routine) {
  if (recording) recording.woken.push.apply(recording.woken, routine)
}

/**
 * @param {Function} prepatch Vue's hook
 * @returns {Hook}
 */
function skippingPrepatch(prepatch) {
  return function (/** @type {VNode} */ old, /** @type {VNode} */ fresh) {
    noteTwin(fresh)
    var vm = old.componentInstance
    // Vue then sets fewer of their props, also where this child is never skipped.
    if (!vm._tracker) innerComponents(vm).forEach(trackerOf)
    var tracker = trackerOf(vm)
    var last = old.asyncMeta === UNDESCRIBED ? undefined : old.asyncMeta
    var maySkip = last && vm.$vnode === old && !tracker.skip && !intercept && !forcedUpdates
    var routine = maySkip ? tracker.routine : undefined
    var isTried = !hasHook(vm, 'beforeUpdate') && (routine || tracker.misses % PAUSE < TRIES_IN_A_ROW)
    // Where nothing was described, as before the first update, a change shows by disturbing the child.
    var isIdle = isTried && (!last || (recording && !routine) || matches(fresh, last))
    var isRepeat = (fresh.asyncMeta && !fresh.asyncMeta.facts) || isCopy(old.componentOptions, fresh.componentOptions)
    var plan = isIdle && !isRepeat && routine && hasKeptContent(tracker, old) && planOf(tracker, routine)
    if (plan && !readDefaults(vm, fresh.componentOptions.propsData || {})) {
      tracker.misses = 0
      skip(tracker, old, fresh, prepatch, plan)
      return passOn(/** @type {Job[]} */ (routine))
    }
    if (isIdle || !isTried) tracker.misses++
    tracker.skip = tracker.plan = tracker.routine = undefined
    var description = isTried ? describe(fresh) : (fresh.asyncMeta = fresh.asyncMeta || UNDESCRIBED)
    if (description !== UNDESCRIBED) description.owner = tracker
    if (isIdle && !isRepeat && description.facts) study(tracker, prepatch.bind(undefined, old, fresh))
    else prepatch(old, fresh)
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
    hook._skipping._merged = hook._skipping._isOurs = true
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
