// Compiles a component with the calls that vue-loader makes.
const { htmlOf } = require('../project/templates.js')

/** @typedef {import('./sides').Side} Side */
/** @typedef {import('../project/templates').Mode} Mode */
/** @typedef {{ html: string, compile: (html: string, mode: Mode) => Compiled }} Template */
/** @typedef {{ code?: string, errors: string[] }} Compiled There is no code if there are errors. */

/** What Babel and Bublé throw for code that they can't read or lower. Any other exception is a crash. */
const ABOUT_THE_CODE = ['SyntaxError', 'CompileError']

/** @type {(side: Side, descriptor: any) => unknown} */
function bindingsOf({ utils }, descriptor) {
  if (!utils.compileScript || !(descriptor.script || descriptor.scriptSetup)) return undefined
  try {
    return utils.compileScript(descriptor, { id: 'verify', sourceMap: false }).bindings
  } catch {
    // The script is Vue's to compile on both sides. It may be in a language that needs the project's plugins.
    return undefined
  }
}

/**
 * @param {Side} side
 * @param {string} filename
 * @param {string} source
 * @returns {{ blocks: { type: string, content: string }[], template?: Template }}
 */
function loadComponent(side, filename, source) {
  const { utils, compiler, target } = side
  const descriptor = utils.parse({ source, filename, compiler, needMap: false, sourceMap: false })
  const { template, script, scriptSetup, styles, customBlocks } = descriptor
  const others = [script, scriptSetup, ...styles, ...customBlocks].filter(Boolean)
  const blocks = others.map(({ type, content }) => ({ type, content }))
  if (!template) return { blocks }

  const options = {
    filename,
    compiler,
    bindings: bindingsOf(side, descriptor),
    isFunctional: Boolean(template.attrs.functional),
    isProduction: true,
    prettify: false,
    transformAssetUrls: true,
  }
  const scopeId = styles.some((/** @type {any} */ { scoped }) => scoped) ? 'data-v-verify' : undefined
  /** @type {Template['compile']} */
  function compile(html, { whitespace, optimizeSSR }) {
    try {
      const compilerOptions = { scopeId, target, whitespace, comments: template.attrs.comments }
      const { code, errors } = utils.compileTemplate({ ...options, source: html, compilerOptions, optimizeSSR })
      return errors.length > 0 ? { errors: errors.map(String) } : { code, errors }
    } catch (error) {
      if (ABOUT_THE_CODE.includes(error.name)) return { errors: [error.message] }
      throw new Error(`${side.name} crashed: ${error.message}`)
    }
  }
  return { blocks, template: { html: htmlOf(template, filename), compile } }
}

module.exports = { loadComponent }
