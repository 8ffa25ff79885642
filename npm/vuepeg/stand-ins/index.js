// What the three stand-ins share. Not public: they depend on this exact version of vuepeg.
const { copyTemplateOptions } = require('../template-options.js')
const { compileTemplate, failed, followed, generateCodeFrame } = require('./compile-template.js')
const { expectAllBlocks } = require('./lost-blocks.js')
const { parseComponent, templateCompiler } = require('./template-compiler.js')

/**
 * Compressed Sass starts with a byte order mark if it has text outside ASCII. Older versions of postcss drop it. Newer
 * ones keep it, and in a bundle it then spoils the selector that follows.
 * @type {<Style extends { code: string }>(style: Style) => Style}
 */
const withoutBom = (style) => ({ ...style, code: style.code.replace(/^\uFEFF/, '') })

module.exports = {
  compileTemplate,
  copyTemplateOptions,
  expectAllBlocks,
  failed,
  followed,
  generateCodeFrame,
  parseComponent,
  templateCompiler,
  withoutBom,
}
