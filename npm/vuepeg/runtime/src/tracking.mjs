// Follows the renders of a child that may be skipped, and of every component on the page inside it.
//
// A render with equal slot content can still matter, because the vnodes are new. Vue doesn't patch a vnode against
// itself, and it re-points the listeners of one that leaves the page. So a child is skipped only while nothing in it
// has rendered of its own accord, and the skip is taken back if something does so before the queue is empty.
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
  while (skipped && !skipped.skip) skipped = skipped.outer
  if (!skipped || !skipped.skip) return false
  disturb(tracker, skipped)
  skipped.skip.takeBack()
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
    skip: undefined,
    givenProps: undefined,
    round: -1,
    hasNewVNodes: false,
    isDisturbed: false,
    keptContent: false,
  }
  var watcher = vm._watcher
  var callBeforeUpdate = watcher.before
  var render = watcher.run
  var mustWait = false
  function before() {
    mustWait = takeBackSkip(tracker)
    if (!mustWait) callBeforeUpdate()
  }
  function run() {
    // Not the watcher itself, for which Vue would call `updated` a second time.
    if (mustWait) return enqueue(vm, watcher.id, run, before)
    noteRender(tracker)
    rendering = tracker
    render.call(watcher)
    rendering = undefined
  }
  onPropChange(vm, function () {
    tracker.givenProps = undefined
    // Vue undoes a component's own assignment when the parent renders.
    if (!tracker.hasNewVNodes && !(tracker.outer && tracker.outer === rendering)) disturb(tracker)
  })
  watcher.before = before
  watcher.run = run
  return (vm._tracker = tracker)
}
