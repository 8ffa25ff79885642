// Where vuepeg and Vue's own compiler disagree about a template.
const { inspect } = require('node:util')
const acorn = require('acorn')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { correctionsOf, onlyLosesMarkup } = require('./corrections')

// The reference's guesses about expressions. It misses errors and invents others, so V8 judges the code instead.
const GUESSED_ERROR = /^(invalid (expression|v-for|function parameter)|avoid using JavaScript)/

function runReference(method, template, options) {
  // One of its warnings goes straight to the console.
  const { error } = console
  console.error = () => {}
  try {
    return reference[method](template, options)
  } finally {
    console.error = error
  }
}

const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]
const messageOf = (report) => report.msg ?? report

function isValid(compiled) {
  try {
    codeOf(compiled).forEach((code) => new Function(code))
    // Before Node 18, V8 reads a regular expression only when it is run.
    if (parseInt(process.versions.node) < 18) {
      codeOf(compiled).forEach((code) => acorn.parse(`function f(){${code}\n}`, { ecmaVersion: 'latest' }))
    }
    return true
  } catch {
    return false
  }
}

const LINKS_AND_FLAGS = ['parent', 'processed', 'staticProcessed', 'onceProcessed', 'forProcessed', 'ifProcessed']

/** The innermost place at which two values first differ, or nothing. Functions count as absent, as in JSON. */
function firstDifference(ours, theirs, isIgnored, node) {
  if (ours === theirs || (ours === undefined && typeof theirs === 'function')) return
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) {
    const brief = (value) => (typeof value === 'object' && value ? inspect(value, { depth: 0 }) : value)
    return { at: '', ours: brief(ours), theirs: brief(theirs) }
  }
  const isNode = typeof theirs.type === 'number'
  for (const key of new Set([...Object.keys(theirs), ...Object.keys(ours)])) {
    if (isNode && (LINKS_AND_FLAGS.includes(key) || isIgnored?.(key, theirs))) continue
    // An element is the block of its own first condition.
    if (key === 'block' && ours.block === node?.ours && theirs.block === node?.theirs) continue
    const found = firstDifference(ours[key], theirs[key], isIgnored, isNode ? { ours, theirs } : node)
    if (found) return { ...found, at: `.${key}${found.at}` }
  }
}

const named = (name, found) => found && { ...found, at: name + found.at }
const excused = (excuse, found) => found && { ...found, excuse }

const codeDifference = (ours, theirs) => named('code', firstDifference(codeOf(ours), codeOf(theirs)))

/** A correction is made in the tree, but recorded only where it reaches the code. */
function treeDifference(ours, theirs, { template }) {
  const found = differenceButForUnclosedTags(ours, theirs)
  if (!found || found.excuse) return found
  const isInText = /\.(text|expression|staticStyle|children\.\d+)$/.test(found.at)
  const isSpace = isInText && /<textarea|[^\S \t\n\f\r\v]/i.test(template)
  const isMisplacedSlot = /scopedSlots.*scopedSlots/.test(found.at) && theirs.errors.length > 0
  return isSpace || isMisplacedSlot ? excused('unwritten correction', found) : found
}

function differenceButForUnclosedTags(ours, theirs) {
  const found = named('ast', firstDifference(ours.ast, theirs.ast))
  const messages = theirs.errors.map(messageOf)
  if (!found || !messages.some((message) => /no matching end tag|Mal-formatted/.test(message))) return found
  // We do not copy where the reference ends an unclosed element, nor that text at which it gives up has no range.
  // It does not always name an unclosed <textarea>.
  const isUnclosed = (tag) => messages.includes(`tag <${tag}> has no matching end tag.`) || /^textarea$/i.test(tag)
  const isRecovered = (key, { type, tag, start }) =>
    type === 1 ? key === 'end' && isUnclosed(tag) : (key === 'start' || key === 'end') && start === undefined
  return named('ast', firstDifference(ours.ast, theirs.ast, isRecovered)) ?? excused('unclosed tag', found)
}

