// In place of what the package uses of Node's modules, and of its own files that look at the disk.
module.exports = {
  // fs. With no file to find, `path` is never called.
  existsSync: () => false,
  // util
  debuglog: () => () => {},
  inspect(/** @type {unknown} */ value) {
    if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
    return Object(value) === value ? `this ${Array.isArray(value) ? 'array' : typeof value}` : String(value)
  },
  // vm
  compileFunction: (/** @type {string} */ body) => new Function(body),
  // ../preprocess.js: no language is known.
  preprocess: () => undefined,
  // ../stand-ins/vues-in-reach.js
  vuesInReach: () => [],
}
