// The JavaScript inside a template. `context.odd()` decides where something rare or wrong goes.

const VALUES = [
  ...['n', 'yes', 'no', 'nothing', 'word', 'markup', '名字', 'list', 'user.name', 'user.address.city', 'list[0]'],
  ...["user['name']", 'list.length', 'nothing?.a', '1', '0', '1.5', 'true', 'null', 'undefined', 'Math.PI'],
  ...["'a'", "''", "'a|b'", "'it\\'s'", "'😀'", '`a|${n}`', '/a|b/.test(word)', "'false'", 'this.n'],
]
const ODD_VALUES = [
  ...['', ' ', 'a b', 'a +', 'a;', 'a, b', 'a = 1', 'a // b', 'a /* | */', '(a', 'a)', '[a', 'a]', '{a', 'a}', "'a"],
  ...['`a', 'a / b | c / d', 'a\n/b|c/', 'a++ / 2 | b', "'\\\\' | a", '"a"', '""', "'\\x41'", "'a' + 'b'", "'\"'"],
  ...['a ||| b', '| a', 'a |', 'a | | b', 'a | b(', 'a | b() ', 'a | b( )', 'a | b.c', 'a | b(c)(d)', ') | a ('],
  ...['new Date', 'class', 'a.class', 'if (a) b', 'delete(a)', 'await a', 'arguments', '010', "'\u2028'", 'a\r\n+ b'],
  ...['\u00a0a\ufeff', '\u0085a', 'a\rb', 'a &amp;&amp; b', 'a&&notes', 'a &lt; b', '_empty_', '$event', 'a\\'],
]
const OPERATORS = [' + ', ' - ', '/', ' / ', ' || ', '||', ' && ', ' === ', ' > ', ' < ', '\n  + ']

function expression(context, depth = 2) {
  const { random, locals } = context
  if (context.odd()) return random.pick(ODD_VALUES)
  if (depth === 0 || random.chance(0.6)) return random.pick(locals.length && random.chance(0.5) ? locals : VALUES)
  const inner = () => expression(context, depth - 1)
  return random.pick([
    () => `(${inner()})${random.pick(OPERATORS)}(${inner()})`,
    () => `n${random.pick(OPERATORS)}n`,
    () => `${inner()} ? ${inner()} : ${inner()}`,
    () => `!(${inner()})`,
    () => `show(${inner()}, ${inner()})`,
    () => `(n | 1)`,
    () => `[${inner()}, ...list]`,
    () => `{ word, b: ${inner()} }`,
    () => `list.map(word => word + n).join()`,
    () => `rows.map(function ({ id = n }) { return id })`,
    () => `typeof (${inner()})`,
  ])()
}

const FILTERS = [' | upper', '|upper', ' | wrap()', " | wrap('|', word)", '\n | wrap(n)']

function filtered(context) {
  const { random } = context
  return expression(context) + (random.chance(0.2) ? random.some(1, 2, () => random.pick(FILTERS)).join('') : '')
}

const either = (usual, odd) => (context) => context.random.pick(context.odd() ? odd : usual)

const handler = either(
  [
    ...['save', ' save ', 'user.save', "user['save']", 'list[0]', 'user[word]', 'save()', 'save(n, $event)', 'n++'],
    ...['save();', 'save(show())', 'n = $event', 'save(); n++', '() => save()', 'e => save(e)', '(a, b) => n++', ''],
    ...['function () { save() }', 'function named(e) {}', 'yes && save()', "$emit('done', { n })", '名字 = 1'],
  ],
  [
    ...['a["b"]', 'a[b.c]', 'a?.b', 'a?.()', 'a();;', 'a() ;', 'a(b)(c)', "a(')')", "a['(']()", "a['(']", 'a (b)'],
    ...['async () => a', 'async function () {}', 'function(){}', 'functions()', 'function\n$a\n(', '(a = b()) => c'],
    ...['1 => a', 'a\n=> b', 'if (a) b()', 'let a = 1', 'return a', 'a // b', 'a | b', 'void(0)', '}', 'a.', '\ufeffa'],
  ],
)

const target = either(
  ['kind', 'list', 'user.name', 'user.address.city', 'list[0]', "user['name']", 'user[list[0]]', 'rows[0].id', '名字'],
  [
    ...['', ' ', ' a.b ', 'a[b][c]', "a[']']", 'a["["][b]', 'a[b].c[d]', '[a]', 'a]', 'a[', 'a[b]]', 'a[[b]', "a['b]"],
    ...["'[' + a[b]", 'a.', '.a', 'a()', 'a + b', 'a?.b', 'a | b', 'a[b] ', 'item', 'a[b.c]', 'a.\nb', '[]', '😀[a]'],
  ],
)

const LOOPS = [
  ['item in list', 'item'],
  ['item of 2', 'item'],
  ['(item, i) in list', 'item', 'i'],
  ['(value, key, i) in user', 'value', 'key', 'i'],
  ['( item , i )\n  of\tlist ', 'item', 'i'],
  ['item, i in list.slice(1)', 'item', 'i'],
  ['{ id, cells = [] } in rows', 'id', 'cells'],
  ['({ id }, i) in rows', 'id', 'i'],
  ["[first, second] in [[1, 'a in b']]", 'first', 'second'],
  ['(word) in []', 'word'],
]
const ODD_LOOPS = [
  ...['', ' ', 'a', 'a in', 'a in ', ' in b', '  in b', 'in in in', '(a)in b', '() in a', '(,a) in b', '(a,) in b'],
  ...['(a,,b) in c', '(a, ,b) in c', '(a,b, ) in c', '(a,b,c,d) in e', '((a)) in b', '(a in b', 'a) in b'],
  ...['( a ) in b', 'a.b in c', '1 in a', '(a, { b }) in c', '(a, [b, c]) in d', 'a in b | c', 'a of b in c'],
  ...['a\u00a0in\u3000b', '( in a', ') in a', '(a, b) ) in c', 'a = 1 in b', '(a, b,) in c', '(a, a) in b'],
].map((head) => [head])

/** The head of a `v-for`, then the names it declares. */
const loop = either(LOOPS, ODD_LOOPS)

/** The parameters of a scoped slot, then the names they declare. */
const slotParameters = either(
  [['props', 'props.row'], ['{ row }', 'row'], ['{ row: word }', 'word'], [' { row, other } ', 'other']],
  [[''], [' '], ['_empty_'], ['{ a = 1 }'], ['a, b'], ['a.b'], ['{ a'], ['...a'], ['a) {']],
)

module.exports = { either, expression, filtered, handler, loop, slotParameters, target }