function verdictDifference(ours, theirs, sample, ssr) {
  const messages = theirs.errors.map(messageOf)
  if (!isValid(ours)) messages.push('V8 refuses the code')
  if (ours.errors.length > 0 === messages.length > 0) return
  const found = { at: 'errors', ours: ours.errors.map(messageOf), theirs: messages }
  if (onlyLosesMarkup(sample, ssr)) return excused('lost markup', found)
  const isGuess = messages.length > 0 && messages.every((message) => GUESSED_ERROR.test(message))
  return isGuess ? excused('false alarm', found) : found
}

/** With a correction the code has to differ, and the tree and the verdict may. */
function correctedDifferences(ours, theirs, corrections) {
  const code = excused('corrected', codeDifference(ours, theirs))
  return [code ?? excused('correction without effect', { at: 'corrections', ours: corrections, theirs: [] })]
}

const hasElement = (node, test) =>
  node?.type === 1 &&
  (test(node) ||
    [...node.children, ...Object.values(node.scopedSlots ?? {}), ...(node.ifConditions ?? []).map(({ block }) => block)]
      .some((inner) => inner !== node && hasElement(inner, test)))

/** On the server the reference generates its content twice, spoils it the first time, and may miss an error in it. */
const isPlainInlineTemplate = (element) => element.inlineTemplate && element.ssrOptimizability > 0

/** On the server the reference writes nothing for it, where an expression is needed. */
const isEmptyTemplate = (element) => element.tag === 'template' && element.children.length === 0

function serverDifferences(sample) {
  const { template, options } = sample
  const ours = vuepeg.ssrCompile(template, options)
  if (ours.errors.length === 0 && !isValid(ours)) return [{ at: 'errors', ours: [], theirs: 'invalid code' }]
  let theirs
  try {
    theirs = runReference('ssrCompile', template, options)
  } catch (error) {
    // It reads string literals with JSON.parse, which refuses some.
    if (!(error instanceof SyntaxError && error.message.includes('JSON'))) throw error
    return [excused('not JSON', { at: 'code', ours: ours.render, theirs: error.message })]
  }
  const corrections = correctionsOf(sample, true)
  if (corrections.length > 0) return correctedDifferences(ours, theirs, corrections)
  const [code, tree] = [codeDifference(ours, theirs), treeDifference(ours, theirs, sample)]
  const verdict = verdictDifference(ours, theirs, sample, true)
  if (hasElement(ours.ast, isPlainInlineTemplate)) {
    const isTheirMiss = verdict && theirs.errors.length === 0
    return [excused('inline template', code ?? tree), isTheirMiss ? excused('inline template', verdict) : verdict]
  }
  const hasGap = code && hasElement(ours.ast, isEmptyTemplate) && !isValid(theirs)
  return [hasGap ? excused('empty template', code) : code, tree, verdict]
}

function clientDifferences(sample) {
  const ours = vuepeg.compile(sample.template, sample.options)
  if (ours.errors.length === 0 && !isValid(ours)) return [{ at: 'errors', ours: [], theirs: 'invalid code' }]
  const theirs = runReference('compile', sample.template, sample.options)
  const corrections = correctionsOf(sample)
  if (corrections.length > 0) return correctedDifferences(ours, theirs, corrections)
  return [
    codeDifference(ours, theirs),
    treeDifference(ours, theirs, sample),
    verdictDifference(ours, theirs, sample, false),
    ours.tips.length !== theirs.tips.length && { at: 'tips', ours: ours.tips, theirs: theirs.tips },
  ]
}

/**
 * Each difference is `{ at, ours, theirs }`. One that docs/differences.md lists also has an `excuse`, and it is for the
 * caller to say how many of those it takes.
 */
const differences = (sample) =>
  [...clientDifferences(sample), ...serverDifferences(sample).map((found) => named('server ', found))].filter(Boolean)

const unexcused = (sample) => differences(sample).filter(({ excuse }) => !excuse)

/** A generated sample, of which every other one also asks for positions. */
const withRangesByTurns = (sample) =>
  sample.seed % 2 ? { ...sample, options: { ...sample.options, outputSourceRange: true } } : sample

module.exports = { differences, isValid, unexcused, withRangesByTurns }
