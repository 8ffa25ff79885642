// Tells `compile` whether a template belongs to a component in TypeScript. A tool that calls only `parseComponent` and
// `compile` names no file to either, so a template is known by its text.
const vuepeg = require('../api')
const { isTypeScript } = require('./splits.js')

/** An editor splits a file on each keystroke. A template that has been forgotten is in an unknown language. */
const MOST_KEPT = 5000

const AMBIGUOUS =
  'An expression such as `f<T>(a)` is a call in TypeScript and two comparisons in JavaScript, and this build tool ' +
  "does not say which is the component's language. Remove the type arguments, or put the comparison in parentheses."

/** @type {Map<string, boolean | null>} `null`, for a text that components in both languages have had. */
const isTypedByText = new Map()
let hasSeenTypeScript = false

/** @type {(descriptor: import('../api/types').SFCDescriptor) => void} */
function noteLanguage(descriptor) {
  if (!descriptor.template) return
  const { content } = descriptor.template
  const isTyped = isTypeScript(descriptor)
  const known = isTypedByText.get(content)
  if (known !== isTyped) isTypedByText.set(content, known === undefined ? isTyped : null)
  if (isTypedByText.size > MOST_KEPT) isTypedByText.delete(String(isTypedByText.keys().next().value))
  hasSeenTypeScript = hasSeenTypeScript || isTyped
}

/** @type {(template: string) => boolean | undefined} Nothing if unknown, as for pug or a `<template src>`. */
const isTypedText = (template) => hasSeenTypeScript && (isTypedByText.get(template) ?? undefined)

/** @type {(result: import('../api/types').CompiledResult<any>) => string} */
const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n')

/**
 * For a template in an unknown language, which has been read as JavaScript. Adds an error if that is a guess.
 * @param {import('../api/types').CompiledResult<any>} result
 * @param {string} template
 * @param {import('../api/types').CompilerOptions} options
 */
function reportOtherReading(result, template, { delimiters, syntax, outputSourceRange }) {
  // Only type arguments give valid JavaScript another meaning.
  if (result.errors.length > 0 || !codeOf(result).includes('<')) return
  const read = (/** @type {boolean} */ removeTypes) => vuepeg.compile(template, { delimiters, syntax, removeTypes })
  if (codeOf(read(true)) === codeOf(read(false))) return
  result.errors.push(outputSourceRange ? { msg: AMBIGUOUS, start: 0, end: 0 } : AMBIGUOUS)
}

module.exports = { isTypedText, noteLanguage, reportOtherReading }
