// How a project's tools compile its templates, and what vuepeg corrects in them.
const fs = require('fs')
const { createRequire } = require('module')
const path = require('path')
const rust = require('../../engine/bindings.js')
const { parseComponent } = require('../../api/parse-component.js')
const { preprocess } = require('../../api/preprocess.js')
const { targetOf } = require('../../stand-ins/installed-vue.js')
const { isTypeScript } = require('../../stand-ins/splits.js')
const { readSource } = require('../../workspace/files.js')
const { hasPackage } = require('./tools.js')

/** @typedef {{ name: string, whitespace?: string, optimizeSSR?: boolean }} Mode */
/** @typedef {import('../../api/types').Diagnostic} Diagnostic */

const CONDENSING = ['@vitejs/plugin-vue2', '@pedrolamas/plugin-vue2', 'vite-plugin-vue2', '@rsbuild/plugin-vue2']

/** @type {(app: import('./tools').App) => Mode[]} How the project's tools compile, unless told otherwise. */
function modesOf(app) {
  const condenses = hasPackage(app, '@vue/cli-service', '4') || CONDENSING.some((plugin) => hasPackage(app, plugin))
  const whitespace = condenses ? 'condense' : undefined
  const onServer = { name: 'server code', whitespace, optimizeSSR: true }
  return [{ name: 'code', whitespace }, ...(hasPackage(app, 'vue-server-renderer') ? [onServer] : [])]
}

/** @type {(block: any, file: string) => string} Throws if the template's file or its preprocessor is missing. */
function htmlOf({ src, lang, content }, file) {
  const own = src && path.resolve(path.dirname(file), src)
  const named = own && (fs.existsSync(own) ? own : createRequire(file).resolve(src))
  const text = named ? readSource(named) : content
  if (!lang || lang.toLowerCase() === 'html') return text
  const html = preprocess(text, lang, named || file, undefined)
  if (html === undefined) throw new Error(`No preprocessor for "${lang}" is known.`)
  return html
}

class Corrections {
  /**
   * Throws if the component can't be read, or its template can't be made into HTML.
   * @param {string} file
   * @param {Mode[]} modes
   * @param {string} version Vue's.
   */
  constructor(file, modes, version) {
    const source = readSource(file)
    const descriptor = parseComponent(source)
    const { template } = descriptor
    this.html = template ? htmlOf(template, file) : ''
    const isInFile = template && this.html === template.content
    /** How many lines of the file lie before the template's first, if the template is there as it is compiled. */
    this.linesBefore = isInFile ? source.slice(0, template.start).split('\n').length - 1 : undefined
    this.modes = modes
    this.target = targetOf(version)
    const functional = Boolean(template?.attrs.functional)
    this.module = JSON.stringify({ functional, typescript: isTypeScript(descriptor) })
  }

  /** @type {(html: string) => Diagnostic[]} The corrections in `html`, in any of the modes. */
  in(html) {
    return this.modes.flatMap(({ whitespace, optimizeSSR = false }) =>
      rust.corrections(html, JSON.stringify({ whitespace, target: this.target }), optimizeSSR, this.module),
    )
  }

  /** @returns {string[]} A sentence for each. */
  described() {
    const { linesBefore } = this
    const describe = (/** @type {Diagnostic} */ { line, msg, code }) =>
      `${linesBefore === undefined ? '' : `Line ${linesBefore + line}: `}${msg} [${code}]`
    return [...new Set(this.in(this.html).map(describe))]
  }
}

module.exports = { Corrections, htmlOf, modesOf }
