const addon = require('./addon.js')
const { encodeOptions, expectString, runIfHooked } = require('./arguments.js')

/** @type {typeof import('./api').check} */
function check(source, options) {
  expectString(source, 'source')
  const encodedOptions = encodeOptions(options, false)
  const filename = expectString(options?.filename ?? '', 'options.filename')
  const find = () => addon.check(source, encodedOptions, filename.toLowerCase().endsWith('.vue'))
  return JSON.parse(runIfHooked(options, false, find)?.made ?? find())
}

module.exports = { check }
