// Follows the watchers of a child that may be skipped, and of every component inside it.
//
// A render is *idle* if nothing caused it but a parent that handed over the same as last time. What an idle render
// wakes is recorded, since the next one would wake the same. Anything else that wakes a watcher *disturbs* its
// component and those around it: they forget their routine, and render when they are next given vnodes.
import { followProps } from './props.mjs'
import { queueKnown, queuesStranger } from './queue.mjs'
import { mayBeLiteral } from './same.mjs'
import { innerComponents, takeSurvey } from './survey.mjs'
import { bodyStyle, fieldsOf, looksAround } from './unreactive.mjs'

/**
 * @typedef {import('./vnode.js').Instance} Instance
 * @typedef {import('./vnode.js').Job} Job
 * @typedef {import('./vnode.js').Skip} Skip
 * @typedef {import('./vnode.js').Tracker} Tracker
 * @typedef {{ tracker: Tracker, woken: Job[] }} Recording
 */

// Why a job is in the queue.
var IDLE = 1
var CAUSED = 2
var REPLAYED = 3

/** @type {Recording | undefined} */
export var recording

/**
 * While a skip is being taken back: gets each job that is woken, and tells whether it has taken care of it.
 * @type {((job: Job) => boolean) | undefined}
 */
export var intercept

/** @param {Tracker | undefined} tracker */
export function disturb(tracker) {
  for (; tracker; tracker = tracker.outer) tracker.routine = undefined
}

/**
 * @param {Tracker | undefined} tracker
 * @param {Tracker} outer
 */
function isWithin(tracker, outer) {
  while (tracker && tracker !== outer) tracker = tracker.outer
  return !!tracker
}

/**
 * @param {Recording | undefined} inner
 * @param {() => void} work
 */
function whileRecording(inner, work) {
  var outer = recording
  recording = inner
  try {
    work()
  } finally {
    recording = outer
  }
}

/**
 * Adds to `woken` the jobs that `work` wakes in the component.
 * @param {Tracker} tracker
 * @param {Job[]} woken
 * @param {() => void} work
 */
export function record(tracker, woken, work) {
  whileRecording({ tracker: tracker, woken: woken }, function () {
    // A tooltip's render may wake a Vue instance of its own.
    if (queuesStranger(tracker.vm, work)) disturb(tracker)
  })
}

/** @param {Job} job */
function wake(job) {
  var wasWaiting = job.reason
  var isIdle = recording && isWithin(job.tracker, recording.tracker)
  job.reason = isIdle && wasWaiting !== CAUSED ? IDLE : CAUSED
  if (recording && isIdle) {
    recording.woken.push(job)
  } else {
    disturb(job.tracker)
    disturb(recording && recording.tracker)
  }
  if (intercept && intercept(job)) return
  // It may have been queued before it was followed, for a reason that nobody saw.
  if (!queueKnown(job.update, job.watcher) && !wasWaiting && job.reason) job.reason = CAUSED
}

/**
 * Queues a job of a skipped child. For a render that does nothing, but makes Vue call `updated`.
 * @param {Job} job
 * @param {boolean} [mustRender]
 */
export function replay(job, mustRender) {
  job.reason = mustRender ? CAUSED : job.reason || REPLAYED
  queueKnown(job.update, job.watcher)
}

/** @param {Job} job a render */
function renderIdly(job) {
  var tracker = job.tracker
  var vm = tracker.vm
  var oldTree = vm._vnode
  var oldBodyStyle = bodyStyle(vm)
  var woken = /** @type {Job[]} */ ([])
  // Taken first, so that a render's own assignment counts too: <transition-group> notes positions for `updated`.
  var fields = fieldsOf(vm)
  var hasLooked = looksAround(vm, fields, record.bind(undefined, tracker, woken, job.run))
  tracker.inner = innerComponents(vm).map(trackerOf)
  var hasNewcomer = tracker.inner.some(function (inner) {
    return inner.outer !== tracker
  })
  // After an error Vue keeps the old tree, and reports the error again at each render.
  var hasFailed = vm._vnode === oldTree
  if (hasLooked || hasNewcomer || hasFailed || job.reason || oldBodyStyle !== bodyStyle(vm)) disturb(tracker)
  else tracker.survey = takeSurvey(vm, woken, fields)
}

