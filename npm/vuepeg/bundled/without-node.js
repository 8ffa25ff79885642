// In place of what the package uses of Node's modules, and of its own files that look at the disk.
module.exports = {
  // fs. With no file to find, `path` is never called.
  existsSync: () => false,
  // util
  debuglog: () => () => {},
  inspect(/** @type {unknown} */ value) {
    if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
    if (Object(value) !== value) return String(value)
    return Array.isArray(value) ? `an array of ${value.length}` : `a value of type ${typeof value}`
  },
  // vm
  compileFunction: (/** @type {string} */ body) => new Function(body),
  // ../api/preprocess.js: no language is known.
  preprocess: () => undefined,
  // ../stand-ins/vues-in-reach.js
  isOnlyTransitive: () => false,
  otherCandidates: () => [],
  searchKeyOf: () => '',
  vuesInReach: () => [],
}
