// What is left to do for a child that is skipped. Its last idle render, and those that it led to, have shown which
// watchers Vue would run. Each keeps its turn in the queue, and only the rendering and patching are left out.
import { enqueue } from './queue.mjs'
import { hasStrayed } from './resets.mjs'
import { hasHook, hasOptedOut, isPlain } from './same.mjs'
import { sendsContentAway } from './survey.mjs'
import { disturb, followNewWatchers, replay } from './tracking.mjs'
import { bodyStyle, hasChangedField, hasChangedLiteral } from './unreactive.mjs'

/**
 * @typedef {import('./vnode.js').Job} Job
 * @typedef {import('./vnode.js').Survey} Survey
 * @typedef {import('./vnode.js').Tracker} Tracker
 */

// Numbers the plans. A job that held its plan would keep the plan's destroyed components alive.
var planCount = 0

/**
 * A watcher is replayed with a copy as its old value, as if it had been given a new literal.
 * @param {Job} job
 */
function canReplay(job) {
  var vm = job.tracker.vm
  var value = job.watcher.value
  if (job.isRender) return job.tracker.survey && !hasOptedOut(vm) && !sendsContentAway(vm)
  return job.watcher.user && (Object(value) !== value || isPlain(value))
}

/**
 * Adds the jobs and all that they wake to the flat list `plan`.
 * @param {Job[]} plan
 * @param {Job[]} jobs
 * @returns {boolean}
 */
function addJobs(plan, jobs) {
  return jobs.every(function (job) {
    if (job.plannedIn === planCount) return true
    if (!canReplay(job)) return refuse(job)
    job.plannedIn = planCount
    plan.push(job)
    return !job.isRender || addJobs(plan, /** @type {Survey} */ (job.tracker.survey).woken)
  })
}

/**
 * No child around the job's component need ask again before it has rendered.
 * @param {Job} job
 */
function refuse(job) {
  disturb(job.tracker)
  return false
}

/**
 * The skip that the job is a part of, until that ends.
 * @param {Job} job
 */
function skipOf(job) {
  return job.skipped && job.skipped.skip
}

/**
 * What may have changed since the plan was made.
 * @param {Job} job
 */
function isAtRest(job) {
  var tracker = job.tracker
  if (job.reason || skipOf(job)) return refuse(job)
  if (!job.isRender) return true
  // `beforeUpdate` prepares a render, in ways that can't be seen.
  if (!tracker.survey || hasHook(tracker.vm, 'beforeUpdate')) return refuse(job)
  if (hasChangedField(tracker.vm, tracker.survey.fields)) return refuse(job)
  if (tracker.survey.literals.some(hasChangedLiteral)) return refuse(job)
  // A new watcher may wait for the `$attrs` or the props that a patch hands to a component.
  var hasNewWatcher = /** @type {Tracker[]} */ (tracker.inner).some(followNewWatchers)
  return !(hasNewWatcher || tracker.survey.resets.some(hasStrayed)) || refuse(job)
}

/**
 * The jobs that Vue would run if the child were handed the same again, unless one of them has to run in full.
 * @param {Tracker} tracker
 * @param {Job[]} routine
 */
export function planOf(tracker, routine) {
  var plan = tracker.plan || []
  if (followNewWatchers(tracker) || tracker.bodyStyle !== bodyStyle(tracker.vm)) return undefined
  planCount++
  if (!tracker.plan && !addJobs(plan, routine)) return undefined
  return (tracker.plan = plan.every(isAtRest) ? plan : undefined)
}

/**
 * Does what the component's patch would, and tells whether that was all.
 * @param {Tracker} tracker
 */
function replayPatch(tracker) {
  var survey = tracker.survey
  // One of its watchers may have just set a field.
  if (!survey || hasChangedField(tracker.vm, survey.fields)) return false
  try {
    for (var i = 0; i < survey.directiveCalls.length; i++) survey.directiveCalls[i]()
    return true
    // eslint-disable-next-line no-unused-vars -- ES5 needs the variable.
  } catch (_) {
    // The render meets the error again, and Vue reports it.
    return false
  }
}

/** @param {Job} job */
function takeTurn(job) {
  var skip = skipOf(job)
  var value = job.watcher.value
  if (!skip || job.reason || job.tracker.vm._isDestroyed) return
  if (!job.isRender && isPlain(value)) {
    job.watcher.value = new value.constructor()
    for (var key in value) job.watcher.value[key] = value[key]
  }
  var mustRender = job.isRender && !replayPatch(job.tracker)
  if (!mustRender) skip.reached = job.watcher.id
  if (mustRender || !job.isRender || hasHook(job.tracker.vm, 'updated')) replay(job, mustRender)
}

/**
 * Nothing can be taken out of the queue, so the watcher itself goes in at the last moment.
 * @param {Job} job
 */
function giveTurn(job) {
  enqueue(job.tracker.vm, job.watcher.id - 0.25, takeTurn.bind(undefined, job))
}

/**
 * Gives a turn to each job that a page could tell from nothing, and ends the skip after the last. An earlier skip
 * that was taken back may have queued the same turns, so each goes by its job's latest skip.
 * @param {Tracker} tracker
 * @param {Job[]} plan
 */
export function carryOut(tracker, plan) {
  var last = tracker.render
  plan.forEach(function (job) {
    var render = job.tracker.render
    var survey = /** @type {Survey} */ (job.tracker.survey)
    job.skipped = tracker
    if (job.watcher.id > last.watcher.id) last = job
    if (!job.isRender || survey.directiveCalls.length || hasHook(job.tracker.vm, 'updated')) giveTurn(job)
    // A watcher may set a field, or listen for `hook:updated`.
    if (!job.isRender && render.plannedIn === job.plannedIn) giveTurn(render)
  })
  last.skipped = tracker
  enqueue(last.tracker.vm, last.watcher.id + 0.25, function () {
    var skip = skipOf(last)
    if (skip) skip.finish()
  })
}
