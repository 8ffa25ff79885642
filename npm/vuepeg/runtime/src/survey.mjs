// Looks through a component's own tree, for what a patch does there although nothing has changed.
import { addResets, read } from './resets.mjs'
import { isPlain, isSame, mayBeLiteral } from './same.mjs'
import { leavesOf } from './unreactive.mjs'

/**
 * @typedef {import('./vnode.js').Instance} Instance
 * @typedef {import('./vnode.js').Survey} Survey
 * @typedef {import('./vnode.js').VNode} VNode
 */

/**
 * The components in its tree, but not those in theirs.
 * @param {Instance} vm
 */
export function innerComponents(vm) {
  /** @type {Instance[]} */
  var found = []
  /** @param {VNode} vnode */
  function visit(vnode) {
    if (vnode && vnode.componentInstance) found.push(vnode.componentInstance)
    else if (vnode && vnode.children) vnode.children.forEach(visit)
  }
  visit(vm._vnode)
  return found
}

/**
 * A loop with `v-once` and `v-if` can give a component a lone vnode in place of a list.
 * @param {VNode[] | VNode | undefined} vnodes
 */
function tagged(vnodes) {
  return /** @type {VNode[]} */ ([]).concat(vnodes || []).filter(function (vnode) {
    return vnode && vnode.tag
  })
}

/**
 * How many elements and components of another template are among `vnodes`, or in what they hold or pass on.
 * @param {VNode[] | undefined} vnodes
 * @param {Instance} vm
 * @returns {number}
 */
function countGiven(vnodes, vm) {
  return tagged(vnodes).reduce(function (count, vnode) {
    return count + (vnode.context === vm ? countGiven((vnode.componentOptions || vnode).children, vm) : 1)
  }, 0)
}

/**
 * Whether some of its content is on the page, but outside its tree, as with a portal.
 * @param {Instance} vm
 */
export function sendsContentAway(vm) {
  var mounted = tagged(vm.$options._renderChildren).filter(function (vnode) {
    return vnode.elm
  })
  return mounted.length > 0 && mounted.length > countGiven([vm._vnode], vm)
}

/**
 * Whether a render function has put a hook of its own on the vnode, which each patch calls.
 * @param {VNode} vnode
 */
function hasPatchHook(vnode) {
  var hook = vnode.data.hook
  // Vue gives each component a `prepatch`, and marks one that it has merged with another.
  var hasPrepatch = hook.prepatch && (!vnode.componentOptions || (hook.prepatch._merged && !hook.prepatch._isOurs))
  // For a directive it adds a `postpatch`, and empties that once it has run.
  var hasPostpatch = hook.postpatch && !(hook.postpatch.fns && !hook.postpatch.fns.length)
  return hook.update || hasPrepatch || hasPostpatch
}

/**
 * To be called right after an idle render.
 * @param {Instance} vm
 * @param {import('./vnode.js').Job[]} woken
 * @param {import('./vnode.js').Field[]} fields
 * @returns {Survey | undefined} Nothing if the next patch can't be replayed, as when a directive's value has changed.
 */
export function takeSurvey(vm, woken, fields) {
  /** @type {Survey} */
  var survey = { woken: woken, fields: fields, literals: [], resets: [], directiveCalls: [] }
  var isRepeatable = true

  /**
   * @param {VNode} vnode
   * @param {string} hook
   */
  function addCalls(vnode, hook) {
    vnode.data.directives.forEach(function (/** @type {any} */ binding) {
      // These two do nothing for an unchanged value.
      if (binding.name === 'show' || (binding.name === 'model' && vnode.tag !== 'select')) return
      if (!binding.def || !binding.def[hook]) return
      if (!isSame(binding.value, binding.oldValue) && ![binding.value, binding.oldValue].every(mayBeLiteral)) {
        isRepeatable = false
      }
      survey.directiveCalls.push(binding.def[hook].bind(undefined, vnode.elm, binding, vnode, Object.create(vnode)))
    })
  }

  /**
   * @param {VNode} vnode
   * @param {boolean} isPatched
   */
  function visit(vnode, isPatched) {
    if (!vnode || !vnode.tag) return
    isPatched = isPatched && !vnode.isStatic
    var hasDirectives = isPatched && vnode.data && vnode.data.directives && vnode.elm && vnode.elm.nodeType === 1
    if (isPatched && vnode.data && vnode.data.hook && hasPatchHook(vnode)) isRepeatable = false
    var props = vnode.componentOptions && vnode.componentOptions.propsData
    for (var name in props) {
      if (isPlain(props[name])) survey.literals.push({ value: props[name], leaves: leavesOf(props[name]) })
    }
    addResets(survey.resets, vnode)
    if (hasDirectives) addCalls(vnode, 'update')
    for (var i = 0; vnode.children && i < vnode.children.length; i++) visit(vnode.children[i], isPatched)
    if (hasDirectives) addCalls(vnode, 'componentUpdated')
  }

  visit(vm._vnode, true)
  survey.resets.forEach(function (reset) {
    if (reset.expected === undefined) reset.expected = read(reset)
  })
  return isRepeatable ? survey : undefined
}
