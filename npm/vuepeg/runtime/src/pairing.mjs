// Predicts which old child Vue's patch will compare each new child with. A vnode may be reused only where Vue will
// meet it on both sides: anywhere else it is patched into another element, which then has the wrong listeners.

/** @typedef {import('./vnode.js').VNode} VNode */

var TEXT_INPUT = /^(text|number|password|search|email|tel|url)$/

/** @param {VNode} vnode */
function inputType(vnode) {
  var attrs = vnode.data && vnode.data.attrs
  var type = attrs != null && attrs.type
  return TEXT_INPUT.test(type) ? 'text' : type
}

/**
 * Whether Vue would patch `old` into `fresh` instead of replacing it.
 * @param {VNode} old
 * @param {VNode} fresh
 */
export function alike(old, fresh) {
  return (
    old.key === fresh.key &&
    old.tag === fresh.tag &&
    old.isComment === fresh.isComment &&
    old.asyncFactory === fresh.asyncFactory &&
    !old.data === !fresh.data &&
    (old.tag !== 'input' || inputType(old) === inputType(fresh))
  )
}

/**
 * Versions of Vue disagree on what an async component's placeholder pairs with.
 * @param {VNode} vnode
 */
function isPending(vnode) {
  return vnode.asyncFactory && (vnode.isComment || vnode.isAsyncPlaceholder)
}

/**
 * @param {VNode[]} vnodes
 * @param {number} first
 * @param {number} last
 */
function indexByKey(vnodes, first, last) {
  /** @type {Record<string, number>} */
  var indexes = {}
  for (var i = first; i <= last; i++) if (vnodes[i].key != null) indexes[vnodes[i].key] = i
  return indexes
}

/**
 * The partner in `olds` of each of `news`, by index, with gaps where there is none or it can't be known.
 * Vue works inwards from both ends of both lists, and searches only when no two ends are alike.
 * @param {VNode[]} olds
 * @param {VNode[]} news
 * @returns {(VNode | undefined)[] | undefined} Nothing, if repeated keys will derail the patch.
 */
export function partners(olds, news) {
  var first = 0
  var last = news.length - 1
  var oldLast = olds.length - 1
  while (first <= last && first <= oldLast && alike(olds[first], news[first])) first++
  if (first > last || first > oldLast) return olds

  /** @type {(VNode | undefined)[]} */
  var found = olds.slice(0, first)
  if (olds.some(isPending) || news.some(isPending)) return found
  found.length = news.length

  /** @type {(VNode | undefined)[]} */
  var left = olds.slice()
  var oldFirst = first
  /** @type {Record<string, number> | undefined} */
  var byKey

  /**
   * @param {number} from
   * @param {number} to
   */
  function pair(from, to) {
    var old = left[from]
    if (!old || !alike(old, news[to])) return false
    found[to] = old
    left[from] = undefined
    return true
  }

  while (first <= last && oldFirst <= oldLast) {
    if (!left[oldFirst]) oldFirst++
    else if (!left[oldLast]) oldLast--
    else if (pair(oldFirst, first)) first++
    else if (pair(oldLast, last) || pair(oldFirst, last)) last--
    else if (pair(oldLast, first)) first++
    else {
      var key = news[first].key
      byKey = byKey || indexByKey(olds, oldFirst, oldLast)
      if (key == null) {
        for (var index = oldFirst; index < oldLast && !pair(index, first); ) index++
      } else if (byKey[key] != null) {
        // A repeated key leads Vue to a child it has already used, and from there its patch is unpredictable.
        if (!left[byKey[key]]) return undefined
        pair(byKey[key], first)
      }
      first++
    }
  }
  return found
}