/** @param {Job} job */
function run(job) {
  var tracker = job.tracker
  var reason = job.reason
  job.reason = undefined
  if (reason === REPLAYED) {
    if (!job.isRender) job.run()
    return
  }
  if (reason !== IDLE) disturb(tracker)
  if (job.isRender) {
    tracker.survey = tracker.inner = undefined
    for (var each = /** @type {Tracker | undefined} */ (tracker); each; each = each.outer) {
      each.plan = undefined
      each.isFollowed = false
    }
  }
  if (job.isRender && reason === IDLE) renderIdly(job)
  else whileRecording(undefined, job.run)
}

/**
 * A component that renders after all needs new vnodes: Vue doesn't patch a vnode against itself, and tabs would mark
 * their content in vain. So the skip of it, or of one around it, is taken back before any of its watchers runs. Once
 * its turn has passed, Vue would have no new vnodes for it either.
 * @param {Job} job
 */
function takeBackSkips(job) {
  /** @type {Skip | undefined} */
  var outermost
  for (var each = /** @type {Tracker | undefined} */ (job.tracker); each; each = each.outer) {
    if (each.skip && each.skip.reached < job.watcher.id) outermost = each.skip
  }
  if (!outermost) return
  var plan = outermost.plan
  // Those whose turn has passed can't go into the queue, or Vue would call `updated` out of order, or twice.
  var overdue = /** @type {Job[]} */ ([])
  intercept = function (woken) {
    var isOverdue = woken.watcher.id < job.watcher.id && plan.indexOf(woken) >= 0
    if (isOverdue && overdue.indexOf(woken) < 0) overdue.push(woken)
    return isOverdue
  }
  try {
    outermost.takeBack()
    while (overdue.sort(byId).length) {
      var next = /** @type {Job} */ (overdue.shift())
      if (next.isRender) run(next)
      else next.reason = undefined
    }
  } finally {
    intercept = undefined
  }
  takeBackSkips(job)
}

/**
 * @param {Job} a
 * @param {Job} b
 */
function byId(a, b) {
  return a.watcher.id - b.watcher.id
}

/**
 * @param {Tracker} tracker
 * @param {any} watcher
 */
function followWatcher(tracker, watcher) {
  var callBeforeUpdate = watcher.before || Object
  /** @type {Job} */
  var job = {
    tracker: tracker,
    watcher: watcher,
    isRender: watcher === tracker.vm._watcher,
    update: watcher.update,
    run: watcher.run.bind(watcher),
    reason: undefined,
    skipped: undefined,
    plannedIn: 0,
  }
  watcher.before = function () {
    if (job.reason !== REPLAYED) takeBackSkips(job)
    callBeforeUpdate()
  }
  watcher.update = function () {
    wake(job)
  }
  watcher.run = function () {
    run(job)
  }
  return job
}

/**
 * Follows what `watch` and `$watch` have set up since the last call, and tells whether there was any.
 * @param {Tracker} tracker
 */
export function followNewWatchers(tracker) {
  var all = tracker.allWatchers
  if (tracker.lastWatcher === all[all.length - 1]) return false
  all.forEach(function (watcher) {
    // Vue 2.7's `watch` function sets `noRecurse`. With `post`, it runs after every render anyway.
    var isQueued = watcher.user || ('noRecurse' in watcher && !watcher.post)
    if (isQueued && !watcher.before) followWatcher(tracker, watcher)
    tracker.lastWatcher = watcher
  })
  return true
}

/**
 * Follows all that is inside the component. Only where something has rendered can there be anything new.
 * @param {Tracker} tracker
 */
export function follow(tracker) {
  if (tracker.isFollowed) return
  tracker.isFollowed = true
  followNewWatchers(tracker)
  tracker.inner = tracker.inner || innerComponents(tracker.vm).map(trackerOf)
  tracker.inner.forEach(function (inner) {
    inner.outer = tracker
    follow(inner)
  })
}

/**
 * @param {Instance} vm a mounted component
 * @returns {Tracker}
 */
export function trackerOf(vm) {
  if (vm._tracker) return vm._tracker
  /** @type {Tracker} */
  var tracker = {
    vm: vm,
    render: /** @type {any} */ (undefined),
    outer: undefined,
    inner: undefined,
    isFollowed: false,
    allWatchers: vm._watchers || vm._scope.effects,
    lastWatcher: undefined,
    routine: undefined,
    bodyStyle: undefined,
    misses: 0,
    survey: undefined,
    plan: undefined,
    skip: undefined,
  }
  tracker.render = followWatcher(tracker, vm._watcher)
  followProps(vm, function (value, old) {
    // A real change, or the component's own assignment, which Vue undoes when the parent renders.
    if (!recording || !mayBeLiteral(value) || !mayBeLiteral(old)) disturb(tracker)
  })
  return (vm._tracker = tracker)
}
