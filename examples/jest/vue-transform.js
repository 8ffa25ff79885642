// @vue/vue2-jest gives its source map as a string, which istanbul-lib-instrument 5.2.1 mangles. Coverage is then
// reported at the lines of the generated code, with any template compiler.
const vueJest = require('@vue/vue2-jest')

module.exports = {
  ...vueJest,
  process(...file) {
    const { code, map } = vueJest.process(...file)
    return { code, map: JSON.parse(map) }
  },
}
