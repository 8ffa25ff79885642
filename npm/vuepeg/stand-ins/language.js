// Tells `compileTemplate` whether a template belongs to a component in TypeScript, which no tool does.
//
// Most tools split a file and compile its template in one process, so the note of the split says it. vue-loader may do
// the two in different processes or builds, and for a `<template src>` it names only the HTML file. But it copies the
// template's attribute `comments` into the request for the template's module, and from there into the compiler's
// options. So that attribute carries a mark. The request then changes with the language, and no cache serves old code.
const { parseComponent } = require('../api/index.js')
const { isFile, readSource } = require('../workspace/files.js')
const { isTypeScript, splits } = require('./splits.js')

/** @typedef {import('../api/types').SFCTemplateCompileOptions} TemplateOptions */

const MARK = 'vuepeg-ts'
const MARK_WITH_COMMENTS = 'vuepeg-ts-with-comments'
const INHERITED_MARK = { comments: MARK }

/** @type {(comments: unknown) => boolean} */
const isMark = (comments) => comments === MARK || comments === MARK_WITH_COMMENTS

/** @type {(descriptor: import('../api/types').SFCDescriptor) => void} */
function markLanguage(descriptor) {
  const { template } = descriptor
  // Upstream's `parse` keeps its descriptors, so this one may have the mark already.
  if (!template || !isTypeScript(descriptor) || isMark(template.attrs.comments)) return
  if (template.attrs.comments) template.attrs.comments = MARK_WITH_COMMENTS
  // vue-loader reads inherited attributes too. A tool that copies them or writes them back to the file does not.
  else Object.setPrototypeOf(template.attrs, INHERITED_MARK)
}

/** @type {(options: TemplateOptions['compilerOptions']) => boolean} vue-loader always sets it, and never to a flag. */
const hasCommentsFromRequest = (options = {}) => 'comments' in options && typeof options.comments !== 'boolean'

/** @type {(options: TemplateOptions) => boolean} For a template that came without the mark. */
function hasTypeScript({ filename, compilerOptions }) {
  const split = splits.get(filename)
  if (split) return split.isTypeScript
  if (typeof filename !== 'string' || hasCommentsFromRequest(compilerOptions)) return false
  // The caller has split the file by other means.
  return isFile(filename) && isTypeScript(parseComponent(readSource(filename)))
}

/** @type {(options: TemplateOptions) => TemplateOptions['compilerOptions']} Sets `removeTypes`, unless it is given. */
function withLanguage(options) {
  const { filename, compilerOptions } = options
  /** @type {unknown} */
  const comments = compilerOptions?.comments
  const removeTypes = compilerOptions?.removeTypes ?? true
  if (isMark(comments)) {
    // Where vue-loader's worker splits a file for itself, it does so only once, and the note would go out of date.
    splits.delete(filename)
    return { ...compilerOptions, comments: comments === MARK_WITH_COMMENTS, removeTypes }
  }
  return hasTypeScript(options) ? { ...compilerOptions, removeTypes } : compilerOptions
}

module.exports = { markLanguage, withLanguage }
