// A render function returns a tree with a `Block` in place of each reusable element. `settle` then swaps every one for
// the vnode already on the page if its values are unchanged, which Vue's patch skips, or else for a new vnode.
import { alike, partners } from './pairing.mjs'
import { addResets, hasStrayed, restore } from './resets.mjs'
import { hasOptedOut, isSame } from './same.mjs'

/**
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {import('./vnode.js').Instance} Instance
 * @typedef {(part: number) => VNode | undefined} Keep
 * @typedef {import('./vnode.js').Reset} Reset
 * @typedef {(tag: string, data?: object, children?: VNode[]) => VNode} Create
 * @typedef {(this: Instance, values: any[], keep: Keep, create: Create, constants?: object[]) => VNode} Build
 * @typedef {object} Shape
 * @property {string} kinds
 * @property {number[][]} parts
 * @property {boolean} nested
 * @property {Build} build
 * @property {(() => object[]) | undefined} makeConstants
 * @property {object[] | undefined} constants
 * @typedef {object} Render
 * @property {Instance} vm
 * @property {Create} create makes a vnode and nothing else
 * @property {boolean} isOwn No other code gets the tree before Vue does.
 */

// A value's kind says how to compare it. Any other letter means by identity, as Vue does.
var KEY = 'k'
var CHILDREN = 'n' // children that vary in number or kind: blocks, text, comments, static trees and arrays of them
var CONTENT = 'c' // Vue reads inside it on every patch, so an object may have changed without being replaced

/**
 * Has the fields of a vnode that Vue reads and writes while it creates the parent, and those that decide pairing.
 * @constructor
 * @param {Shape} shape
 * @param {any[]} values
 * @param {string} tag
 * @param {any} data
 * @param {any} key
 */
function Block(shape, values, tag, data, key) {
  this.shape = shape
  this.values = values
  this.tag = tag
  this.data = data
  this.key = key
  /** @type {Reset[] | undefined} */
  this.resets = undefined
}
Block.prototype.isComment = false

/**
 * Declares a block, and returns the function that a render calls with its values.
 * @param {string} tag
 * @param {any} data as much of the element's data as pairing reads: whether there is any, and an input's type
 * @param {string} kinds a letter for each value
 * @param {number[][]} parts for each element within: its depth, its index among its siblings, and its range of values
 * @param {Build} build
 * @param {() => object[]} [makeConstants] gives the data objects that hold no value, which vnodes can share
 */
export function block(tag, data, kinds, parts, build, makeConstants) {
  /** @type {Shape} */
  var shape = {
    kinds: kinds,
    parts: parts,
    nested: kinds.indexOf(CHILDREN) >= 0,
    build: build,
    makeConstants: makeConstants,
    constants: undefined,
  }
  var key = kinds.indexOf(KEY)
  return function (/** @type {any[]} */ values) {
    return new Block(shape, values, tag, data, key < 0 ? undefined : values[key])
  }
}

/**
 * Tells a static tree in a loop, which Vue patches, from one that Vue leaves alone.
 * @param {VNode} vnode
 */
export function patched(vnode) {
  vnode.isStatic = false
  return vnode
}

/**
 * The index of the first value from `index` on that changed, or the number of values.
 * @param {Block} old
 * @param {Block} fresh
 * @param {number} index
 */
function nextChange(old, fresh, index) {
  var kinds = fresh.shape.kinds
  for (; index < kinds.length; index++) {
    var a = old.values[index]
    var b = fresh.values[index]
    if (isSame(a, b)) {
      if (typeof a === 'object' && a && kinds[index] === CONTENT) break
    } else if (kinds[index] !== CHILDREN || !sameChildren(a, b)) break
  }
  return index
}

/**
 * @param {any} old
 * @param {any} fresh
 * @returns {boolean}
 */
function sameChildren(old, fresh) {
  if (!old || !fresh) return old === fresh
  if (fresh instanceof Block) {
    old = old.asyncMeta || old
    return old.shape === fresh.shape && nextChange(old, fresh, 0) === fresh.values.length
  }
  if (Array.isArray(fresh)) {
    if (old.length !== fresh.length) return false
    for (var i = 0; i < fresh.length; i++) if (!sameChildren(old[i], fresh[i])) return false
    return true
  }
  if (fresh.tag) return fresh.isStatic && old.key === fresh.key
  return old.text === fresh.text && old.isComment === fresh.isComment
}

/**
 * @param {Reset[]} resets takes those of a vnode and of all in it
 * @param {VNode} vnode
 */
function addAllResets(resets, vnode) {
  if (!vnode || !vnode.tag || vnode.isStatic) return resets
  var known = vnode.asyncMeta && vnode.asyncMeta.resets
  if (known) {
    for (var i = 0; i < known.length; i++) resets.push(known[i])
    return resets
  }
  addResets(resets, vnode)
  for (i = 0; vnode.children && i < vnode.children.length; i++) addAllResets(resets, vnode.children[i])
  return resets
}

