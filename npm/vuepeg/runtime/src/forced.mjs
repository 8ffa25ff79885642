// An app calls `$forceUpdate` after a change that Vue can't see, such as a new key. Any child may depend on that
// change, so none is skipped in the update that follows.

/** How many calls are waiting for their update to end. */
export var forcedUpdates = 0

/**
 * Notices those calls on the component and on all around it.
 * @param {any} vm
 */
export function noticeForcing(vm) {
  if (!vm || vm._noticesForcing) return
  vm._noticesForcing = true
  var forceUpdate = vm.$forceUpdate
  var slots = vm.$slots
  vm.$forceUpdate = function () {
    forceUpdate.call(vm)
    // Vue itself calls it too, right after it has given the component new slots.
    var isByVue = slots !== vm.$slots
    slots = vm.$slots
    if (isByVue) return
    forcedUpdates++
    vm.$nextTick(function () {
      forcedUpdates--
    })
  }
  noticeForcing(vm.$parent)
}
