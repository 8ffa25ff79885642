const compilerOptions = require('./compiler-options.json')

module.exports = {
  telemetry: false,
  head: { title: 'Corner shop', link: [{ rel: 'icon', href: 'data:,' }] },
  components: ['~/src/components'],
  build: { loaders: { vue: { compilerOptions } } },
}
