// Build tools hand over a template cut out of its file and de-indented. This finds its place in the file.
const path = require('path')
const { parseComponent } = require('../api')
const { positionOf } = require('../source-maps/points.js')
const { isFile, readSource } = require('../workspace/files.js')
const { splits } = require('./splits.js')

/**
 * @typedef {object} Place
 * @property {string} file
 * @property {string} text The whole file.
 * @property {number} start Where the template begins in `text`.
 * @property {number} end
 * @property {boolean} isCompiledText False where a preprocessor or a loader has changed it since.
 */

/** @type {(text: string) => string} De-indenting also turns CRLF into LF. */
const withoutIndents = (text) => text.replace(/\r\n/g, '\n').replace(/^[^\S\n]+/gm, '')

/**
 * @param {string} filename A `.vue` file, or the file that its `<template src>` names.
 * @param {string} compiled The text that was compiled.
 * @returns {Place | undefined} Nothing, for a template that is not on disk, and that was not split here.
 */
function findTemplate(filename, compiled) {
  const split = splits.get(filename)
  // The disk comes first, since a plugin may have changed the text before it was split.
  const text = isFile(filename) ? readSource(filename) : split?.text
  if (text === undefined) return undefined
  const findBlock = () => (text === split?.text ? split.template : parseComponent(text).template)
  const block = text === compiled.replace(/^\uFEFF/, '') ? null : findBlock()
  if (block?.src && !block.src.endsWith('.vue')) {
    return findTemplate(path.resolve(path.dirname(filename), block.src), compiled)
  }
  return placeIn(filename, text, block, compiled)
}

/** @type {(file: string, text: string, block: { start: number, end: number } | null, compiled: string) => Place} */
function placeIn(file, text, block, compiled) {
  const { start, end } = block ?? { start: 0, end: text.length }
  return { file, text, start, end, isCompiledText: withoutIndents(text.slice(start, end)) === withoutIndents(compiled) }
}

/** @type {(text: string, from: number) => number[]} */
const lineEnds = (text, from) => Array.from(text.matchAll(/\n|$/g), ({ index = 0 }) => from + index)

/** @type {(ends: number[]) => number[]} Where those lines start. */
const startsOf = (ends) => [0, ...ends.slice(0, -1).map((end) => end + 1)]

/**
 * @typedef {object} Located
 * @property {number} start
 * @property {number} end
 * @property {number} line Counted from 1, like the column.
 * @property {number} column
 * @property {boolean} exact If not, this is where the template begins.
 */

/**
 * @param {Place} place
 * @param {string} compiled
 * @returns {(start: number, end: number) => Located} Turns a range of `compiled` into one of the file.
 */
function locator(place, compiled) {
  const template = place.text.slice(place.start, place.end)
  const [inCompiled, inTemplate] = [lineEnds(compiled, 0), lineEnds(template, place.start)]
  const [compiledStarts, fileStarts] = [inCompiled, lineEnds(place.text, 0)].map(startsOf)
  // De-indenting takes from a line's start only, so the distance to its end is the same in both.
  const move = (/** @type {number} */ offset) => {
    const [line] = positionOf(compiledStarts, offset)
    const lostReturn = place.text[inTemplate[line] - 1] === '\r' && compiled[inCompiled[line] - 1] !== '\r'
    return inTemplate[line] - Number(lostReturn) - (inCompiled[line] - offset)
  }
  /** @type {(start: number, end: number, exact?: boolean) => Located} */
  const at = (start, end, exact = true) => {
    const [line, column] = positionOf(fileStarts, start)
    return { start, end, line: line + 1, column: column + 1, exact }
  }
  return (start, end) => {
    if (place.isCompiledText) return at(move(start), move(end))
    // Pug and its like keep expressions as they are written.
    const faulty = compiled.slice(start, end).trim()
    const found = template.indexOf(faulty)
    if (found === -1 || found !== template.lastIndexOf(faulty)) return at(place.start, place.start, false)
    return at(place.start + found, place.start + found + faulty.length)
  }
}

module.exports = { findTemplate, locator, placeIn, withoutIndents }
