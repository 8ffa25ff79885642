// Errors and tips, in the shapes that build tools expect.
const vm = require('vm')
const rust = require('./bindings.js')

/** @typedef {import('./api').Diagnostic} Diagnostic */

/** After these the code may be valid, but it is not the template's. */
const isRefusal = (/** @type {Diagnostic} */ { code }) => rust.refusalCodes().includes(code)

/**
 * Vue's compiler reports nothing in production. So that a build which passes with it still passes,
 * errors are tips there, unless the code is broken.
 * @param {{ errors: Diagnostic[], tips: Diagnostic[] }} found
 * @param {unknown} outputSourceRange Whether to give objects rather than messages.
 * @param {() => boolean} isCodeValid
 * @returns {{ errors: (Diagnostic | string)[], tips: (Diagnostic | string)[] }}
 */
function present({ errors, tips }, outputSourceRange, isCodeValid) {
  const isRecovered = () => !errors.some(isRefusal) && isCodeValid()
  if (errors.length > 0 && process.env.NODE_ENV === 'production' && isRecovered()) {
    tips = [...errors, ...tips]
    errors = []
  }
  if (outputSourceRange) return { errors, tips }
  return { errors: errors.map(({ msg }) => msg), tips: tips.map(({ msg }) => msg) }
}

/** @param {string} body */
function parsesAsFunction(body) {
  try {
    vm.compileFunction(body)
    return true
  } catch {
    return false
  }
}

module.exports = { present, parsesAsFunction }
