// Compares the versions of packages. A beta counts as its line: vue-loader 16.0.0-beta.1 is in `>=16`.
const satisfies = require('semver/functions/satisfies')

/** @type {(version: string, range: string) => boolean} */
const isInRange = (version, range) => satisfies(version, range, { includePrerelease: true })

/** @type {(version: string, least: string) => boolean} */
const isAtLeast = (version, least) => isInRange(version, `>=${least}`)

module.exports = { isAtLeast, isInRange }
