const addon = require('./addon')
const { encodeOptions, expectString } = require('./arguments')

/** @type {typeof import('./api').check} */
function check(source, options) {
  expectString(source, 'source')
  const encodedOptions = encodeOptions(options, false)
  const filename = expectString(options?.filename ?? '', 'options.filename')
  return JSON.parse(addon.check(source, encodedOptions, filename.toLowerCase().endsWith('.vue')))
}

module.exports = { check }
