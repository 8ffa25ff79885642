const compilerOptions = require('./compiler-options.json')

module.exports = {
  chainWebpack(config) {
    config.module
      .rule('vue')
      .use('vue-loader')
      .tap((options) => ({ ...options, compilerOptions: { ...options.compilerOptions, ...compilerOptions } }))
  },
}
