// Where the two compilers spell one program in two ways. These count as the same.

const ARGUMENTS_IN_BUBLE =
  /var (i\S*) = arguments\.length, (argsArray\S*) = Array\(\1\);\s*while \( \1-- \) \2\[\1\] = arguments\[\1\];/g
const REST_IN_BUBLE = /var (\S+) = \[\], (len\S*) = arguments\.length(?: - (\d+))?;\s*while \( \2--.*?\];/g

/** @type {(code: string) => string} */
const normalizePrologue = (code) =>
  code
    // The tools of Vue 2.6 open a function without a name, and with a way to find `_c` that allows for Vue 2.0.
    .replace(/^var render = function render\(/, 'var render = function (')
    .replace(/this;var _h=_vm\.\$createElement;var _c=_vm\._self\._c\|\|_h;/g, 'this,_c=_vm._self._c;')
    // The helpers of vuepeg's ES5, and Bublé's.
    .replace(/^function _es5_+[a-z]+\([^]*?^}$/gm, '')
    .replace(/^function objectWithoutProperties .*/gm, '')
    // These only give `this` or `arguments` another name.
    .replace(/var (this|arguments)\$\d+ = \1;/g, '')
    .replace(ARGUMENTS_IN_BUBLE, '')
    // A rest parameter, as vuepeg spells it.
    .replace(REST_IN_BUBLE, (_, name, __, count = 0) => `var ${name}=[].slice.call(arguments,${count});`)

/** @type {(node: import('./program').Node) => import('./program').Node} */
const withoutBraces = (node) => (node.type === 'BlockStatement' && node.body.length === 1 ? node.body[0] : node)

/** @type {import('./program').Rule[]} */
const SPELLINGS = [
  // Bublé puts braces around a lone statement, as after an `if`.
  {
    fits({ ours, theirs }) {
      const [left, right] = [ours, theirs].map(withoutBraces)
      return ours.type !== theirs.type && (left !== ours || right !== theirs) && [[left, right]]
    },
  },
  // Vue 2.6.0 and 2.6.1 put no quotes around the names of a slot's props.
  {
    fits({ ours, theirs, parent }) {
      const isKey = parent?.ours.key === ours && !parent?.ours.computed
      return isKey && ours.type === 'StringLiteral' && ours.value === theirs.name
    },
  },
  // Scoped slots under a `v-if` carry a hash of their code, so it differs wherever that code does.
  {
    fits({ ours, theirs, parent }, code) {
      if (parent?.ours.callee?.property?.name !== '_u' || parent.ours.arguments[3] !== ours) return false
      const [ourSlots, theirSlots] = [parent.ours.arguments[0], parent.theirs.arguments[0]]
      return ours.type === theirs.type && code.ours(ourSlots) !== code.theirs(theirSlots)
    },
  },
]

module.exports = { SPELLINGS, normalizePrologue }
