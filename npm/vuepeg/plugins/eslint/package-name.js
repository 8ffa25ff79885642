// An `.eslintrc` can name no plugin but a package called `eslint-plugin-…`, and has no way to take an object.
// So that nobody needs a second package, Node is taught that one name.
const Module = /** @type {any} */ (require('module'))

const NAME = 'eslint-plugin-vuepeg'
let isRegistered = false

/** @param {string} file What the name is to lead to. */
function registerPackageName(file) {
  if (isRegistered) return
  isRegistered = true
  const resolve = Module._resolveFilename
  Module._resolveFilename = function (/** @type {string} */ request, /** @type {unknown[]} */ ...rest) {
    return request === NAME ? file : resolve.call(this, request, ...rest)
  }
}

module.exports = { registerPackageName }
