// How each package manager is told to install one package in place of another, whatever is updated later.
const { COMPILER, SFC } = require('../../workspace/compilers.js')
const { manifestIn } = require('../../workspace/files.js')
const { pnpmSettingsIn } = require('../../workspace/packages.js')
const { isAtLeast } = require('../../workspace/versions.js')

/** @typedef {import('./draft').Draft} Draft */
/** @typedef {import('./open-project').Project} Project */
/** @typedef {Map<string, string>} Specs What to install, by the name that it is asked for. SFC means Vue 2.7's. */
/** @typedef {{ file: string, keys: string[], value: string, isFor: (name: string) => boolean }} Override */

// Vue 2 has had its last release.
const VERSIONS_OF_VUE_27 = Array.from({ length: 17 }, (_, patch) => `2.7.${patch}`)

/** @type {(key: string, name: string) => boolean} Also `tool>name@3` and `tool/name`, but not `@scope/name`. */
const isKeyFor = (key, name) => RegExp(`(^|>|(?<!(^|[/>])@[^/>]+)/)${name}(@[^/>]*)?$`).test(key)

/** @type {(root: string) => Record<Project['manager']['name'], [file: string, keys: string[]][]>} */
const sectionsIn = (root) => ({
  npm: [[manifestIn(root), ['overrides']]],
  pnpm: [
    [manifestIn(root), ['pnpm', 'overrides']],
    [pnpmSettingsIn(root), ['overrides']],
  ],
  yarn: [[manifestIn(root), ['resolutions']]],
})

/** @type {(draft: Draft, file: string, keys: string[]) => Override[]} npm's may be nested. */
function overridesAt(draft, file, keys) {
  const value = draft.get(file, keys)
  if (value === undefined || value === null) return []
  if (typeof value === 'object') return Object.keys(value).flatMap((key) => overridesAt(draft, file, [...keys, key]))
  // Beside the overrides for a package's dependencies, that for the package itself is called ".".
  const [key] = keys.filter((it) => it !== '.').slice(-1)
  return [{ file, keys, value: String(value), isFor: (name) => isKeyFor(key, name) }]
}

/** @type {(draft: Draft, packages: string[]) => Override[]} Those for every package manager. */
const allOverrides = (draft, packages) =>
  packages.flatMap((folder) => Object.values(sectionsIn(folder)).flat()).flatMap((it) => overridesAt(draft, ...it))

/** @type {(draft: Draft, specs: Specs, project: Project) => void} */
function removeSuperseded(draft, specs, { root, manager }) {
  for (const [file, section] of sectionsIn(root)[manager.name]) {
    for (const { keys, value, isFor } of overridesAt(draft, file, section)) {
      const isVue3s = isFor(SFC) && /^\D*3/.test(value)
      if (!isVue3s && [...specs.keys()].some(isFor)) draft.remove(file, keys, section.length)
    }
  }
}

/** @type {(project: Project) => boolean} */
const hasVue3 = ({ installation: { all, byFolder } }) =>
  all.some(({ dependencies }) => isAtLeast(byFolder.get(dependencies.vue)?.version ?? '', '3'))

/** @type {(project: Project) => string} */
function npmKeyOfSfc(project) {
  if (!hasVue3(project)) return SFC
  if (isAtLeast(project.manager.version, '9.3.1')) return `${SFC}@2.7`
  throw new Error(
    `The project has Vue 3 too, and npm ${project.manager.version} can't leave its compiler alone. Run ` +
      '`npm install --global npm@9`, here and wherever the project is installed, and then this again.',
  )
}

/** @type {(draft: Draft, specs: Specs, project: Project) => void} */
function forNpm(draft, specs, project) {
  const manifest = manifestIn(project.root)
  for (const [name, spec] of specs) {
    if (name !== SFC) draft.set(manifest, ['overrides', name], spec)
    // Tools have it for a peer, and npm finds a peer's `file:` only if the root has installed it.
    if (name === COMPILER) draft.depend(project.root, name, spec)
  }
  if (!specs.has(SFC)) return
  // Each override of `vue` that the project has, as for one library's peer, hides the others.
  const ofVue = overridesAt(draft, manifest, ['overrides']).flatMap(({ keys }) =>
    keys.flatMap((key, depth) => (isKeyFor(key, 'vue') ? [keys.slice(0, depth + 1)] : [])),
  )
  for (const keys of [['overrides', 'vue'], ...ofVue]) {
    const [old, key] = [draft.get(manifest, keys), npmKeyOfSfc(project)]
    if (typeof old === 'string') draft.set(manifest, keys, { '.': old, [key]: specs.get(SFC) })
    else draft.set(manifest, [...keys, key], specs.get(SFC))
  }
}

/** @type {(draft: Draft, specs: Specs, project: Project) => void} */
function forPnpm(draft, specs, { root, manager }) {
  const [inManifest, inSettings] = sectionsIn(root).pnpm
  // pnpm 10 reads either file, and one hides the other. Later versions read only the second.
  const usesSettings = draft.get(...inSettings) && !draft.get(...inManifest)
  const isLater = isAtLeast(manager.version, '11') || (isAtLeast(manager.version, '10.5') && usesSettings)
  const [file, keys] = isLater ? inSettings : inManifest
  for (const [name, spec] of specs) draft.set(file, [...keys, name === SFC ? `vue@2>${SFC}` : name], spec)
}

/** @type {(project: Project) => string[]} The keys that mean Vue 2.7's compiler, and not Vue 3's. */
function yarnKeysOfSfc(project) {
  const { manager, apps, installation } = project
  const isYarn1 = manager.lockFormat === 'yarn 1'
  if (!hasVue3(project)) return [isYarn1 ? `**/vue/${SFC}` : `vue/${SFC}`]
  // Yarn 1 has no versions in its keys, only the way to a package. Later ones have versions, but no ranges.
  if (!isYarn1) return VERSIONS_OF_VUE_27.map((version) => `${SFC}@${version}`)
  return apps.map(({ own }) => (own === installation.own[0] ? `vue/${SFC}` : `**/${own.name}/**/vue/${SFC}`))
}

/** @type {(draft: Draft, specs: Specs, project: Project) => void} */
function forYarn(draft, specs, project) {
  const { root, packages, manager } = project
  // In a workspace's package, Yarn 1's `add` reads that package's resolutions in place of the root's.
  for (const folder of manager.lockFormat === 'yarn 1' ? packages : [root]) {
    for (const [name, spec] of specs) {
      const keys = name === SFC ? yarnKeysOfSfc(project) : [name]
      for (const key of keys) draft.set(manifestIn(folder), ['resolutions', key], spec)
    }
  }
}

const OVERRIDE_WITH = { npm: forNpm, pnpm: forPnpm, yarn: forYarn }

/** @type {(draft: Draft, specs: Specs, project: Project) => void} In place of the project's own for those names. */
function override(draft, specs, project) {
  removeSuperseded(draft, specs, project)
  OVERRIDE_WITH[project.manager.name](draft, specs, project)
}

module.exports = { allOverrides, override }
