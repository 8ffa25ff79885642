// An app calls `$forceUpdate` after a change that Vue can't see, such as a new key. Any child may depend on that
// change, so none is skipped in the update that follows.

/** How many calls are waiting for their update to end. */
export var forcedUpdates = 0

/** @type {(vm: any, ticks: number, work: () => void) => void} */
function afterTicks(vm, ticks, work) {
  vm.$nextTick(ticks > 1 ? afterTicks.bind(undefined, vm, ticks - 1, work) : work)
}

/**
 * Notices those calls on the component, on the one whose template has it, and so on. That leaves out a library's
 * components around it, some of which make that call for every change of their own.
 * @param {any} vm
 */
export function noticeForcing(vm) {
  if (!vm || vm._noticesForcing) return
  vm._noticesForcing = true
  var forceUpdate = vm.$forceUpdate
  var slots = vm.$slots
  vm.$forceUpdate = function () {
    // Vue itself calls it too, right after it has given the component new slots.
    var isByVue = slots !== vm.$slots
    slots = vm.$slots
    if (isByVue) return forceUpdate.call(vm)
    forcedUpdates++
    forceUpdate.call(vm)
    // A portal renders its content a tick or two later.
    afterTicks(vm, 3, function () {
      forcedUpdates--
    })
  }
  noticeForcing(vm.$vnode && vm.$vnode.context)
}
