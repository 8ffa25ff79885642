// The state in the address, after the `#`, where no server sees it.

/** @typedef {import('./types').State} State */

/** @type {(state: State, defaults: State) => string} Only what differs is written. */
export function addressOf(state, defaults) {
  const changed = Object.entries(state).filter(([name, value]) => name === 'source' || value !== defaults[name])
  return `#${new URLSearchParams(changed)}`
}

/**
 * @param {string} hash
 * @param {State} defaults
 * @param {Record<string, string[]>} choices Any other value for one of these names is passed over.
 * @returns {State}
 */
export function stateAt(hash, defaults, choices) {
  const given = [...new URLSearchParams(hash.slice(1))].filter(([name]) => Object.hasOwn(defaults, name))
  const known = given.filter(([name, value]) => choices[name]?.includes(value) ?? true)
  return { ...defaults, ...Object.fromEntries(known) }
}
