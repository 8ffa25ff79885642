// Compares what the two compilers made of one template.
const { isAtLeast } = require('../../workspace/versions.js')
const { SAME, differ, merge, onPurpose } = require('./finding.js')
const { KNOWN_IN_CODE } = require('./known-in-code.js')
const { KNOWN_IN_ES5 } = require('./known-in-es5.js')
const { KNOWN_IN_TEMPLATE } = require('./known-in-template.js')
const { compareNodes, programOf } = require('./program.js')
const { SPELLINGS, normalizePrologue } = require('./spellings.js')
const { withoutTemporaries } = require('./temporaries.js')

/**
 * @typedef {import('./finding').Finding} Finding
 * @typedef {import('./load-component').Compiled} Compiled
 * @typedef {import('./load-component').Mode} Mode
 * @typedef {import('./load-component').Template} Template
 * @typedef {{ ours: Template, theirs: Template, mode: Mode, version: string, isEs5: boolean }} Comparison
 */

/** @type {<Known extends { before?: string }>(all: Known[], version: string) => Known[]} */
const knownFor = (all, version) => all.filter(({ before }) => !before || !isAtLeast(version, before))

/** @type {(ours: Compiled, theirs: Compiled, comparison: Comparison) => Finding} */
function compareResults(ours, theirs, { mode, version, isEs5 }) {
  if (ours.code === theirs.code) return SAME
  const [ourCode, theirCode] = [ours, theirs].map(({ code, errors }) =>
    code ? normalizePrologue(code) : `error: ${errors[0]}`,
  )
  const [ourTree, theirTree] = [ours.code && programOf(ourCode), theirs.code && programOf(theirCode)]
  if (!theirTree && !ours.code) return onPurpose("Vue's compiler gives invalid code without a word. vuepeg reports it.")
  if (!theirTree && ourTree) return onPurpose("Vue's compiler fails on it, or gives invalid code. vuepeg compiles it.")
  if (!ourTree) return differ(mode.name, ourCode, theirCode)

  /** @type {import('./program').Code} */
  const code = {
    ours: ({ start, end }) => ourCode.slice(start, end),
    theirs: ({ start, end }) => theirCode.slice(start, end),
  }
  const rules = [...SPELLINGS, ...knownFor(KNOWN_IN_CODE, version), ...(isEs5 ? KNOWN_IN_ES5 : [])]
  const [left, right] = [ourTree, theirTree].map((tree) => (isEs5 ? withoutTemporaries(tree) : tree))
  const { reasons, unexplained } = compareNodes({ ours: left, theirs: right }, rules, code)
  return unexplained ? differ(mode.name, ourCode, theirCode, unexplained) : { reasons }
}

/** @type {(comparison: Comparison, rewrite?: (html: string) => string) => Finding} */
function compareBuilds(comparison, rewrite = String) {
  /** @type {(env: string) => Compiled[]} Both compilers read the variable on each call. */
  function compileFor(env) {
    process.env.NODE_ENV = env
    return [comparison.ours, comparison.theirs].map(({ html, compile }) => compile(rewrite(html), comparison.mode))
  }
  const [ours, theirs] = compileFor('development')
  if (theirs.code) return compareResults(ours, theirs, comparison)

  // A production build ignores a template's errors, so its code matters all the same.
  const [ourBuild, theirBuild] = compileFor('production')
  const found = compareResults(ourBuild, theirBuild, comparison)
  const isFalseAlarm = ours.code && theirBuild.code
  return isFalseAlarm ? merge([onPurpose("Vue's compiler reports an error in code that works."), found]) : found
}

/** @type {(comparison: Comparison) => Finding} */
function compareTemplates(comparison) {
  const found = compareBuilds(comparison)
  if (!found.difference) return found
  const { html } = comparison.ours
  const triggers = knownFor(KNOWN_IN_TEMPLATE, comparison.version).filter(({ defuse }) => defuse(html) !== html)
  const without = (/** @type {typeof triggers} */ some) =>
    compareBuilds(comparison, (text) => some.reduce((rewritten, { defuse }) => defuse(rewritten), text))
  const rest = triggers.length > 0 ? without(triggers) : found
  if (rest.difference) return rest
  const causes = triggers.filter((one) => without(triggers.filter((other) => other !== one)).difference)
  return merge([onPurpose(...(causes.length > 0 ? causes : triggers).map(({ reason }) => reason)), rest])
}

module.exports = { compareResults, compareTemplates }
