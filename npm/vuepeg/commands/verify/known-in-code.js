// Differences on purpose that show at one place in the code. docs/differences.md lists each.
const { isNode, zip } = require('./program.js')

/** @typedef {import('./program').Node} Node */
/** @typedef {import('./program').Pair} Pair */

/** @type {(pair: Pair | undefined) => Pair[]} */
function around(pair) {
  const pairs = []
  for (let outer = pair?.parent; outer; outer = outer.parent) pairs.push(outer)
  return pairs
}

/** @type {(node: any) => Node[]} It, and every node in it. */
function within(node) {
  if (typeof node !== 'object' || !node) return []
  return [...(isNode(node) ? [node] : []), ...Object.values(node).flatMap(within)]
}

/** @type {(node: Node) => string | undefined} */
const keyOf = ({ type, key }) => (type === 'ObjectProperty' ? key.name ?? key.value : undefined)

/** @type {(node: Node) => Node[]} What it declares, other than as a parameter. */
const declaredBy = (node) =>
  within(node.type === 'CatchClause' ? node.param : /Declarat|Function|Class/.test(node.type) && node.id)

/** @type {(pair: Pair) => boolean} Whether the innermost handler or function around our name declares it. */
function isLocal(pair) {
  const functions = around(pair).filter(({ ours }) => /Function|Class/.test(ours.type))
  // The outermost is the render function.
  const declared = functions.slice(0, -1).flatMap(({ ours }) => within(ours).flatMap(declaredBy))
  return declared.some(({ name }) => name === pair.ours.name)
}

/** @type {(node: Node) => boolean} `f.apply(a, b)` */
const isApply = (node) => node.callee?.property?.name === 'apply' && node.arguments.length === 2

/** @type {(import('./program').Rule & { before?: string })[]} `before` is the Vue that mended it. */
const KNOWN_IN_CODE = [
  {
    reason: "Vue's compiler reads a local variable from the component.",
    fits: (pair, code) => code.theirs(pair.theirs) === `_vm.${pair.ours.name}` && isLocal(pair),
  },
  {
    reason: "Vue's compiler misses the component's variable in a pattern, such as that of `[...a] = b`.",
    fits: ({ ours, theirs, parent }, code) =>
      code.ours(ours) === `_vm.${theirs.name}` && (parent?.ours.type === 'RestElement' || ours.extra?.isInPattern),
  },
  {
    reason: "Vue's compiler gives an `inline-template` in a functional template the outer context.",
    fits(pair, code) {
      const { ours, theirs } = pair
      const isOnlyOurs = code.ours(ours).startsWith('{var _vm=this,') && !code.theirs(theirs).startsWith('{var _vm=')
      const isInline = isOnlyOurs && around(pair).some((outer) => keyOf(outer.ours) === 'inlineTemplate')
      return isInline && ours.type === theirs.type && zip(ours.body.slice(-1), theirs.body.slice(-1))
    },
  },
  {
    reason: "Vue's compiler reads an undeclared `_setup` in a functional template.",
    fits(pair, code) {
      if (pair.ours.name !== '_vm' || pair.theirs.name !== '_setup') return false
      return !code.theirs(around(pair).pop()?.theirs).includes('_setup=')
    },
  },
  {
    reason: "Vue's compiler takes a bound URL that starts and ends with a quote for one string.",
    fits: ({ ours, theirs, parent }, code) =>
      /^(src|srcset|poster|href|xlink:href)$/.test((parent && keyOf(parent.ours)) ?? '') &&
      /^".*_vm\..*"$/.test(code.ours(ours)) &&
      /require\(|", "/.test(code.theirs(theirs)),
  },
  {
    reason: "Vue's compiler escapes the name of a file that has a fragment.",
    fits: ({ ours, theirs, parent }) =>
      parent?.ours.callee?.name === 'require' && encodeURI(ours.value).replace(/'/g, '%27') === theirs.value,
  },
  {
    before: '2.6.13',
    reason: 'Before 2.6.13, Vue passes a method only the first argument of an event that has modifiers.',
    fits: ({ ours, theirs }, code) =>
      code.ours(ours).endsWith('.apply(null, arguments)') &&
      code.theirs(theirs).endsWith('($event)') &&
      isApply(ours) && [[ours.callee.object, theirs.callee]],
  },
  {
    before: '2.7.4',
    reason: "Vue 2.7.0 to 2.7.3 give a functional template's static trees no `_c`, so vuepeg's code finds its own.",
    fits: ({ ours, theirs }, code) =>
      code.ours(ours).startsWith('function (_h,_vm){var _c=_vm._c;') &&
      code.theirs(theirs).startsWith('function (_c,_vm){') &&
      zip(ours.body.body.slice(1), theirs.body.body),
  },
  {
    before: '2.6.8',
    reason: 'Before 2.6.8, Vue leaves some scoped slots stale. vuepeg marks them for update.',
    fits: ({ ours, theirs }) =>
      [ours, theirs].every(({ callee }) => callee?.property?.name === '_u') &&
      ours.arguments.length > theirs.arguments.length && [[ours.arguments[0], theirs.arguments[0]]],
  },
  {
    before: '2.6.6',
    reason: 'Before 2.6.6, Vue tells the event of a key from others in another way.',
    fits: ({ ours, theirs }, code) =>
      code.ours(ours) === "!$event.type.indexOf('key')" &&
      /^('keyCode' in \$event|!\('button' in \$event\))$/.test(code.theirs(theirs)),
  },
  {
    before: '2.6.4',
    reason: 'Before 2.6.4, Vue does not mark a `v-slot` that has no scope. Its runtime ignores the mark.',
    fits({ ours, theirs }, code) {
      if (!/,\s*proxy: ?true\s*}$/.test(code.ours(ours)) || theirs.properties?.length !== 2) return false
      const [[name, slot], [theirName, theirSlot]] = [ours.properties, theirs.properties]
      return zip([name, slot.value.body], [theirName, theirSlot.value.body])
    },
  },
]

module.exports = { KNOWN_IN_CODE }