// Most vnodes have none, and can share this record.
var NO_RESETS = { resets: [] }

/**
 * Undoes a script's edits, as the patch would that this vnode is spared.
 * @param {VNode} vnode
 */
function reuse(vnode) {
  var resets = vnode.asyncMeta && vnode.asyncMeta.resets
  if (!resets) {
    resets = addAllResets([], vnode)
    if (vnode.asyncMeta) vnode.asyncMeta.resets = resets.length ? resets : NO_RESETS.resets
    else vnode.asyncMeta = resets.length ? { resets: resets } : NO_RESETS
  }
  for (var i = 0; i < resets.length; i++) if (hasStrayed(resets[i])) restore(resets[i])
  return vnode
}

/** @type {Keep} */
function keepNothing() {
  return undefined
}

/**
 * Lets a changed block keep its unchanged elements. Its builder asks for each in document order.
 * Their siblings never vary, so Vue pairs them by index.
 * @param {VNode} old
 * @param {Block} fresh
 * @param {number} change the index of the first changed value
 * @returns {Keep}
 */
function keeper(old, fresh, change) {
  var path = [old]
  var parts = fresh.shape.parts
  return function (number) {
    var part = parts[number]
    var vnode = (path[part[0] + 1] = path[part[0]].children[part[1]])
    if (change < part[2]) change = nextChange(old.asyncMeta, fresh, part[2])
    return change < part[3] ? undefined : reuse(vnode)
  }
}

/**
 * Whether Vue's `_c` would do more than make the vnodes: watch all inside a class or a style, or warn of a key.
 * @param {Block} fresh
 */
function needsVue(fresh) {
  var kinds = fresh.shape.kinds
  for (var i = 0; i < fresh.values.length; i++) {
    var value = fresh.values[i]
    if (typeof value === 'object' && value && (kinds[i] === CONTENT || kinds[i] === KEY)) return true
  }
  return false
}

/**
 * @param {Render} render
 * @param {Block & { ns?: string }} fresh
 * @param {VNode | undefined} old its partner
 */
function resolve(render, fresh, old) {
  var vm = render.vm
  var shape = fresh.shape
  /** @type {Keep} */
  var keep = keepNothing
  if (old && old.asyncMeta && old.asyncMeta.shape === shape) {
    var change = nextChange(old.asyncMeta, fresh, 0)
    if (change === fresh.values.length) return reuse(old)
    keep = keeper(old, fresh, change)
  }
  var constants = (render.isOwn && shape.constants) || (shape.makeConstants && shape.makeConstants())
  if (render.isOwn) shape.constants = constants
  var create = needsVue(fresh) ? vm._c : render.create
  var vnode = shape.build.call(vm._renderProxy, fresh.values, keep, create, constants)
  // Vue uses this field on async placeholders alone. A new one would slow down every access to every vnode.
  vnode.asyncMeta = fresh
  // What Vue gave the block as it created the parent: a default key in a list, and the namespace, which `_c` spreads.
  vnode.key = fresh.key
  if (fresh.ns && !vnode.ns) vm._c(fresh.ns, [vnode])
  if (shape.nested) resolveChildren(render, vnode, old)
  return vnode
}

/**
 * @param {Render} render
 * @param {VNode} parent
 * @param {VNode | undefined} old its partner
 */
function resolveChildren(render, parent, old) {
  var vm = render.vm
  var children = parent.children
  if (!children || parent === old || parent.isStatic || parent.context !== vm) return
  var olds = old && old.children ? partners(old.children, children) : []
  // Two vnodes may share an element from now on, and each patch of one then shows in the other.
  if (!olds) {
    vm._derailed = true
    olds = []
  }
  for (var i = 0; i < children.length; i++) {
    var child = children[i]
    if (child instanceof Block) children[i] = resolve(render, child, olds[i])
    else if (child) resolveChildren(render, child, olds[i])
  }
}

/**
 * Turns the blocks under `root` into vnodes.
 * @param {Instance} proxy the render function's `this`
 * @param {Function} render
 * @param {VNode} root
 */
export function settle(proxy, render, root) {
  var vm = proxy._self
  var VNode = /** @type {any} */ (root.constructor)
  /** @type {Create} */
  var create = function (tag, data, children) {
    return new VNode(tag, data, children, undefined, undefined, vm)
  }
  // A render function that wraps this one may change the tree, or put it somewhere else.
  var isOwn = vm.$options.render === render && !hasOptedOut(vm)
  var old = isOwn && !vm._derailed ? vm._vnode : undefined
  resolveChildren({ vm: vm, create: create, isOwn: isOwn }, root, old && alike(old, root) ? old : undefined)
  return root
}
