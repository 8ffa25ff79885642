// What kind of source map a build makes.

/** @type {(compiler: any) => string} It may be a list, with an entry for each kind of file. */
const devtoolOf = ({ options }) => JSON.stringify(options.devtool) ?? ''

/** @type {(compiler: any) => any[]} The options of the plugins that a project may use in place of `devtool`. */
const mapPlugins = ({ options: { plugins = [] } }) =>
  plugins
    .filter((/** @type {any} */ it) => /SourceMapDevToolPlugin/.test(`${it?.name} ${it?.constructor?.name}`))
    // Rspack's own plugins keep their arguments, and webpack's their options.
    .map((/** @type {any} */ it) => it._args?.[0] ?? it.options ?? {})

/** @type {(compiler: any) => boolean} Whether the loaders' maps count. With `cheap` alone they don't. */
const makesMaps = (compiler) =>
  /(?<!cheap-(nosources-)?)source-map/.test(devtoolOf(compiler)) ||
  mapPlugins(compiler).some(({ module }) => module !== false)

/** @type {(compiler: any) => boolean} Whether the bundle's map will know lines, and no columns. */
const mapsOnlyLines = (compiler) =>
  devtoolOf(compiler).includes('cheap') || mapPlugins(compiler).some(({ columns }) => columns === false)

module.exports = { devtoolOf, makesMaps, mapsOnlyLines }
