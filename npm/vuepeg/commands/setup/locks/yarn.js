// yarn.lock. A key is one name and range, such as `he@^1.1.0`, or `he@npm:^1.1.0` from Yarn 2 on.
const lockfile = require('@yarnpkg/lockfile')
const semver = require('semver')
const yaml = require('yaml')
const { asksForStandIn } = require('../../../workspace/compilers.js')
const { withLineEndingsOf } = require('../edit-text.js')

/** @typedef {import('./index').Entries} Entries */

/** @type {(key: string, data: any) => [string, import('./index').Entry]} */
const entryAt = (key, data) => [key, { name: key.replace(/(?!^)@.*/, ''), version: data.version, data }]

/** @type {(entries: Entries) => [string[], any][]} The keys that share each entry. */
function grouped(entries) {
  /** @type {Map<string, [string[], any]>} */
  const groups = new Map()
  for (const [key, { data }] of entries) {
    const id = JSON.stringify(data)
    groups.set(id, [[...(groups.get(id)?.[0] ?? []), key], data])
  }
  return [...groups.values()]
}

/** @type {(entries: Entries) => Entries} Yarn 1 files a stand-in under the ranges of Vue's package too. */
const withoutStandIns = (entries) =>
  new Map([...entries].filter(([, { data }]) => !asksForStandIn(data.resolved ?? data.resolution)))

/** @type {import('./index').Format['withRanges']} Yarn resolves a range anew unless it has that very range. */
function withRanges(entries, name, declarations) {
  const locked = [...entries.values()].filter((entry) => entry.name === name)
  const protocol = entries.has('__metadata') ? 'npm:' : ''
  const asked = [...entries.values()].flatMap(({ data }) => data.dependencies?.[name] ?? [])
  const filed = new Map(entries)
  for (const range of [...declarations.map(({ spec }) => spec), ...asked].map((it) => it.replace(/^npm:/, ''))) {
    const entry = locked.find(({ version = '' }) => semver.satisfies(version, range))
    if (entry) filed.set(`${name}@${protocol}${range}`, entry)
  }
  return filed
}

/** @type {import('./index').Format} */
const YARN_1 = {
  read: (text) => new Map(Object.entries(lockfile.parse(text).object).map(([key, data]) => entryAt(key, data))),
  write(text, entries) {
    const byKey = grouped(entries).flatMap(([keys, data]) => keys.map((key) => [key, data]))
    return withLineEndingsOf(text, lockfile.stringify(Object.fromEntries(byKey)))
  },
  withoutStandIns,
  withRanges,
}

/** @type {import('./index').Format} */
const YARN_2 = {
  read(text) {
    const groups = Object.entries(yaml.parse(text, { schema: 'failsafe', uniqueKeys: false }) ?? {})
    return new Map(groups.flatMap(([keys, data]) => keys.split(', ').map((key) => entryAt(key, data))))
  },
  write(text, entries) {
    const lock = Object.fromEntries(grouped(entries).map(([keys, data]) => [keys.join(', '), data]))
    return withLineEndingsOf(text, yaml.stringify(lock, { schema: 'failsafe', lineWidth: 0 }))
  },
  withoutStandIns,
  withRanges,
}

module.exports = { YARN_1, YARN_2 }
