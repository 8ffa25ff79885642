// Puts work into Vue's queue of updates, which runs in the order of the watchers' ids.

/** @typedef {import('./vnode.js').Instance} Instance */

// Above any watcher's, and not that of another copy of this runtime.
var LAST_ID = 1e9 + Math.floor(Math.random() * 1e7)

var arrivals = 0

var last = {
  vm: {},
  // Vue looks for a newcomer's place from the end of the queue, and so reads this for each one.
  get id() {
    arrivals++
    return LAST_ID
  },
  run: Object,
}

/**
 * Queues a watcher, or something like one, which `queuesStranger` is not to report.
 * @param {Function} update Vue's method
 * @param {object} entry
 * @returns {boolean} Within `queuesStranger`: whether it was not in the queue yet.
 */
export function queueKnown(update, entry) {
  var before = arrivals
  update.call(entry)
  var isNew = arrivals !== before
  arrivals = before
  return isNew
}

/** @param {Instance} vm any component of that Vue */
function updateOf(vm) {
  return Object.getPrototypeOf(vm._watcher).update
}

/**
 * @param {Instance} vm
 * @param {number} id Work whose id is waiting already is dropped.
 * @param {() => void} run
 */
export function enqueue(vm, id, run) {
  queueKnown(updateOf(vm), { vm: vm, id: id, run: run })
}

/**
 * Does `work`, and tells whether that queued a watcher that the runtime doesn't follow.
 * @param {Instance} vm
 * @param {() => void} work
 */
export function queuesStranger(vm, work) {
  queueKnown(updateOf(vm), last)
  var before = arrivals
  work()
  return arrivals !== before
}
