// Follows the renders of a child that may be skipped, and of every component on the page inside it.
//
// A render with equal slot content can still matter, because the vnodes are new. Vue doesn't patch a vnode against
// itself, and it re-points the listeners of one that leaves the page. So a child is skipped only while nothing in it
// has rendered of its own accord, and the skip is taken back if a render or a watcher in it runs before the queue
// is empty.
import { onPropChange } from './props.mjs'
import { currentRound, enqueue } from './queue.mjs'

/**
 * @typedef {import('./vnode.js').Instance} Instance
 * @typedef {import('./vnode.js').Tracker} Tracker
 */

/** @type {Tracker | undefined} */
var rendering

/**
 * Stops the next skip of `tracker` and of those around it.
 * @param {Tracker | undefined} tracker
 * @param {Tracker} [until]
 */
function disturb(tracker, until) {
  for (; tracker && tracker !== until; tracker = tracker.outer) tracker.isDisturbed = true
}

/**
 * Takes back the skip of this component or of one around it. Tells whether that other one has to render first.
 * @param {Tracker} tracker
 */
function takeBackSkip(tracker) {
  /** @type {Tracker | undefined} */
  var skipped = tracker
  while (skipped && !skipped.takeBack) skipped = skipped.outer
  if (!skipped || !skipped.takeBack) return false
  disturb(tracker, skipped)
  skipped.takeBack()
  return skipped !== tracker
}

/** @param {Tracker} tracker */
function noteRender(tracker) {
  var round = currentRound(tracker.vm)
  var followsParent = tracker.outer && tracker.outer.round === round && tracker.round !== round
  if (!tracker.hasNewVNodes && !followsParent) disturb(tracker)
  tracker.round = round
  tracker.hasNewVNodes = false
  tracker.keptContent = false
  tracker.survey = undefined
}

/**
 * Has a watcher of the component take back a skip, and wait for the render that Vue would have run before it.
 * @param {Tracker} tracker
 * @param {any} watcher
 * @param {() => void} work
 */
function guard(tracker, watcher, work) {
  var callBeforeUpdate = watcher.before || Object
  var mustWait = false
  watcher.before = function () {
    mustWait = takeBackSkip(tracker)
    if (!mustWait) callBeforeUpdate()
  }
  watcher.run = function () {
    // Not the watcher itself, for which Vue would call `updated` a second time.
    if (mustWait) enqueue(tracker.vm, watcher.id, watcher.run, watcher.before)
    else work()
  }
}

/**
 * Guards what `watch` and `$watch` have set up so far. Tabs may mark their content there, until it is next built.
 * @param {Tracker} tracker
 */
export function guardWatchers(tracker) {
  var all = tracker.vm._watchers || tracker.vm._scope.effects
  if (tracker.lastWatcher === all[all.length - 1]) return
  all.forEach(function (watcher) {
    // Vue 2.7's `watch` function sets `noRecurse`. With `post`, it runs after every render anyway.
    var isQueued = watcher.user || ('noRecurse' in watcher && !watcher.post)
    var run = watcher.run
    tracker.lastWatcher = watcher
    if (!isQueued || watcher.before) return
    guard(tracker, watcher, function () {
      disturb(tracker.outer)
      run.call(watcher)
    })
  })
}

/**
 * Starts to follow a mounted component.
 * @param {Instance} vm
 * @returns {Tracker}
 */
export function track(vm) {
  /** @type {Tracker} */
  var tracker = {
    vm: vm,
    outer: undefined,
    survey: undefined,
    takeBack: undefined,
    givenProps: undefined,
    lastWatcher: undefined,
    round: -1,
    hasNewVNodes: false,
    isDisturbed: false,
    keptContent: false,
  }
  var render = vm._watcher.run
  guard(tracker, vm._watcher, function () {
    noteRender(tracker)
    rendering = tracker
    render.call(vm._watcher)
    rendering = undefined
  })
  guardWatchers(tracker)
  onPropChange(vm, function () {
    tracker.givenProps = undefined
    // Vue undoes a component's own assignment when the parent renders.
    if (!tracker.hasNewVNodes && !(tracker.outer && tracker.outer === rendering)) disturb(tracker)
  })
  return (vm._tracker = tracker)
}
