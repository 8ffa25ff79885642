// Tells which of a build's files have changed since the last time, by looking at them. The bundlers' own events can't
// tell: webpack 5 abandons a compilation in which an import comes or goes, and has no event for a module that leaves.
const fs = require('fs')

/** @type {(file: string) => string | undefined} */
function stampOf(file) {
  try {
    const { mtimeMs, ctimeMs, size } = fs.statSync(file)
    return `${mtimeMs} ${ctimeMs} ${size}`
  } catch {
    return undefined
  }
}

/** @type {() => (files: string[]) => string[]} A file that has joined the build or left it counts as changed too. */
function changeTracker() {
  let stamps = new Map()
  return (files) => {
    const before = stamps
    stamps = new Map(files.map((file) => [file, stampOf(file)]))
    return [...new Set([...before.keys(), ...files])].filter((file) => before.get(file) !== stamps.get(file))
  }
}

module.exports = { changeTracker }
