// Where vuepeg and Vue's own compiler disagree about a template.
const { inspect } = require('node:util')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')

// The reference's guesses about expressions. It misses errors and invents others, so V8 judges the code instead.
const GUESSED_ERROR = /^(invalid (expression|v-for|function parameter)|avoid using JavaScript)/

function runReference(method, template, options) {
  // One of its warnings goes straight to the console.
  const { error } = console
  const printed = []
  console.error = (message) => printed.push(message)
  try {
    return { ...reference[method](template, options), printed }
  } finally {
    console.error = error
  }
}

const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]
const messageOf = (report) => report.msg ?? report

function isValid(compiled) {
  try {
    codeOf(compiled).forEach((code) => new Function(code))
    return true
  } catch {
    return false
  }
}

const LINKS_AND_FLAGS = ['parent', 'processed', 'staticProcessed', 'onceProcessed', 'forProcessed', 'ifProcessed']

/** The innermost place at which two values first differ, or nothing. Functions count as absent, as in JSON. */
function firstDifference(ours, theirs, withPositions, node) {
  if (ours === theirs || (ours === undefined && typeof theirs === 'function')) return
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) {
    const brief = (value) => (typeof value === 'object' && value ? inspect(value, { depth: 0 }) : value)
    return { at: '', ours: brief(ours), theirs: brief(theirs) }
  }
  const isNode = typeof theirs.type === 'number'
  for (const key of new Set([...Object.keys(theirs), ...Object.keys(ours)])) {
    if (isNode && LINKS_AND_FLAGS.includes(key)) continue
    if (!withPositions && (key === 'start' || key === 'end')) continue
    // An element is the block of its own first condition.
    if (key === 'block' && ours.block === node?.ours && theirs.block === node?.theirs) continue
    const found = firstDifference(ours[key], theirs[key], withPositions, isNode ? { ours, theirs } : node)
    if (found) return { ...found, at: `.${key}${found.at}` }
  }
}

const named = (name, found) => found && { ...found, at: name + found.at }

const codeDifference = (ours, theirs) => named('code', firstDifference(codeOf(ours), codeOf(theirs)))

function treeDifference(ours, theirs) {
  // We do not copy the positions that the reference gives to what it recovers from an unclosed tag.
  const withPositions = !theirs.errors.some((error) => /no matching end tag|Mal-formatted/.test(messageOf(error)))
  return named('ast', firstDifference(ours.ast, theirs.ast, withPositions))
}

/** The reference generates such an element's content twice on the server, and spoils it the first time. */
const hasPlainInlineTemplate = (node) =>
  node?.type === 1 &&
  ((node.inlineTemplate && node.ssrOptimizability > 0) ||
    [...node.children, ...Object.values(node.scopedSlots ?? {}), ...(node.ifConditions ?? []).map(({ block }) => block)]
      .filter((inner) => inner !== node)
      .some(hasPlainInlineTemplate))

const ASPECTS = {
  code: codeDifference,

  tree: treeDifference,

  errors(ours, theirs) {
    const reasons = theirs.errors.map(messageOf).filter((message) => !GUESSED_ERROR.test(message))
    if (!isValid(ours)) reasons.push('V8 refuses the code')
    const missed = reasons.length > 0 && ours.errors.length === 0
    const invented = ours.errors.length > 0 && reasons.length + theirs.errors.length + theirs.printed.length === 0
    if (missed || invented) return { at: 'errors', ours: ours.errors.map(messageOf), theirs: reasons }
  },

  tips(ours, theirs) {
    if (ours.tips.length > 0 !== theirs.tips.length > 0) return { at: 'tips', ours: ours.tips, theirs: theirs.tips }
  },

  server(_ours, _theirs, { template, options }) {
    const ours = vuepeg.ssrCompile(template, options)
    if (ours.errors.length === 0 && !isValid(ours)) return { at: 'server errors', ours: [], theirs: 'invalid code' }
    if (hasPlainInlineTemplate(ours.ast)) return
    let theirs
    try {
      theirs = runReference('ssrCompile', template, options)
    } catch (error) {
      // It reads string literals with JSON.parse, which refuses some.
      if (error instanceof SyntaxError) return
      throw error
    }
    const found = codeDifference(ours, theirs) ?? treeDifference(ours, theirs)
    if (found && isValid(theirs)) return named('server ', found)
  },
}

/** Each difference is `{ at, ours, theirs }`, and there is at most one for each of the `aspects`. */
function differences(sample, aspects = Object.keys(ASPECTS)) {
  const ours = vuepeg.compile(sample.template, sample.options)
  const theirs = runReference('compile', sample.template, sample.options)
  return aspects.flatMap((aspect) => ASPECTS[aspect](ours, theirs, sample) ?? [])
}

/** A generated sample, of which every other one also asks for positions. */
const withRangesByTurns = (sample) =>
  sample.seed % 2 ? { ...sample, options: { ...sample.options, outputSourceRange: true } } : sample

module.exports = { differences, isValid, withRangesByTurns }
