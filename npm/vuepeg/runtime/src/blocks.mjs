// A render function returns a tree with a `Block` in place of each reusable element. `settle` then swaps every one for
// the vnode already on the page if its values are unchanged, which Vue's patch skips, or else for a new vnode.
import { alike, partners } from './pairing.mjs'
import { hasOptedOut, isSame } from './same.mjs'

/**
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {import('./vnode.js').Instance} Instance
 * @typedef {(part: number) => VNode | undefined} Keep
 * @typedef {(this: Instance, values: any[], keep: Keep) => VNode} Build
 * @typedef {{ kinds: string, parts: number[][], nested: boolean, build: Build }} Shape
 */

// A value's kind says how to compare it. Any other letter means by identity, as Vue does.
var KEY = 'k'
var CHILDREN = 'n' // children that vary in number or kind: blocks, text, comments, static trees and arrays of them
var CONTENT = 'c' // Vue reads inside it on every patch, so an object may have changed without being replaced
var REMOVED = 'r' // an attribute that a script may have set, and that Vue removes on every patch while it is nullish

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
}
Block.prototype.isComment = false

/**
 * Declares a block, and returns the function that a render calls with its values.
 * @param {string} tag
 * @param {any} data as much of the element's data as pairing reads: whether there is any, and an input's type
 * @param {string} kinds a letter for each value
 * @param {number[][]} parts for each element within: its depth, its index among its siblings, and its range of values
 * @param {Build} build
 */
export function block(tag, data, kinds, parts, build) {
  var shape = { kinds: kinds, parts: parts, nested: kinds.indexOf(CHILDREN) >= 0, build: build }
  var key = kinds.indexOf(KEY)
  return function (/** @type {any[]} */ values) {
    return new Block(shape, values, tag, data, key < 0 ? undefined : values[key])
  }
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
      if (a == null ? kinds[index] === REMOVED : typeof a === 'object' && kinds[index] === CONTENT) break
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
    return change < part[3] ? undefined : vnode
  }
}

/**
 * @param {Instance} vm
 * @param {Block & { ns?: string }} fresh
 * @param {VNode | undefined} old its partner
 */
function resolve(vm, fresh, old) {
  /** @type {Keep} */
  var keep = keepNothing
  if (old && old.asyncMeta && old.asyncMeta.shape === fresh.shape) {
    var change = nextChange(old.asyncMeta, fresh, 0)
    if (change === fresh.values.length) return old
    keep = keeper(old, fresh, change)
  }
  var vnode = fresh.shape.build.call(vm._renderProxy, fresh.values, keep)
  // Vue uses this field on async placeholders alone. A new one would slow down every access to every vnode.
  vnode.asyncMeta = fresh
  // What Vue gave the block as it created the parent: a default key in a list, and the namespace, which `_c` spreads.
  vnode.key = fresh.key
  if (fresh.ns && !vnode.ns) vm._c(fresh.ns, [vnode])
  if (fresh.shape.nested) resolveChildren(vm, vnode, old)
  return vnode
}

/**
 * @param {Instance} vm
 * @param {VNode} parent
 * @param {VNode | undefined} old its partner
 */
function resolveChildren(vm, parent, old) {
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
    if (child instanceof Block) children[i] = resolve(vm, child, olds[i])
    else if (child) resolveChildren(vm, child, olds[i])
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
  // A render function that wraps this one may change the tree, or put it somewhere else.
  var old = vm.$options.render === render && !vm._derailed && !hasOptedOut(vm) ? vm._vnode : undefined
  resolveChildren(vm, root, old && alike(old, root) ? old : undefined)
  return root
}
