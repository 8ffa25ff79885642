// Puts work into Vue's queue of updates, which runs in the order of the watchers' ids.

/**
 * @param {import('./vnode.js').Instance} vm any component of that Vue
 * @param {number} id Work whose id is waiting already is dropped.
 * @param {() => void} run
 * @param {() => void} [before]
 */
export function enqueue(vm, id, run, before) {
  vm._watcher.update.call({ id: id, vm: vm, run: run, before: before })
}

// Above any watcher's, and not that of another copy of this runtime.
var LAST = 1e12 + Math.random()

/** @type {(() => void)[]} */
var atEnd = []
var finished = 0

function finish() {
  finished++
  atEnd.splice(0).forEach(function (work) {
    work()
  })
}

/**
 * Gives a number that stays the same until the queue is empty.
 * @param {import('./vnode.js').Instance} vm
 * @param {() => void} [work] to do then
 */
export function currentRound(vm, work) {
  if (work) atEnd.push(work)
  enqueue(vm, LAST, finish)
  return finished
}
