// Builds the playground from the checkout into playground/dist, which any static host can serve.
//
//   npm run playground [-- PORT]     builds it, and serves it on this machine
//   npm run playground -- --build    only builds it
const fs = require('node:fs')
const path = require('node:path')
const { buildWasm, WASM } = require('../scripts/build/wasm.js')

const DIST = path.join(__dirname, 'dist')

/** @param {string} outdir It takes the WebAssembly module as it was last built. */
async function buildPage(outdir) {
  await require('esbuild').build({
    entryPoints: ['main.js', 'style.css'].map((name) => path.join(__dirname, 'src', name)),
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    // The page has no hooks, and this would bring a second copy of the module.
    external: ['*/session.js'],
    logLevel: 'warning',
    plugins: [require('../scripts/build/bundle.js').withoutNode],
  })
  fs.copyFileSync(path.join(__dirname, 'index.html'), path.join(outdir, 'index.html'))
  fs.copyFileSync(WASM, path.join(outdir, 'vuepeg.wasm'))
}

/** @param {string | undefined} argument */
async function main(argument) {
  if (argument && !/^(--build|\d+)$/.test(argument)) throw new Error(`Give a port or --build, not "${argument}".`)
  buildWasm()
  await buildPage(DIST)
  if (argument === '--build') return
  const server = await require('esbuild').context({})
  const { port } = await server.serve({ servedir: DIST, host: '127.0.0.1', port: Number(argument) || undefined })
  console.log(`The playground is at http://127.0.0.1:${port}/`)
}

if (require.main === module) {
  main(process.argv[2]).catch((error) => {
    console.error(error.message)
    process.exit(1)
  })
}

module.exports = { buildPage }
