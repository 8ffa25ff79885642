// Describes what a child is given: props, attributes, listeners and slot content. A child within the content that has
// content too gets a description of its own, which the outer one points to. So no vnode is described twice.
import { areSame, isPlain } from './same.mjs'

/**
 * @typedef {import('./vnode.js').VNode} VNode
 * @typedef {object} Description It is kept in the vnode's `asyncMeta`.
 * @property {any[] | undefined} facts Nothing, once it is known that the child has to render.
 * @property {Description[]} inner
 * @property {boolean} hasLiterals It or a component in its content has a literal prop.
 * @property {{ skip?: import('./vnode.js').Skip } | undefined} owner The child's tracker, once it has the vnode.
 */

/**
 * Stands for the description of a vnode that has only been mounted. Most children never update.
 * @type {Description}
 */
export var UNDESCRIBED = { facts: undefined, inner: [], hasLiterals: false, owner: {} }

// How many levels of plain objects and arrays to look into, by field of a vnode's data. A deeper object, like any
// other, counts as changed: it may have been mutated. So do scoped slots, whose content is unknown until they run.
/** @type {Record<string, number>} */
var LEVELS = { attrs: 1, domProps: 1, model: 1, staticStyle: 1, on: 2, nativeOn: 2, class: 3, style: 3 }

/**
 * Each `add` function adds to `facts` what tells its subject apart, and returns false if that can't be known.
 * @param {any[]} facts
 * @param {any} value
 * @param {number} levels
 * @param {string} [ignoredKey]
 */
function addValue(facts, value, levels, ignoredKey) {
  // On the page, a listener has a wrapper around it.
  if (typeof value === 'function') value = value.fns || value
  if (typeof value === 'function' && value._same) {
    facts.push.apply(facts, value._same)
  } else if (typeof value === 'object' && value) {
    if (!levels || !isPlain(value)) return false
    facts.push(value.constructor)
    for (var key in value) {
      if (key === ignoredKey) continue
      facts.push(key)
      if (!addValue(facts, value[key], levels - 1)) return false
    }
    facts.push(addValue)
  } else {
    facts.push(value)
  }
  return true
}

/**
 * @param {any[]} facts
 * @param {any} value
 * @param {number} objects How many the template wrote. Any further one came from an expression, and has an identity.
 * @returns {number} How many of them are left, which is negative if the value can't be known.
 */
function addLiteral(facts, value, objects) {
  if (typeof value !== 'object' || !value) {
    facts.push(value)
    return objects
  }
  if (value.__ob__) return -1
  facts.push(addLiteral, value.length)
  objects--
  for (var key in value) {
    if (objects < 0) break
    facts.push(key)
    objects = addLiteral(facts, value[key], objects)
  }
  facts.push(addValue)
  return objects
}

/**
 * @param {any[]} facts
 * @param {any} options a component's vnode's
 */
function addProps(facts, options) {
  for (var name in options.propsData) {
    var value = options.propsData[name]
    var at = options._literals && typeof value === 'object' && value ? options._literals.indexOf(value) : -1
    facts.push(name)
    if (at < 0 ? !addValue(facts, value, 0) : addLiteral(facts, value, options._literals[at + 1]) < 0) return false
  }
  return true
}

/**
 * Leaves out what Vue changes as it puts a vnode on the page: its hooks, two fields and the `slot` attribute.
 * @param {any[]} facts
 * @param {any} data
 */
function addData(facts, data) {
  for (var field in data) {
    var value = data[field]
    if (field === 'hook' || field === 'normalizedStyle' || field === 'pendingInsert') continue
    facts.push(field)
    if (field === 'directives' && value && value.length === 1 && value[0].name === 'show') facts.push(!value[0].value)
    else if (!addValue(facts, value, LEVELS[field], field === 'attrs' ? 'slot' : undefined)) return false
  }
  return true
}

/**
 * @param {any[]} facts It starts with the component whose template made the child.
 * @param {VNode[]} hosts takes the components within that have content
 * @param {VNode} vnode
 * @param {boolean} [isInner]
 */
function addVNode(facts, hosts, vnode, isInner) {
  // A loop in a later branch of a loop leaves a list among the children.
  if (Array.isArray(vnode)) return false
  // Another component's vnodes must reach the page, since it may look for their elements and instances.
  if (!vnode || (vnode.tag && vnode.context !== facts[0]) || (vnode.isComment && vnode.asyncFactory)) return false
  var options = vnode.componentOptions
  var children = (options ? options.children : vnode.children) || []
  facts.push(vnode.tag, vnode.key, vnode.text, vnode.isComment, children.length)
  if (isInner && options && children.length) return hosts.push(vnode) > 0
  if (vnode.data && !addData(facts, vnode.data)) return false
  if (options && !(addProps(facts, options) && addValue(facts, options.listeners, 2))) return false
  facts.push(addVNode)
  for (var i = 0; i < children.length; i++) if (!addVNode(facts, hosts, children[i], true)) return false
  return true
}

/**
 * @param {VNode} vnode
 * @param {VNode[]} hosts
 */
function factsOf(vnode, hosts) {
  /** @type {any[]} */
  var facts = [vnode.context]
  return addVNode(facts, hosts, vnode) ? facts : undefined
}

/**
 * Describes a component's vnode as it is now, unless that was done when a child around it got it.
 * @param {VNode} vnode
 * @returns {Description}
 */
export function describe(vnode) {
  if (!vnode.asyncMeta || vnode.asyncMeta === UNDESCRIBED) {
    /** @type {VNode[]} */
    var hosts = []
    var facts = factsOf(vnode, hosts)
    var inner = facts ? hosts.map(describe) : []
    var hasLiterals =
      (!!facts && facts.indexOf(addLiteral) >= 0) ||
      inner.some(function (description) {
        return description.hasLiterals
      })
    var owner = vnode.asyncMeta && UNDESCRIBED.owner
    vnode.asyncMeta = { facts: facts, inner: inner, hasLiterals: hasLiterals, owner: owner }
  }
  return vnode.asyncMeta
}

/**
 * A "no" is remembered, so that the children within don't ask again.
 * @param {VNode} vnode
 * @param {Description} description
 * @returns {boolean}
 */
export function matches(vnode, description) {
  /** @type {VNode[]} */
  var hosts = []
  var isMatch = !!description.facts && areSame(factsOf(vnode, hosts), description.facts)
  for (var i = 0; isMatch && i < hosts.length; i++) isMatch = matches(hosts[i], description.inner[i])
  if (!isMatch) description.facts = undefined
  return isMatch
}
