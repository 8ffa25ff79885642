// Stands in for @vue/compiler-sfc 2.7. Templates go to vuepeg; scripts and styles go to the upstream package.
const upstream = require('upstream-compiler-sfc')
const standIn = require('vuepeg/internal/stand-ins')

standIn.expectFresh(require('./package.json'), __dirname)

/** @type {typeof import('vuepeg').compileTemplate} */
exports.compileTemplate = (options) =>
  standIn.compileTemplate(standIn.copyTemplateOptions(options), { folder: __dirname, line: '2.7.' })

exports.generateCodeFrame = standIn.generateCodeFrame

/** @type {typeof import('vuepeg').parseComponent} */
exports.parseComponent = (source, options) => standIn.parseComponent(source, options)

/** @type {typeof upstream.parse} vuepeg splits the file. Upstream adds what `compileScript` and `compileStyle` need. */
exports.parse = (given) => {
  if (typeof given === 'string') {
    throw new TypeError("vuepeg: a tool asks for Vue 3's compiler, and was given Vue 2's. Run `npx vuepeg setup`.")
  }
  const { source, filename, compiler, compilerParseOptions, sourceRoot, needMap, sourceMap } = given
  const splitter = compiler || /** @type {any} */ ({ parseComponent: exports.parseComponent })
  const options = { source, filename, compiler: splitter, compilerParseOptions, sourceRoot, needMap, sourceMap }
  return standIn.afterSplit(upstream.parse(options), source, filename)
}

/** @type {typeof upstream.compileStyle} */
exports.compileStyle = (options) => standIn.withoutBom(upstream.compileStyle(options))

/** @type {typeof upstream.compileStyleAsync} */
exports.compileStyleAsync = (options) => upstream.compileStyleAsync(options).then(standIn.withoutBom)

/** @type {typeof upstream.compileScript} */
exports.compileScript = (descriptor, options) =>
  standIn.withUsedImports(descriptor, (forUpstream) => upstream.compileScript(forUpstream, options))

exports.rewriteDefault = upstream.rewriteDefault
