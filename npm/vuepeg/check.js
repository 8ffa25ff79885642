const addon = require('./addon.js')
const { encodeOptions, expectString, runIfHooked } = require('./arguments.js')

/** @type {typeof import('./api').check} */
function check(source, options) {
  expectString(source, 'source')
  const ssr = Boolean(options?.ssr)
  const encodedOptions = encodeOptions(options)
  const filename = expectString(options?.filename ?? '', 'options.filename')
  const find = () => addon.check(source, encodedOptions, ssr, filename.toLowerCase().endsWith('.vue'))
  return JSON.parse(runIfHooked(options, ssr, find)?.made ?? find())
}

module.exports = { check }
