// Finds what a render would do although nothing has changed: reset a control, or call a directive.
import { hasOptedOut } from './same.mjs'
import { guardWatchers, track } from './tracking.mjs'

/**
 * @typedef {import('./vnode.js').Instance} Instance
 * @typedef {import('./vnode.js').Survey} Survey
 * @typedef {import('./vnode.js').Tracker} Tracker
 * @typedef {import('./vnode.js').VNode} VNode
 */

/**
 * Follows a component that has just been mounted or found, and all inside it.
 * @param {Instance} vm
 */
export function trackerOf(vm) {
  if (!vm._tracker) takeSurvey(track(vm)).hasNewcomer = false
  return /** @type {Tracker} */ (vm._tracker)
}

/** @param {VNode} vnode */
function hasUpdateHook(vnode) {
  return vnode.data.directives.some(function (/** @type {any} */ binding) {
    // These two do nothing for an unchanged value.
    if (binding.name === 'show' || (binding.name === 'model' && vnode.tag !== 'select')) return false
    return binding.def && (binding.def.update || binding.def.componentUpdated)
  })
}

/**
 * A loop with `v-once` and `v-if` can give a component a lone vnode in place of a list.
 * @param {VNode[] | VNode | undefined} vnodes
 */
function tagged(vnodes) {
  return /** @type {VNode[]} */ ([]).concat(vnodes || []).filter(function (vnode) {
    return vnode && vnode.tag
  })
}

/**
 * How many elements and components of another template are among `vnodes`, or in what they hold or pass on.
 * @param {VNode[] | undefined} vnodes
 * @param {Instance} vm
 * @returns {number}
 */
function countGiven(vnodes, vm) {
  return tagged(vnodes).reduce(function (count, vnode) {
    return count + (vnode.context === vm ? countGiven((vnode.componentOptions || vnode).children, vm) : 1)
  }, 0)
}

/**
 * Looks through the component's own tree. What it finds holds until the next render.
 * @param {Tracker} tracker
 */
function takeSurvey(tracker) {
  var vm = tracker.vm
  var mounted = tagged(vm.$options._renderChildren).filter(function (vnode) {
    return vnode.elm
  })
  // A portal's content is on the page, but out of reach.
  var isComplete = !mounted.length || mounted.length <= countGiven([vm._vnode], vm)
  /** @type {Survey} */
  var survey = { inner: [], controls: [], directed: [], isComplete: isComplete, hasNewcomer: false }
  /** @param {VNode} vnode */
  function visit(vnode) {
    if (!vnode || vnode.isStatic) return
    var data = vnode.data
    if (data && ((data.domProps && 'value' in data.domProps) || hasNullOpen(vnode))) survey.controls.push(vnode)
    if (data && data.directives && hasUpdateHook(vnode)) survey.directed.push(vnode)
    if (vnode.componentInstance) {
      var inner = trackerOf(vnode.componentInstance)
      if (inner.outer !== tracker) survey.hasNewcomer = true
      inner.outer = tracker
      survey.inner.push(inner)
    } else if (vnode.children) vnode.children.forEach(visit)
  }
  visit(vm._vnode)
  return (tracker.survey = survey)
}

/** @param {VNode} vnode */
function hasNullOpen(vnode) {
  var attrs = vnode.data.attrs
  return attrs && 'open' in attrs && attrs.open == null
}

/**
 * Whether the user has left a control in a state that its binding doesn't have, as when input was rejected.
 * @param {VNode} vnode
 */
function hasStrayed(vnode) {
  var props = vnode.data.domProps
  if (!vnode.elm || (hasNullOpen(vnode) && vnode.elm.open)) return true
  return props && 'value' in props && String(vnode.elm.value) !== String(props.value == null ? '' : props.value)
}

/**
 * Whether rendering the component would do nothing but call the directives of `directed`, to which this adds.
 * It marks every component for which the answer is no, so that they don't ask again.
 * @param {Tracker} tracker
 * @param {VNode[]} directed
 * @param {boolean} isForced Vue is sure to render it along with the skipped child.
 * @returns {boolean}
 */
export function isAtRest(tracker, directed, isForced) {
  var survey = tracker.survey || takeSurvey(tracker)
  var atRest = !survey.hasNewcomer && survey.isComplete && !hasOptedOut(tracker.vm)
  survey.hasNewcomer = false
  guardWatchers(tracker)
  if (survey.controls.some(hasStrayed) || (survey.directed.length && !isForced)) atRest = false
  directed.push.apply(directed, survey.directed)
  for (var i = 0; i < survey.inner.length; i++) {
    var inner = survey.inner[i]
    if (!isAtRest(inner, directed, isForced && !!inner.vm.$options._renderChildren)) atRest = false
  }
  if (!atRest) tracker.isDisturbed = true
  return atRest
}

/**
 * Calls the vnode's directives as a patch without changes does. That is how `v-model` resets a `<select>`.
 * @param {VNode} vnode
 */
export function callDirectives(vnode) {
  vnode.data.directives.forEach(function (/** @type {any} */ binding) {
    var def = binding.def || {}
    binding.oldValue = binding.value
    binding.oldArg = binding.arg
    ;[def.update, def.componentUpdated].forEach(function (hook) {
      if (hook) hook(vnode.elm, binding, vnode, vnode)
    })
  })
}
