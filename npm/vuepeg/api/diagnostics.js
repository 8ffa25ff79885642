// Errors and tips, in the shapes that build tools expect.
const vm = require('vm')

/** @typedef {import('./types').Diagnostic} Diagnostic */

/**
 * Vue's compiler reports nothing in production. So that a build which passes with it still passes,
 * errors are tips there, unless the code is broken, or lacks something that the template has.
 * @param {{ errors: Diagnostic[], tips: Diagnostic[], stopsEveryBuild: boolean }} found
 * @param {unknown} outputSourceRange Whether to give objects rather than messages.
 * @param {() => boolean} isCodeValid
 * @returns {{ errors: (Diagnostic | string)[], tips: (Diagnostic | string)[] }}
 */
function present({ errors, tips, stopsEveryBuild }, outputSourceRange, isCodeValid) {
  if (errors.length > 0 && process.env.NODE_ENV === 'production' && !stopsEveryBuild && isCodeValid()) {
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
