// `vuepeg`, for bundlers. The other files here are put into the bundle by scripts/build/bundle.js.
// @ts-ignore It is there only after a build.
module.exports = require('../wasm/bundle.js').vuepeg
