// Reads what the author wrote out of lowered code, in vuepeg's form or in Bublé's.
const { nodeAt } = require('./temporaries.js')

/** @typedef {import('./program').Node} Node */

/** @type {(node: Node, helper: string) => Node[] | undefined} Its arguments, if it calls that helper of vuepeg's. */
const helperCall = (node, helper) =>
  /^_es5_+(.*)/.exec(node?.callee?.name)?.[1] === helper ? node.arguments : undefined

/** @type {(node: Node, method: string) => Node[] | undefined} The `a`, `b` and `c` of `a.method(b, c)`. */
const methodCall = (node, method) =>
  node?.callee?.property?.name === method && !node.callee.computed ? [node.callee.object, ...node.arguments] : undefined

/** @type {(key: Node, isComputed: boolean) => Node} */
const keyAsValue = (key, isComputed) =>
  isComputed || !key.name ? key : nodeAt(key, { type: 'StringLiteral', value: key.name })

/** @type {(node: Node) => Node} */
const spread = (node) => nodeAt(node, { type: 'SpreadElement', argument: node })

/** @type {(node: Node) => Node[] | undefined} The parts of `"a".concat(b, "c").concat(d)`. */
function templateParts(node) {
  const [text, ...added] = methodCall(node, 'concat') ?? []
  const first = text?.type === 'StringLiteral' ? [text] : text && templateParts(text)
  return first && [...first, ...added]
}

/** @type {(node: Node) => Node[]} The operands of a chain of `+`, which Bublé's template literals merge with. */
function operandsOf(node) {
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return [node]
  return [node.left, node.right].flatMap((it) => (it.extra?.parenthesized ? it : operandsOf(it)))
}

/** @type {(part: Node) => Node[]} The items that one argument of `concat` adds. */
function itemsIn(part) {
  const [value] = helperCall(part, 'items') ?? [part]
  return value.elements?.map((/** @type {Node} */ it) => it ?? nodeAt(value, { type: 'Hole' })) ?? [spread(value)]
}

/** @type {(list: Node) => Node[]} For `[a].concat(b)`: `a`, and a spread of `b`. */
const itemsOf = (list) => (methodCall(list, 'concat') ?? [list]).flatMap(itemsIn)

/** @type {(kind: string, key: Node, value: Node) => Node} */
const entry = (kind, key, value) => nodeAt(value, { type: 'Entry', kind, key, value })

/** @type {(property: Node) => Node} */
function entryOf(property) {
  const { kind = 'value', key, computed, value, params, body } = property
  const accessor = { type: 'FunctionExpression', id: null, generator: false, async: false, params, body }
  return entry(kind, keyAsValue(key, computed), value ?? nodeAt(property, accessor))
}

/** @type {(node: Node) => Node[]} The properties and spreads that an object is made of. */
function entriesOf(node) {
  if (node.properties) return node.properties.map((/** @type {Node} */ it) => (it.key ? entryOf(it) : it))
  const [defined, copied, member] = ['define', 'copy', 'member'].map((helper) => helperCall(node, helper))
  if (copied?.length === 2) return copied.flatMap(entriesOf)
  if (member) return [...entriesOf(member[0]), entry(member[1].value, member[2], member[3])]
  if (defined) {
    /** @type {Node[]} */
    const list = defined[1].elements
    return [...entriesOf(defined[0]), ...list.flatMap((key, at) => (at % 2 ? [] : entry('value', key, list[at + 1])))]
  }
  const [owner, ...assigned] = methodCall(node, 'assign') ?? []
  if (owner?.name === 'Object') return assigned.flatMap(entriesOf)
  /** @type {Node[]} As in `(_obj = { a: 1 }, _obj[b] = 2, _obj)`. */
  const [first, ...steps] = node.expressions?.slice(0, -1) ?? []
  if (!first?.left?.name?.startsWith('_obj') || !steps.every(({ left }) => left?.property)) return [spread(node)]
  const added = steps.map(({ left, right }) => entry('value', keyAsValue(left.property, left.computed), right))
  return [...entriesOf(first.right), ...added]
}

/** @type {(node: Node) => Node | undefined} The value of a function that does nothing but return one. */
const returnedBy = (node) => (node?.body?.body?.length === 1 ? node.body.body[0].argument : undefined)

module.exports = { entriesOf, helperCall, itemsOf, keyAsValue, methodCall, operandsOf, returnedBy, templateParts }
