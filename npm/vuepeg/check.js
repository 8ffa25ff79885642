const rust = require('./bindings.js')
const { expectString } = require('./arguments.js')
const { copyOptions, encodeOptions, runIfHooked } = require('./compiler-options.js')

/** @type {typeof import('./api').check} */
function check(source, given) {
  expectString(source, 'source')
  const options = copyOptions(given)
  const ssr = Boolean(given?.ssr)
  const encodedOptions = encodeOptions(options)
  const filename = expectString(given?.filename || '', 'options.filename')
  const find = () => rust.check(source, encodedOptions, ssr, filename.toLowerCase().endsWith('.vue'))
  return runIfHooked(options, ssr, find)?.made ?? find()
}

module.exports = { check }
