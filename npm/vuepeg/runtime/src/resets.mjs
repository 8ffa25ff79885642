// Some things Vue sets on every patch, although their bindings have not changed: an inline style, a control's value,
// and an attribute or a property that is nullish. That undoes what a script or the user has done to them.

/**
 * @typedef {import('./vnode.js').Reset} Reset
 * @typedef {import('./vnode.js').VNode} VNode
 */

var RESET_FIELDS = ['attrs', 'domProps', 'staticClass', 'class', 'staticStyle', 'style', 'normalizedStyle']

/** @param {Reset} reset */
export function read(reset) {
  var element = reset.vnode.elm
  return reset.isProperty ? String(element[reset.name]) : element.getAttribute(reset.name)
}

/** @param {Reset} reset */
export function hasStrayed(reset) {
  return read(reset) !== reset.expected
}

/**
 * Adds those of one vnode. What only a patch can tell is left undefined.
 * @param {Reset[]} resets
 * @param {VNode} vnode
 */
export function addResets(resets, vnode) {
  var data = vnode.data
  // A component may have rendered a comment.
  if (!data || !vnode.elm || vnode.elm.nodeType !== 1) return
  /** @type {(name: string, isProperty: boolean, expected?: string) => void} */
  var add = function (name, isProperty, expected) {
    resets.push({ vnode: vnode, name: name, isProperty: isProperty, expected: expected })
  }
  if (data.style != null || data.staticStyle) add('style', false)
  // Hydration leaves the server's classes, and the first patch corrects them.
  if ((data.class != null || data.staticClass) && vnode.elm._prevClass === undefined) add('_prevClass', true)
  for (var name in data.attrs) if (data.attrs[name] == null) add(name, false)
  for (name in data.domProps) {
    var value = data.domProps[name]
    if (name === 'value') add(name, true, value == null ? '' : String(value))
    else if (value == null) add(name, true)
  }
}

/**
 * Has Vue patch just that element, and only what it resets there.
 * @param {Reset} reset
 */
export function restore(reset) {
  var vnode = reset.vnode
  var data = vnode.data
  /** @type {Record<string, unknown>} */
  var bare = {}
  RESET_FIELDS.forEach(function (field) {
    bare[field] = data[field]
  })
  var VNode = /** @type {any} */ (vnode.constructor)
  var vm = /** @type {import('./vnode.js').Instance} */ (vnode.context)
  vm.__patch__(new VNode(vnode.tag, bare, undefined, undefined, vnode.elm), new VNode(vnode.tag, bare))
  // A control may refuse its value for now, and Vue then tries again.
  if (!(reset.isProperty && reset.name === 'value')) reset.expected = read(reset)
}
