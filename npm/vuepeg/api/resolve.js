/** @type {(name: string, folders: string[]) => string | undefined} The file that a `require` in those would load. */
function resolveFrom(name, folders) {
  try {
    return require.resolve(name, { paths: folders })
  } catch {
    return undefined
  }
}

module.exports = { resolveFrom }
