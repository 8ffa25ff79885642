// What tells one vuepeg from another. The version alone does not: each commit that is packed has the same one.

/** From the package's root. Every build writes it. */
const SOURCES_HASH = 'npm/vuepeg/sources-hash.json'

/** @type {(readJson: (file: string) => any) => string} `readJson` reads a file of some vuepeg package. */
const identityOf = (readJson) => `${readJson('package.json').version}+${readJson(SOURCES_HASH)}`

const ownIdentity = () => identityOf((file) => require(`../../../${file}`))

module.exports = { SOURCES_HASH, identityOf, ownIdentity }
