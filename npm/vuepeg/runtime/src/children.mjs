// Vue re-renders a child that has slot content whenever its parent renders. The hooks here describe what a child is
// given just before it gets it, after any component in between has changed it, and skip the render if that is the same.

/**
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {Function & { _same?: any, _merged?: boolean }} Callback
 */

// How many levels of plain objects and arrays to look into, by field of a vnode's data. A deeper object, like any
// other, counts as changed: it may have been mutated. So do scoped slots, whose content is unknown until they run.
/** @type {Record<string, number>} */
var LEVELS = { attrs: 1, domProps: 1, model: 1, hook: 1, staticStyle: 1, on: 2, nativeOn: 2, class: 3, style: 3 }

/**
 * Each `describe` function adds to `list` what tells its subject apart, and returns false if that can't be known.
 * @param {any[]} list
 * @param {any} value
 * @param {number} levels
 */
function describeValue(list, value, levels) {
  if (typeof value === 'function' && value._same) {
    list.push.apply(list, value._same)
  } else if (typeof value === 'object' && value) {
    if (!levels || value.__ob__ || (value.constructor !== Object && value.constructor !== Array)) return false
    list.push(value.constructor)
    for (var key in value) {
      list.push(key)
      if (!describeValue(list, value[key], levels - 1)) return false
    }
    list.push(describeValue)
  } else {
    list.push(value)
  }
  return true
}

/**
 * @param {any[]} list
 * @param {any} data
 */
function describeData(list, data) {
  // Every patch undoes what the user, v-show or a script has done to these.
  for (var name in data.attrs) if (data.attrs[name] == null && (data.ref || name === 'open')) return false
  if ((data.style || data.staticStyle) && (data.directives || data.ref)) return false
  for (var field in data) {
    var value = data[field]
    if (field === 'normalizedStyle') continue
    list.push(field)
    if (field === 'directives') {
      if (value.length > 1 || value[0].name !== 'show') return false
      list.push(!value[0].value)
    } else if (!describeValue(list, value, LEVELS[field])) return false
  }
  return true
}

/**
 * @param {any[]} list
 * @param {VNode} vnode
 * @param {unknown} context
 */
function describeVNode(list, vnode, context) {
  // A loop in a later branch of a loop leaves a list among the children.
  if (Array.isArray(vnode)) return false
  // Another component's vnodes must reach the page, since it may look for their elements and instances.
  if (!vnode || (vnode.tag && vnode.context !== context) || (vnode.isComment && vnode.asyncFactory)) return false
  var options = vnode.componentOptions
  var children = (options ? options.children : vnode.children) || []
  list.push(vnode.tag, vnode.key, vnode.text, vnode.isComment, children.length)
  if (vnode.data && !describeData(list, vnode.data)) return false
  if (options && !(describeValue(list, options.propsData, 1) && describeValue(list, options.listeners, 2))) return false
  list.push(describeVNode)
  for (var i = 0; i < children.length; i++) if (!describeVNode(list, children[i], context)) return false
  return true
}

/**
 * Describes a component's vnode, and keeps the description on it for the next patch.
 * @param {VNode} vnode
 * @returns {any[] | undefined}
 */
function remember(vnode) {
  var list = [vnode.context]
  return (vnode.asyncMeta = describeVNode(list, vnode, vnode.context) ? list : undefined)
}

/**
 * Whether a control shows something other than its bound value, as when its input was rejected. A render resets it.
 * @param {VNode} vnode
 * @returns {boolean}
 */
function hasStrayValue(vnode) {
  if (!vnode) return false
  if (vnode.componentInstance) return hasStrayValue(vnode.componentInstance._vnode)
  var props = vnode.data && vnode.data.domProps
  if (props && 'value' in props && vnode.elm) {
    if (String(vnode.elm.value) !== String(props.value == null ? '' : props.value)) return true
  }
  return !!vnode.children && vnode.children.some(hasStrayValue)
}

/**
 * @param {VNode} old
 * @param {VNode} vnode
 */
function unchanged(old, vnode) {
  var before = old.componentInstance.$vnode === old && old.asyncMeta
  var now = remember(vnode)
  if (!before || !now || before.length !== now.length) return false
  for (var i = 0; i < now.length; i++) if (before[i] !== now[i]) return false
  return !hasStrayValue(old)
}

/**
 * Lets the component that `vnode` stands for skip renders.
 * @param {VNode} vnode whatever `_c` returned for a tag that may be a component
 */
export function child(vnode) {
  if (!vnode.componentOptions || vnode.fnOptions) return vnode
  var hook = vnode.data.hook
  var init = hook.init
  var prepatch = hook.prepatch
  if (init._merged || prepatch._merged) return vnode

  hook.init = function (/** @type {VNode} */ fresh, /** @type {boolean} */ hydrating) {
    remember(fresh)
    init(fresh, hydrating)
  }
  hook.prepatch = function (/** @type {VNode} */ old, /** @type {VNode} */ fresh) {
    if (!unchanged(old, fresh)) return prepatch(old, fresh)
    var vm = old.componentInstance
    var watcher = vm._watcher
    var mounted = vm.$slots
    // The child keeps its objects: those vnodes are on the page, and a new `$attrs` or `$listeners` would render it.
    fresh.componentOptions = old.componentOptions
    fresh.data.attrs = old.data.attrs
    // Vue's own hook still links the child to its new vnode. Without a watcher, its `$forceUpdate` does nothing.
    vm._watcher = null
    prepatch(old, fresh)
    vm._watcher = watcher
    vm.$slots = mounted
  }
  hook.init._same = hook.prepatch._same = [child]
  // Stops Vue from adding its own hooks again if a component makes a new vnode from this one's data.
  hook.init._merged = hook.prepatch._merged = true
  return vnode
}

/**
 * Marks an inline handler, a new function on every render, with what decides its behaviour.
 * @param {Callback} callback
 * @param {any[]} identity what names its code, then the variables it captures
 */
export function handler(callback, identity) {
  callback._same = identity
  return callback
}
