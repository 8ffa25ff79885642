// The AST, with the links that JSON cannot hold.
const rust = require('../engine/bindings.js')

/** @typedef {import('./types').ASTElement} ASTElement */

/**
 * @param {ASTElement} element
 * @param {ASTElement | undefined} parent
 */
function link(element, parent) {
  element.parent = parent
  for (const child of element.children) if (child.type === 1) link(child, element)
  for (const slot of Object.values(element.scopedSlots ?? {})) link(slot, element)
  for (const condition of element.ifConditions ?? []) {
    if (condition.block) link(condition.block, parent)
    else condition.block = element
  }
}

/**
 * @param {string} template
 * @param {string | undefined} encodedOptions
 * @param {boolean} ssr
 * @returns {ASTElement | undefined}
 */
function buildAst(template, encodedOptions, ssr) {
  const root = rust.ast(template, encodedOptions, ssr) ?? undefined
  if (root) link(root, undefined)
  return root
}

module.exports = { buildAst }
