// vuepeg and Bublé both take a pattern apart with temporary variables, but not with the same ones. Here each use of one
// becomes its value, so that `{ a: { b } }` reads `var b = arguments[0].a.b` on either side.
const { isNode } = require('./program.js')

/** @typedef {import('./program').Node} Node */
/** @typedef {Map<string, Node>} Values */

/** vuepeg's, and Bublé's. An author's variable of such a name is treated alike on both sides. */
const TEMPORARY = /^(_es5_+\d+|(ref|assign|rest)([$_].*)?)$/

/** @type {(node: Node) => boolean} */
const isTemporary = (node) => node?.type === 'Identifier' && TEMPORARY.test(node.name)

/** @type {(like: Node, fields: object) => Node} A new node, at the place of another. */
const nodeAt = ({ start, end }, fields) => ({ start, end, ...fields })

/** @type {(node: Node) => Node} With a helper's call, such as `_es5_key(a)`, its argument is marked too. */
const markedAsInPattern = (node) => ({
  ...node,
  arguments: node.callee?.name?.startsWith('_es5_') ? node.arguments.map(markedAsInPattern) : node.arguments,
  extra: { ...node.extra, isInPattern: true },
})

/** @type {(parameter: Node, index: number) => Node} */
const argumentAt = (parameter, index) =>
  nodeAt(parameter, {
    type: 'MemberExpression',
    object: nodeAt(parameter, { type: 'Identifier', name: 'arguments' }),
    computed: true,
    property: nodeAt(parameter, { type: 'NumericLiteral', value: index }),
  })

/** @type {(node: Node) => Node | undefined} The assignment of Bublé's `if (a === void 0) a = b`. */
function defaultIn({ type, test, consequent, alternate }) {
  const assignment = type === 'IfStatement' && !alternate && test.right?.operator === 'void' && consequent.expression
  return assignment?.left?.name && assignment.left.name === test.left.name ? assignment : undefined
}

/** @type {(statements: Node[], values: Values) => Node[]} Declarations that follow each other become one. */
function inlineStatements(statements, values) {
  /** @type {Node[]} */
  const kept = []
  for (const statement of statements) {
    const [declarators, assignment] = [kept[kept.length - 1]?.declarations, defaultIn(statement)]
    const declarator = assignment && declarators?.find((/** @type {Node} */ it) => it.id.name === assignment.left.name)
    const value = assignment && (values.get(assignment.left.name) ?? declarator?.init)
    if (value) {
      const [test, consequent] = [{ ...statement.test, left: value }, inline(assignment.right, values)]
      const orDefault = nodeAt(statement, { type: 'ConditionalExpression', test, consequent, alternate: value })
      if (declarator) declarator.init = orDefault
      else values.set(assignment.left.name, orDefault)
      continue
    }
    const node = inline(statement, values)
    if (node.declarations && declarators) declarators.push(...node.declarations)
    else if (node.declarations?.length !== 0 && node.type !== 'EmptyStatement') kept.push(node)
  }
  return kept
}

/** @type {(declarator: Node, values: Values) => Node[]} */
function inlineDeclarator(declarator, values) {
  const { id } = declarator
  const init = inline(declarator.init, values)
  if (!isTemporary(id)) return !init && id.name?.startsWith('_obj') ? [] : [{ ...declarator, init }]
  if (init) values.set(id.name, markedAsInPattern(init))
  else values.delete(id.name)
  return []
}

/** @type {(node: Node, values: Values) => Node} An assignment to a pattern starts by keeping the value. */
function inlineSequence(node, values) {
  /** @type {[Node[], Node[]]} */
  const [written, steps] = [node.expressions, inline(node.expressions, values)]
  if (!isTemporary(written[0].left)) return { ...node, expressions: steps }
  const expressions = steps
    .filter((_, index) => !isTemporary(written[index].left ?? written[index]))
    .map((step) => (step.left ? { ...step, left: markedAsInPattern(step.left) } : step))
  return { ...node, expressions, extra: { ...node.extra, assigned: steps[0] } }
}

/** @type {(node: Node, outer: Values) => Node} A parameter that is a temporary leaves a gap. */
function inlineFunction(node, outer) {
  const values = new Map(outer)
  const params = node.params.map((/** @type {Node} */ it, /** @type {number} */ index) =>
    isTemporary(it) ? void values.set(it.name, argumentAt(it, index)) : it,
  )
  const body = inline(node.body, values)
  // After a default, vuepeg's code says `var b = arguments[1]` for a parameter.
  const [first] = body.body ?? []
  if (first?.declarations) {
    first.declarations = first.declarations.filter((/** @type {Node} */ { id, init }) => {
      const index = init?.object?.name === 'arguments' ? init.property.value : undefined
      return index === undefined || params[index] || !(params[index] = id)
    })
    if (first.declarations.length === 0) body.body.shift()
  }
  return { ...node, key: node.computed ? inline(node.key, outer) : node.key, params: { ...params }, body }
}

/** @type {(node: any, values: Values) => any} Takes a list too. It goes in the order of the code. */
function inline(node, values) {
  if (Array.isArray(node)) return node.map((it) => inline(it, values))
  if (!isNode(node)) return node
  if (isTemporary(node)) return values.get(node.name) ?? node
  if (node.params) return inlineFunction(node, values)
  if (node.type === 'SequenceExpression') return inlineSequence(node, values)
  if (node.type === 'BlockStatement') return { ...node, body: inlineStatements(node.body, values) }
  if (node.type === 'VariableDeclaration') {
    const declarations = node.declarations.flatMap((/** @type {Node} */ it) => inlineDeclarator(it, values))
    return { ...node, declarations }
  }
  if (node.type === 'AssignmentExpression' && node.operator === '=' && isTemporary(node.left)) {
    return values.set(node.left.name, markedAsInPattern(inline(node.right, values))).get(node.left.name)
  }
  const isName = (/** @type {string} */ field) => (field === 'key' || field === 'property') && !node.computed
  return Object.fromEntries(Object.entries(node).map(([field, it]) => [field, isName(field) ? it : inline(it, values)]))
}

/** @type {(program: Node) => Node} */
const withoutTemporaries = (program) => inline(program, new Map())

module.exports = { nodeAt, withoutTemporaries }
