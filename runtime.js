// `vuepeg/runtime`, for tools that don't read `exports` in package.json: webpack 4, and jest before 28.
module.exports = require('./npm/vuepeg/runtime/index.js')
