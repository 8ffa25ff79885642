// Where vuepeg's ES5 differs from Bublé's. A rule starts from vuepeg's form of one construct, and gives back every part
// that the author wrote, to be compared. docs/differences.md lists those that have a reason.
const forms = require('./es5-forms.js')
const { zip } = require('./program.js')

const { entriesOf, helperCall, itemsOf, keyAsValue, methodCall, operandsOf, returnedBy, templateParts } = forms

/** @typedef {import('./program').Node} Node */
/** @typedef {import('./program').Pair} Pair */

/** @type {(ours: Node, theirs: Node, others?: [Node, Node][]) => [Node, Node][] | undefined} */
function compareArguments(ours, theirs, others = []) {
  const only = helperCall(ours, 'items')
  return (only ? zip(only, [theirs]) : zip(itemsOf(ours), itemsOf(theirs)))?.concat(others)
}

/** @type {import('./program').Rule['fits'][]} In an array, a call of a method or of a function, and a `new`. */
const SPREADS = [
  ({ ours, theirs }) =>
    methodCall(ours, 'concat')?.some((part) => helperCall(part, 'items')) &&
    methodCall(theirs, 'concat') &&
    zip(itemsOf(ours), itemsOf(theirs)),
  ({ ours, theirs }) => {
    const [object, key] = helperCall(ours.callee, 'method') ?? []
    const [method, self, list] = methodCall(theirs, 'apply') ?? []
    if (!object || !list || !method.object) return false
    // Bublé has no `this` for the component's own method, nor for `(a.b)(...c)`.
    const isLost = self.operator === 'void' && (object.name === '_vm' || method.extra?.parenthesized)
    const theirParts = [method.object, isLost ? method.object : self, keyAsValue(method.property, method.computed)]
    return compareArguments(ours.arguments[0], list, zip([object, object, key], theirParts))
  },
  ({ ours, theirs }) => {
    const [call, [callee, self, list]] = [helperCall(ours, 'call'), methodCall(theirs, 'apply') ?? []]
    return call && list && self.operator === 'void' && compareArguments(call[1], list, [[call[0], callee]])
  },
  ({ ours, theirs }) => {
    const [made, [bind, callee, list]] = [helperCall(ours, 'construct'), methodCall(theirs.callee, 'apply') ?? []]
    const isBind = theirs.type === 'NewExpression' && bind?.property?.name === 'bind'
    // Its list starts with a `null` for `bind`.
    return made && isBind && list && zip([made[0], ...itemsOf(made[1])], [callee, ...itemsOf(list).slice(1)])
  },
]

/** @type {(pair: Pair | undefined) => boolean} Whether our innermost function has the `this` of the one around it. */
function isInBoundFunction(pair) {
  if (!pair) return false
  const { ours, parent } = pair
  // The rule for `async` compares our inner function, right under our outer one.
  if (ours.type !== 'FunctionExpression' || parent?.ours.type === ours.type) return isInBoundFunction(parent)
  return methodCall(parent?.ours, 'bind')?.[1]?.type === 'ThisExpression'
}

/** @type {import('./program').Rule[]} */
const KNOWN_IN_ES5 = [
  {
    reason: "Vue's compiler joins a template literal with `+`, which calls `valueOf` in place of `toString`.",
    fits({ ours, theirs }) {
      const [left, right] = [ours, theirs].map((sum) =>
        operandsOf(sum).flatMap((it) => (it === sum || !it.extra?.parenthesized ? templateParts(it) : undefined) ?? it),
      )
      const isText = (/** @type {Node} */ { value }) => value !== ''
      return left.length > operandsOf(ours).length && zip(left.filter(isText), right.filter(isText))
    },
  },
  ...SPREADS.map((fits) => ({
    reason: "Vue's compiler spreads only an array rightly, and not a `Set`, a string or an iterator.",
    fits,
  })),
  {
    reason: "Vue's compiler reads an array pattern by index, which finds nothing in a `Set` or an iterator.",
    fits({ ours, theirs }) {
      const [item, rest] = [methodCall(ours, 'at'), methodCall(ours, 'from')]
      const [reader, index] = item ?? rest ?? []
      const [value] = helperCall(reader, 'steps') ?? []
      const read = item ? theirs.computed && [theirs.object, theirs.property] : methodCall(theirs, 'slice')
      return value && read && zip([value, index], read)
    },
  },
  {
    reason: "Vue's compiler garbles an assignment to a pattern that has a default, a rest or a computed key.",
    fits({ ours, theirs }, code) {
      // It gives `_vm.a(assign = b, …)`, or a step that is only `_vm.a`.
      const [value] = theirs.type === 'CallExpression' ? theirs.arguments : [theirs.extra?.assigned]
      const hasBareStep = theirs.expressions?.some((/** @type {Node} */ { left }) => !left)
      const isGarbled = hasBareStep ?? /^[^(]+\(assign\S* ?=/.test(code.theirs(theirs))
      return ours.extra?.assigned && value && isGarbled && [[ours.extra.assigned, value]]
    },
  },
  {
    reason: "Vue's compiler drops `async`, or leaves it for old browsers to fail on.",
    fits({ ours, theirs }) {
      const [body] = helperCall(returnedBy(ours), 'async') ?? []
      return body && [[body, { ...theirs, id: null, async: false }]]
    },
  },
  // Spreads and computed keys in an object.
  {
    fits({ ours, theirs }) {
      const isSpread = helperCall(ours, 'copy')?.length === 2
      const isLowered = isSpread || helperCall(ours, 'define') || helperCall(ours, 'member')
      return isLowered && zip(entriesOf(ours), entriesOf(theirs))
    },
  },
  { fits: ({ ours, theirs }) => zip(helperCall(ours, 'key') ?? [], [theirs]) },
  // The rest of an object pattern.
  {
    fits({ ours, theirs }) {
      const copied = helperCall(ours, 'copy')
      return copied && theirs.callee?.name === 'objectWithoutProperties' && zip(copied.slice(1), theirs.arguments)
    },
  },
  // Bublé names a method's function.
  {
    fits: ({ ours, theirs, parent }) =>
      parent?.ours.value === ours && ours.id === null && theirs.id && [[ours, { ...theirs, id: null }]],
  },
  // Where an arrow uses `this` or `arguments`, vuepeg wraps its function, and Bublé gives them other names.
  {
    fits(pair) {
      const { ours, theirs } = pair
      if (theirs.type === 'FunctionExpression') {
        const [[bound], [wrapper]] = [methodCall(ours, 'bind') ?? [], methodCall(ours, 'call') ?? []]
        const inner = /^_es5_+arguments$/.test(wrapper?.params?.[0]?.name) ? returnedBy(wrapper) : bound
        return inner && [[inner, theirs]]
      }
      if (ours.type === 'ThisExpression') return /^this\$\d+$/.test(theirs.name) && isInBoundFunction(pair)
      if (ours.name === 'arguments') return /^argsArray/.test(theirs.name)
      return /^_es5_+arguments$/.test(ours.name) && /^(arguments|argsArray)/.test(theirs.name)
    },
  },
  // A regular expression that an old browser could not load.
  {
    fits: ({ ours, theirs }) =>
      ours.callee?.name === 'RegExp' &&
      ours.arguments.map((/** @type {Node} */ it) => it.value).join('/') === `${theirs.pattern}/${theirs.flags}`,
  },
]

module.exports = { KNOWN_IN_ES5 }
