// Bundles the runtime as CommonJS and as an ES module. Both are committed, so that installing needs no bundler.
const fs = require('fs')
const path = require('path')
const esbuild = require('esbuild')

const RUNTIME = path.join(__dirname, '../npm/vuepeg/runtime')

/** @type {Record<string, { format: esbuild.Format, entry: string }>} */
const OUTPUTS = {
  'index.js': { format: 'cjs', entry: `import runtime from './index.mjs'; module.exports = runtime` },
  'index.mjs': { format: 'esm', entry: `export { default } from './index.mjs'` },
}

/** These get short names. Vue and the browser have none of them, on the objects that the runtime touches. */
const OWN_FIELDS = `shape values kinds parts nested build makeConstants constants isOwn resets isProperty expected
  facts hasLiterals owner tracker watcher isRender reason skip reached takeBack finish plannedIn outer inner isFollowed
  allWatchers lastWatcher routine survey plan woken fields misses bodyStyle directiveCalls skipped literals leaves
  hasRead`

/**
 * @param {string} name one of `OUTPUTS`
 * @param {esbuild.Plugin[]} [plugins]
 */
async function bundle(name, plugins = []) {
  const { format, entry } = OUTPUTS[name]
  const { outputFiles } = await esbuild.build({
    stdin: { contents: entry, resolveDir: path.join(RUNTIME, 'src') },
    banner: { js: '// Generated from src/ by `npm run build:runtime`.' },
    bundle: true,
    minify: true,
    mangleProps: new RegExp(`^(${OWN_FIELDS.split(/\s+/).join('|')})$`),
    target: 'es5',
    write: false,
    logLevel: 'error',
    format,
    plugins,
  })
  return outputFiles[0].text
}

if (require.main === module) {
  for (const name in OUTPUTS) bundle(name).then((code) => fs.writeFileSync(path.join(RUNTIME, name), code))
}

module.exports = { bundle, OUTPUTS }
