// What `parse` has found in each file. Tools hand `compileTemplate` only the template's text and the file's name.

/**
 * @typedef {object} Split
 * @property {string} text The whole file.
 * @property {{ start: number, end: number, src?: string } | null} template
 * @property {boolean} isTypeScript
 */

/** @type {Map<unknown, Split>} The latest for each name, as the tool spells it. */
const splits = new Map()

/** @type {(descriptor: import('../api/types').SFCDescriptor) => boolean} It knows the languages of Rust's `Dialect`. */
const isTypeScript = ({ script, scriptSetup }) =>
  [script, scriptSetup].some((block) => /^([cm]?ts|tsx|typescript)$/i.test(block?.lang ?? ''))

/** @type {(descriptor: import('../api/types').SFCDescriptor, text: string, filename: string) => void} */
function noteSplit(descriptor, text, filename) {
  const block = descriptor.template
  const template = block && { start: block.start, end: block.end, src: block.src }
  splits.set(filename, { text, template, isTypeScript: isTypeScript(descriptor) })
}

module.exports = { isTypeScript, noteSplit, splits }
