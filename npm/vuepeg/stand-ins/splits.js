// What `parse` has found in each file. Tools hand `compileTemplate` only the template's text and the file's name.

/**
 * @typedef {object} Split
 * @property {string} text The whole file.
 * @property {{ start: number, end: number, src?: string } | null} template
 * @property {boolean} isTypeScript
 */

/** @type {Map<unknown, Split>} The latest for each name, as the tool spells it. */
const splits = new Map()

/** A test keeps these equal to those of Rust's `Dialect`. */
const TYPESCRIPT_LANGS = ['ts', 'tsx', 'mts', 'cts', 'typescript']

/** @type {(descriptor: import('../api/types').SFCDescriptor) => boolean} */
const isTypeScript = ({ script, scriptSetup }) =>
  [script, scriptSetup].some((block) => TYPESCRIPT_LANGS.includes(String(block?.lang).toLowerCase()))

/** @type {(descriptor: import('../api/types').SFCDescriptor, text: string, filename: string) => void} */
function noteSplit(descriptor, text, filename) {
  const block = descriptor.template
  const template = block && { start: block.start, end: block.end, src: block.src }
  splits.set(filename, { text, template, isTypeScript: isTypeScript(descriptor) })
}

module.exports = { TYPESCRIPT_LANGS, isTypeScript, noteSplit, splits }
