// Compares a component: how each compiler splits the file, and the code of its template.
const { withoutIndents } = require('../../stand-ins/place.js')
const { readSource } = require('../../workspace/files.js')
const { isInRange } = require('../../workspace/versions.js')
const { Corrections } = require('../project/templates.js')
const { compareTemplates } = require('./compare-code.js')
const { withoutCorrections } = require('./corrected.js')
const { SAME, differ, merge, onPurpose } = require('./finding.js')
const { loadComponent } = require('./load-component.js')

/** @typedef {import('./finding').Finding} Finding */
/** @typedef {{ sides: import('./sides').Sides, modes: import('./load-component').Mode[], version: string }} Context */

const KEEPS_INDENT = onPurpose("Vue 2.7.0 to 2.7.3 keep a block's indentation, which every other Vue removes.")

/** @type {(ours: string, theirs: string, version: string) => boolean} */
const isKeptIndent = (ours, theirs, version) =>
  isInRange(version, '>=2.7 <2.7.4') && withoutIndents(ours) === withoutIndents(theirs)

/** @type {(file: string, context: Context) => Finding} Throws if the file or its template can't be read. */
function compareComponent(file, { sides, modes, version }) {
  const source = readSource(file)
  const [ours, theirs] = [sides.ours, sides.theirs].map((side) => loadComponent(side, file, source))
  const [ourBlocks, theirBlocks] = [ours, theirs].map(({ template, blocks }) =>
    [...(template ? [{ type: 'template' }] : []), ...blocks].map(({ type }) => `<${type}>`).join(' '),
  )
  const corrections = new Corrections(file, modes, version)
  const reasons = corrections.described()
  const isSplitDifferently = ourBlocks !== theirBlocks || ours.template?.html !== theirs.template?.html
  // Vue takes a tag in an interpolation, such as `{{ '<script>' }}`, for one of the file's.
  const hasTagInText = reasons.some((reason) => reason.endsWith('[tag-inside-interpolation]'))
  if (isSplitDifferently && hasTagInText) return onPurpose(...reasons)
  if (ourBlocks !== theirBlocks) return differ('blocks', ourBlocks, theirBlocks)

  const findings = ours.blocks.map(({ type, content }, index) => {
    const other = theirs.blocks[index].content
    if (content === other) return SAME
    return isKeptIndent(content, other, version) ? KEEPS_INDENT : differ(`<${type}>`, content, other)
  })
  if (!ours.template || !theirs.template) return merge(findings)
  let [ourTemplate, theirTemplate] = [ours.template, theirs.template]
  if (reasons.length > 0) {
    findings.push(onPurpose(...reasons))
    // A correction is the reason for its own place only, so the rest is compared too.
    const html = withoutCorrections(corrections)
    if (html === undefined) return merge(findings)
    ;[ourTemplate, theirTemplate] = [ourTemplate, theirTemplate].map((template) => ({ ...template, html }))
  }
  for (const mode of modes) {
    const comparison = { ours: ourTemplate, theirs: theirTemplate, mode, version, isEs5: Boolean(sides.ours.compiler) }
    const found = compareTemplates(comparison)
    if (found.difference && isKeptIndent(ourTemplate.html, theirTemplate.html, version)) {
      const deindented = { ...theirTemplate, html: ourTemplate.html }
      findings.push(KEEPS_INDENT, compareTemplates({ ...comparison, theirs: deindented }))
    } else findings.push(found)
  }
  return merge(findings)
}

module.exports = { compareComponent }
