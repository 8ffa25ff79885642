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

class Changes {
  constructor() {
    /** @type {Map<string, string | undefined>} */
    this.stamps = new Map()
  }

  /** @type {(files: Iterable<string>) => string[]} A file that has joined the build or left it counts too. */
  among(files) {
    const before = this.stamps
    this.stamps = new Map(Array.from(files, (file) => [file, stampOf(file)]))
    const all = new Set([...before.keys(), ...this.stamps.keys()])
    return [...all].filter((file) => before.get(file) !== this.stamps.get(file))
  }
}

module.exports = { Changes }
