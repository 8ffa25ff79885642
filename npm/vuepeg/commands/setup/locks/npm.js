// package-lock.json. A key is a package's place, such as `node_modules/a/node_modules/b`.
const { createHash } = require('crypto')
const { COMPILER, SFC, UTILS, isStandIn } = require('../../../workspace/compilers.js')
const { indentOf, withLineEndingsOf } = require('../edit-text.js')

/** @typedef {import('./index').Entries} Entries */

/** @type {(text: string) => { packages?: Record<string, any> }} */
const parse = (text) => JSON.parse(text.replace(/^\uFEFF/, ''))

/** @type {(place: string) => string} The name that it is required by. */
const nameAt = (place) => place.replace(/^.*node_modules\//, '')

/** @type {(place: string) => string} The package that it is nested in. The project's root is ''. */
const parentOf = (place) => place.slice(0, Math.max(0, place.lastIndexOf('/node_modules/')))

/** @type {(entries: Entries, isUnwanted: (place: string) => boolean) => Entries} What is nested in one goes too. */
function without(entries, isUnwanted) {
  /** @type {(place: string) => boolean} */
  const goes = (place) => place !== '' && (isUnwanted(place) || goes(parentOf(place)))
  return new Map([...entries].filter(([place]) => !goes(place)))
}

/** @type {import('./index').Format} */
const NPM = {
  read(text) {
    const packages = Object.entries(parse(text).packages ?? {})
    return new Map(
      packages.map(([place, data]) => [place, { name: data.name ?? nameAt(place), version: data.version, data }]),
    )
  },
  write(text, entries) {
    const rooted = without(entries, (place) => !entries.has(place))
    const packages = Object.fromEntries([...rooted].map(([place, { data }]) => [place, data]))
    const lock = { ...parse(text), packages }
    return withLineEndingsOf(text, `${JSON.stringify(lock, null, indentOf(text))}\n`)
  },
  // npm would keep one, since its version suits. Likewise it takes any tarball of vuepeg's version for the same.
  withoutStandIns: (entries) =>
    without(entries, (place) => {
      const { name, data } = /** @type {import('./index').Entry} */ (entries.get(place) ?? {})
      return isStandIn({ name }) || (name === 'vuepeg' && /^file:.*\.tgz$/.test(data.resolved))
    }),
  withRanges: (entries) => entries,
}

/** @type {(standIn: import('../tarballs').StandIn) => import('./index').Entry} As npm would write it. */
function entryOf({ manifest, spec, bytes }) {
  const { name, version, license, dependencies, engines, peerDependencies } = manifest
  const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`
  const data = { name, version, resolved: spec, integrity, license, dependencies, engines, peerDependencies }
  return { name, version, data }
}

/** @type {(entries: Entries) => string[]} A place inside each Vue 2.7, which leaves the name free for Vue 3's. */
const placesForSfc = (entries) =>
  [...entries]
    .filter(([place, { version }]) => nameAt(place) === 'vue' && version?.startsWith('2.7.'))
    .map(([place]) => `${place}/node_modules/${SFC}`)

/** @type {(place: string) => boolean} Not inside one of a workspace's packages: see ../npm-workspaces.js. */
const isOverridden = (place) => place.startsWith('node_modules/')

/**
 * npm looks for an override's `file:` in the wrong folder if the package that needs it is locked already. So the
 * stand-ins are entered here.
 * @type {(entries: Entries, standIns: import('../tarballs').StandIns) => Entries}
 */
function withStandIns(entries, standIns) {
  const places = placesForSfc(entries)
  if ([...entries.keys()].some((place) => nameAt(place) === UTILS)) places.push(`node_modules/${UTILS}`)
  const placed = without(entries, (place) => places.includes(place) || [UTILS, COMPILER].includes(nameAt(place)))
  for (const place of places.filter(isOverridden)) placed.set(place, entryOf(standIns[nameAt(place)]))
  return placed
}

/** @type {(entries: Entries) => boolean} `npm update` and `npm dedupe` move it out of Vue. */
const isSfcHoisted = (entries) => placesForSfc(entries).some((place) => isOverridden(place) && !entries.has(place))

module.exports = { NPM, isSfcHoisted, withStandIns }
