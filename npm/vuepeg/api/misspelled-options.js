// Tools pass options of their own, and hooks read theirs, so an unknown option is no error. But a near miss of one of
// vuepeg's own would leave a feature off without a word. Vue's options are not judged: its compiler ignores their
// misspellings, and a project that has one must still build.

/** One edit is forgiven for so many letters of the option's name. */
const LETTERS_PER_EDIT = 6

/** @type {(name: string) => string} */
const bareLetters = (name) => name.toLowerCase().replace(/[-_]/g, '')

/** @type {(a: string, b: string, edits: number) => boolean} An edit adds, drops or changes a letter, or swaps two. */
function isWithin(a, b, edits) {
  if (a === b) return true
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false
  const [restOfA, restOfB] = [a.slice(1), b.slice(1)]
  if (a[0] === b[0]) return isWithin(restOfA, restOfB, edits)
  const swapped = restOfA.slice(0, 1) + a.slice(0, 1) + a.slice(2)
  const edited = [[restOfA, b], [a, restOfB], [restOfA, restOfB], [swapped, b]]
  return edited.some(([left, right]) => isWithin(left, right, edits - 1))
}

/**
 * @param {string[]} ownNames
 * @returns {(key: string, owner: string) => void} Throws for a near miss. Each key is judged only once.
 */
function spellingCheck(ownNames) {
  const accepted = new Set(ownNames)
  return (key, owner) => {
    if (accepted.has(key)) return
    const isMeant = (/** @type {string} */ name) =>
      isWithin(bareLetters(key), bareLetters(name), Math.floor(name.length / LETTERS_PER_EDIT))
    const meant = ownNames.find(isMeant)
    if (meant) throw new TypeError(`vuepeg: there is no option \`${owner}.${key}\`. Did you mean \`${meant}\`?`)
    accepted.add(key)
  }
}

module.exports = { spellingCheck }
