// pnpm-lock.yaml. A key is an entry's path as JSON, such as `["packages","he@1.2.0"]`.
const yaml = require('yaml')
const { REPLACED, asksForStandIn } = require('../../../workspace/compilers.js')
const { withLineEndingsOf } = require('../edit-text.js')

/** @typedef {import('./index').Entry} Entry */

const LINKS = ['dependencies', 'optionalDependencies']
/** pnpm resolves again if the lock file's overrides are not the project's. Otherwise it would miss a dropped link. */
const STALE_OVERRIDE = { 'vuepeg-resolve-again': '0.0.0' }

/** @type {(text: string) => any[]} The project's is the last. An earlier one locks pnpm's own version. */
const documentsOf = (text) => yaml.parseAllDocuments(text, { uniqueKeys: false }).map((document) => document.toJS())

/** @type {(lock: any) => [string[], Record<string, any>][]} The objects that hold entries, and their paths. */
function tablesOf(lock) {
  const ofImporters = Object.keys(lock.importers ?? {}).flatMap((place) =>
    [...LINKS, 'devDependencies'].map((section) => ['importers', place, section]),
  )
  return [['overrides'], ['packages'], ['snapshots'], ...ofImporters].flatMap((keys) => {
    const table = keys.reduce((inner, key) => inner?.[key], lock)
    return table ? [[keys, table]] : []
  })
}

/** @type {(section: string, key: string, data: any) => Entry} */
function entryOf(section, key, data) {
  if (section === 'overrides') return { name: '', version: data, data }
  // As in `vuex@3.6.2(vue@2.7.16)`. Before pnpm 9, an id starts with a slash.
  const id = section === 'importers' ? `${key}@${data.version}` : key
  const [, name = id, version] = id.match(/^\/?(@?[^@]+)@([^(]+)/) ?? []
  return { name: data.name ?? name, version, data }
}

/** @type {(entry: Entry) => Entry} */
function withoutLinksToStandIns(entry) {
  if (typeof entry.data !== 'object') return entry
  const data = { ...entry.data }
  for (const field of LINKS.filter((it) => data[it])) {
    const links = Object.entries(data[field]).filter(([name, id]) => !(REPLACED.includes(name) && asksForStandIn(id)))
    data[field] = Object.fromEntries(links)
  }
  return { ...entry, data }
}

/** @type {import('./index').Format} */
const PNPM = {
  read(text) {
    const entries = new Map()
    for (const [keys, table] of tablesOf(documentsOf(text).pop() ?? {})) {
      for (const key in table) entries.set(JSON.stringify([...keys, key]), entryOf(keys[0], key, table[key]))
    }
    return entries
  },
  write(text, entries) {
    const documents = documentsOf(text)
    const lock = documents[documents.length - 1]
    // Only the overrides are written anew. pnpm prunes the rest itself.
    lock.overrides = { ...STALE_OVERRIDE }
    const tables = new Map(tablesOf(lock).map(([keys, it]) => [JSON.stringify(keys), it]))
    for (const [key, { data }] of entries) {
      const keys = JSON.parse(key)
      const table = tables.get(JSON.stringify(keys.slice(0, -1)))
      if (table) table[keys.pop()] = data
    }
    const options = { directives: documents.length > 1, aliasDuplicateObjects: false, lineWidth: 0 }
    return withLineEndingsOf(text, documents.map((document) => yaml.stringify(document, options)).join(''))
  },
  // pnpm 12 refuses a package that is linked to a local file with no override for it.
  withoutStandIns(entries) {
    const others = [...entries].filter(([, { data }]) => typeof data === 'object' || !asksForStandIn(data))
    return new Map(others.map(([key, entry]) => [key, withoutLinksToStandIns(entry)]))
  },
  // pnpm 12 takes the newest version of a package whose range or override has changed.
  withRanges(entries, name, declarations) {
    const changed = new Map(entries)
    changed.delete(JSON.stringify(['overrides', name]))
    for (const { place, section, spec } of declarations) {
      const key = JSON.stringify(['importers', place || '.', section, name])
      const entry = entries.get(key)
      if (entry) changed.set(key, { ...entry, data: { ...entry.data, specifier: spec } })
    }
    return changed
  },
}

module.exports = { PNPM }
