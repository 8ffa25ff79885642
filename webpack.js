// `vuepeg/webpack`, for Nuxt before 2.15. Its configuration gets a `require` that reads no `exports` in package.json
// and can't parse `?.`, so Node's own takes over here.
module.exports = require('module').createRequire(__filename)('./npm/vuepeg/plugins/webpack/index.js')
