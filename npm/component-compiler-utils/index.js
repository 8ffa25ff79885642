// Stands in for @vue/component-compiler-utils. That package needs postcss 7, which has advisories, so what is not a
// template goes to @vue/compiler-sfc, with the older package's defaults and its way of scoping styles.
const standIn = require('vuepeg/internal/stand-ins')
const { loweringFor } = require('./es5.js')

standIn.expectFresh(require('./package.json'), __dirname)

/** @type {() => any} Slow to load, and a loader's worker may only compile templates. */
const upstream = () => require('upstream-compiler-sfc')

// Upstream's functional templates find their own `_c`, as for 2.7.3.
/** @type {Parameters<typeof standIn.compileTemplate>[1]} */
const SEARCH = { folder: __dirname, line: '2.', newest: '2.7.3', needsVue2: true }

/** @type {typeof import('./index').compileTemplate} Babel never sees this code, so it is lowered here. */
exports.compileTemplate = (given) => {
  const options = standIn.copyTemplateOptions(/** @type {any} */ (given))
  return standIn.compileTemplate(options, SEARCH, loweringFor(options.transpileOptions))
}

/** @type {typeof import('./index').parse} Splits the file with the given `compiler`, and adds source maps. */
exports.parse = ({ source, filename = '', compiler, compilerParseOptions = { pad: 'line' }, sourceRoot, needMap }) => {
  // The file's name tells the stand-in which of a workspace's Vues it is splitting for.
  const { pad, deindent, outputSourceRange } = compilerParseOptions
  const parseOptions = { ...compilerParseOptions, pad, deindent, outputSourceRange, filename }
  const options = { source, filename, compiler, compilerParseOptions: parseOptions, sourceRoot, needMap }
  return standIn.afterSplit(upstream().parse(options), source, filename)
}

/** @type {import('postcss').Plugin} Hides `v-bind(` from upstream, which would rewrite it even inside a string. */
const KEEP_V_BIND = {
  postcssPlugin: 'vuepeg-keep-v-bind',
  Once: (root) => void root.replaceValues(/v-bind/g, { fast: 'v-bind' }, 'v-\0bind'),
  OnceExit: (root) => void root.replaceValues(/v-\0bind/g, { fast: 'v-\0bind' }, 'v-bind'),
}

/** @param {import('./index').StyleCompileOptions} options */
function forUpstream(options) {
  const { source, filename, id, map, trim, postcssOptions, preprocessLang, preprocessOptions, scoped = true } = options
  const postcssPlugins = [...(options.postcssPlugins || []), KEEP_V_BIND]
  if (scoped) postcssPlugins.push(require('./scoped-styles.js').scopeStyles(id))
  const unchanged = { source, filename, map, trim, postcssOptions, preprocessLang, preprocessOptions }
  // vue-jest gives no `id`.
  return { ...unchanged, id: id ?? '', scoped: false, postcssPlugins }
}

/** @type {typeof import('./index').compileStyle} */
exports.compileStyle = (options) => standIn.withoutBom(upstream().compileStyle(forUpstream(options)))

/** @type {typeof import('./index').compileStyleAsync} */
exports.compileStyleAsync = (options) => upstream().compileStyleAsync(forUpstream(options)).then(standIn.withoutBom)
