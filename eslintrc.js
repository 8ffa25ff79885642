// For `extends` in an `.eslintrc`, which takes a file: "./node_modules/vuepeg/eslintrc.js".
module.exports = require('./npm/vuepeg/plugins/eslint/index.js').configs.recommended
