// vue-template-compiler refuses any Vue but that of its own version. The record of the switch may be lost, or Vue may
// have been updated since, so `--undo` can't rely on the version that was locked before.
const path = require('path')
const semver = require('semver')
const { COMPILER } = require('../../workspace/compilers.js')
const { manifestIn } = require('../../workspace/files.js')
const { pnpmSettingsIn } = require('../../workspace/packages.js')
const { Draft } = require('./draft.js')
const { versionsIn } = require('./locks/index.js')
const { allOverrides, override } = require('./overrides.js')
const { portablePath, recordFiles } = require('./record.js')

/** @typedef {import('./open-project').Project} Project */

/** @type {(project: Project, draft: Draft, lock: import('./locks/index').Entries) => boolean} Without the switch. */
function lacksMatchingCompiler({ packages, installation, apps, vues, record }, draft, lock) {
  const locked = versionsIn(lock, COMPILER)
  if (vues.every((version) => locked.includes(version))) return false
  const loads = apps.flatMap(({ tools }) => tools).flatMap((tool) => tool.loads)
  // On Vue 2.7, many projects have kept an older vue-template-compiler that no tool loads.
  const didMismatchBefore = locked.length > 0 && vues.every((version) => record?.vues.includes(version))
  if (didMismatchBefore && !loads.some(({ request }) => request === COMPILER)) return false
  return (
    apps.length === 0 ||
    packages.some((folder) => draft.declarations(folder, COMPILER).length > 0) ||
    installation.all.slice(packages.length).some(({ dependencies }) => COMPILER in dependencies)
  )
}

/** @type {(project: Project, draft: Draft) => void} Changes each range that leaves Vue's version out. */
function allowMatchingCompiler({ root, packages, vueOf }, draft) {
  /** @type {(folder: string, file: string, keys: string[], range: string) => void} */
  function admit(folder, file, keys, range) {
    const version = vueOf(folder)
    if (version && semver.validRange(range) && !semver.satisfies(version, range)) draft.set(file, keys, version)
  }
  for (const folder of packages) {
    for (const { section, spec } of draft.declarations(folder, COMPILER)) {
      admit(folder, manifestIn(folder), [section, COMPILER], spec)
      // pnpm's `catalog:name` stands for a range in its settings.
      const [, catalog] = spec.match(/^catalog:(.*)/) ?? []
      if (catalog === undefined) continue
      for (const keys of [['catalogs', catalog || 'default'], ...(/^(default)?$/.test(catalog) ? [['catalog']] : [])]) {
        const settings = pnpmSettingsIn(root)
        admit(folder, settings, [...keys, COMPILER], draft.get(settings, [...keys, COMPILER]))
      }
    }
  }
  for (const { file, keys, value, isFor } of allOverrides(draft, packages)) {
    if (isFor(COMPILER)) admit(path.dirname(file), file, keys, value)
  }
}

/**
 * Resolves once with the exact version. When the project's own ranges are back, the lock file still holds that version.
 * @param {Project} project Its manifests are without the switch.
 * @param {import('./transaction').Transaction} transaction
 */
async function lockMatchingCompiler(project, transaction) {
  const { root, packages, vueOf, vues, record } = project
  const [own, exact] = [new Draft(), new Draft()]
  const ranges = packages.flatMap((folder) =>
    own.declarations(folder, COMPILER).map((it) => ({ ...it, place: portablePath(root, folder) })),
  )
  for (const folder of packages.filter((it) => own.declarations(it, COMPILER).length > 0)) {
    exact.depend(folder, COMPILER, String(vueOf(folder)))
  }
  if (vues.length === 1) override(exact, new Map([[COMPILER, vues[0]]]), project)

  // If this process is killed, the next one takes these edits back.
  const unfinished = { vues: [], displaced: {}, ...record, files: exact.edited(), isUnfinished: true }
  transaction.write(recordFiles(project, unfinished))
  transaction.write(exact.texts())
  await transaction.allowPeerConflict()
  await transaction.resolve()
  transaction.write(new Map([...exact.files].map(([file, { before }]) => [file, before])))
  transaction.writeLock(transaction.format.withRanges(transaction.readLock(), COMPILER, ranges))
}

module.exports = { allowMatchingCompiler, lacksMatchingCompiler, lockMatchingCompiler }
