// Compares generated code as programs: by syntax tree, whatever the layout.
const { parse } = require('@babel/parser')
const acorn = require('acorn')

const LAYOUT = new Set(['start', 'end', 'loc', 'extra', 'comments', 'leadingComments', 'trailingComments'])

const syntaxTree = (code) =>
  parse(code, { sourceType: 'module', attachComment: false, plugins: ['typescript'] }).program

/** The syntax tree of a module as text. `simplify` may replace each node. Throws if the module is invalid. */
const program = (code, simplify = (node) => node) =>
  JSON.stringify(syntaxTree(code), (key, value) => {
    if (LAYOUT.has(key)) return undefined
    return value?.type ? simplify(value) : value
  })

/** Bublé puts braces around a lone statement, as after an `if`. */
const withoutBraces = (node) => (node.type === 'BlockStatement' && node.body.length === 1 ? node.body[0] : node)

/**
 * A program, apart from the habits of @vue/component-compiler-utils: Bublé's braces, and a way of finding `_c` that
 * still allows for Vue 2.0.
 */
const olderProgram = (code) =>
  program(
    code
      .replace(/^var render = function render\(/m, 'var render = function (')
      .replace(/this;var _h=_vm\.\$createElement;var _c=_vm\._self\._c\|\|_h;/g, 'this,_c=_vm._self._c;')
      .replace(/function \(_c,_vm\)\{/g, 'function (_h,_vm) {var _c=_vm._c;'),
    withoutBraces,
  )

function parsesAsEs5(code) {
  try {
    return Boolean(acorn.parse(code, { ecmaVersion: 5 }))
  } catch {
    return false
  }
}

module.exports = { olderProgram, parsesAsEs5, program, syntaxTree }
