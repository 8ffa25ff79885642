// Builds the engines from source, in a checkout or in an installed package.
//
//   node build.js [PROFILE]      the addon, in this cargo profile: by default $VUEPEG_PROFILE, or else `release`
//   node build.js --if-missing   the same, unless there is one that loads
//   node build.js --portable     an addon to give to others: on Linux, it loads on glibc 2.17
//   node build.js --wasm         the WebAssembly module, and the file for bundlers. With --portable, both
const { buildAddon, hasUsableAddon } = require('../../scripts/build/addon.js')

const FLAGS = ['--if-missing', '--portable', '--wasm']

/** @param {string[]} args */
async function main(args) {
  const [ifMissing, portable, wasm] = FLAGS.map((flag) => args.includes(flag))
  const profile = args.find((arg) => !FLAGS.includes(arg)) ?? (process.env.VUEPEG_PROFILE || 'release')
  // Before version 11, `npm pack --ignore-scripts` runs the script `prepare` all the same.
  if (ifMissing && process.env.npm_config_ignore_scripts === 'true') return
  require('../../scripts/build/sources-hash.js').writeSourcesHash()
  require('../../scripts/build/shims.js').writeShims()
  if ((portable || !wasm) && !(ifMissing && hasUsableAddon())) buildAddon(profile, { portable })
  if (wasm) {
    require('../../scripts/build/wasm.js').buildWasm()
    await require('../../scripts/build/bundle.js').buildBundle()
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(`vuepeg: ${error.message}`)
  process.exitCode = 1
})
