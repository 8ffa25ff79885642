const compilerOptions = require('./compiler-options.json')

module.exports = {
  testEnvironment: 'jsdom',
  transform: { '\\.vue$': './vue-transform.js', '\\.js$': 'babel-jest' },
  collectCoverageFrom: ['src/**/*.vue'],
  globals: { 'vue-jest': { templateCompiler: { compilerOptions } } },
}
