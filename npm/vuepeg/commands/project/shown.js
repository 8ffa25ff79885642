const path = require('path')

/** @type {(file: string) => string} A path as the user would type it. */
const shown = (file) => path.relative('', file) || '.'

module.exports = { shown }
