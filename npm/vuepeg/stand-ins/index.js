// What the three stand-ins share. Not public: they depend on this exact version of vuepeg.
const { copyTemplateOptions } = require('../api/template-options.js')
const { compileTemplate, failed, followed, generateCodeFrame } = require('./compile-template.js')
const { expectFresh } = require('./freshness.js')
const { markLanguage } = require('./language.js')
const { expectAllBlocks } = require('./lost-blocks.js')
const { needsOtherImports, withUsedImports } = require('./setup-imports.js')
const { noteSplit } = require('./splits.js')
const { parseComponent, templateCompiler } = require('./template-compiler.js')

/** @type {(descriptor: any, source: string, filename?: string) => any} Finishes what upstream's `parse` gives. */
function afterSplit(descriptor, source, filename) {
  expectAllBlocks(descriptor, source, filename)
  if (filename) noteSplit(descriptor, source, filename)
  markLanguage(descriptor)
  descriptor.shouldForceReload = (/** @type {any} */ imports) => needsOtherImports(descriptor, imports)
  return descriptor
}

/**
 * Compressed Sass starts with a byte order mark if it has text outside ASCII. Older versions of postcss drop it. Newer
 * ones keep it, and in a bundle it then spoils the selector that follows.
 * @type {<Style extends { code: string }>(style: Style) => Style}
 */
const withoutBom = (style) => ({ ...style, code: style.code.replace(/^\uFEFF/, '') })

module.exports = {
  afterSplit,
  compileTemplate,
  copyTemplateOptions,
  expectFresh,
  failed,
  followed,
  generateCodeFrame,
  parseComponent,
  templateCompiler,
  withUsedImports,
  withoutBom,
}
