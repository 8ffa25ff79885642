// How each package manager is told to install the stand-ins in place of Vue's packages.
const { SFC, asksForStandIn, isAtLeast } = require('../project/compilers.js')
const { shown } = require('../project/shown.js')
const { isVue27 } = require('../project/tools.js')
const { manifestIn, pnpmSettingsIn } = require('../project/workspace.js')

/** @typedef {import('./draft').Draft} Draft */
/** @typedef {import('./project').Project} Project */
/** @typedef {Map<string, string>} StandIns Each tarball's path, by the name that it stands in for. */

/** @type {(key: string, name: string) => boolean} Also `tool>name@3` and `tool/name`, but not `@scope/name`. */
const isKeyFor = (key, name) => RegExp(`(^|>|(?<!(^|[/>])@[^/>]+)/)${name}(@[^/>]*)?$`).test(key)

/** @type {(key: string, value: any, standIns: StandIns) => boolean} Whether ours take the place of this override. */
function isSuperseded(key, value, standIns) {
  if (value && typeof value === 'object') {
    const entries = Object.entries(value)
    return entries.length > 0 && entries.every(([inner, it]) => isSuperseded(inner === '.' ? key : inner, it, standIns))
  }
  const isVue3s = isKeyFor(key, SFC) && /^\D*3/.test(value)
  return asksForStandIn(value) || (!isVue3s && [...standIns.keys()].some((name) => isKeyFor(key, name)))
}

/**
 * Takes out the overrides of a switch by hand, and those that hold a replaced package at some version.
 * @type {(draft: Draft, file: string, keys: string[], standIns: StandIns) => void}
 */
function removeSuperseded(draft, file, keys, standIns) {
  for (const [key, value] of Object.entries(draft.get(file, keys) ?? {})) {
    const name = key === '.' ? keys[keys.length - 1] : key
    if (isSuperseded(name, value, standIns)) draft.set(file, [...keys, key], undefined)
    else if (typeof value === 'object') removeSuperseded(draft, file, [...keys, key], standIns)
  }
}

/** @type {(project: Project) => string[]} The packages that may have the stand-in for Vue 2.7's compiler. */
function holdersOfSfc({ root, apps, installation }) {
  const declared = installation.byFolder.get(installation.own[0].dependencies[SFC])
  if (!declared || !isAtLeast(declared.version, '3')) return [root]
  const holders = apps.filter(({ vue }) => isVue27(vue)).map(({ own }) => own.folder)
  if (!holders.includes(root)) return holders
  throw new Error(
    `${shown(manifestIn(root))} asks for ${SFC} ${declared.version}, which is Vue 3's, where npm needs that name ` +
      'for the stand-in. Vue 2.7 brings a compiler of its own, so remove that dependency and run this again.',
  )
}

/**
 * npm looks for an override's `file:` beside the package that it overrides, unless the root has installed it already.
 * And it can't be told to leave Vue 3 alone. So the root depends on each stand-in, and the one for @vue/compiler-sfc
 * needs no override: it has the very version that the project's Vue asks for.
 * @type {(draft: Draft, standIns: StandIns, project: Project) => void}
 */
function forNpm(draft, standIns, project) {
  const manifest = manifestIn(project.root)
  /** @type {(keys: string[], value: string) => void} Beside a package's own overrides, its version is called ".". */
  function override(keys, value) {
    const old = draft.get(manifest, ['overrides', ...keys])
    draft.set(manifest, ['overrides', ...keys, ...(old && typeof old === 'object' ? ['.'] : [])], value)
  }
  removeSuperseded(draft, manifest, ['overrides'], standIns)

  for (const [name, tarball] of standIns) {
    const holders = name === SFC ? holdersOfSfc(project) : [project.root]
    for (const folder of holders) draft.depend(folder, name, draft.spec(folder, tarball))
    if (name !== SFC) override([name], `$${name}`)
    else if (holders[0] === project.root) {
      // Vue CLI 4.5 would use Vue 3's compiler if there were a Vue 3, and npm takes ours for a wrong version of that.
      const conflicting = project.installation.all.filter(({ optionalPeers }) => /^\D*3/.test(optionalPeers[SFC]))
      const names = project.installation.all.flatMap(({ dependencies }) =>
        Object.keys(dependencies).filter((it) => conflicting.some(({ folder }) => folder === dependencies[it])),
      )
      for (const parent of [...new Set(names)].sort()) {
        const old = draft.get(manifest, ['overrides', parent])
        if (typeof old === 'string') override([parent], /** @type {any} */ ({ '.': old, [SFC]: `$${SFC}` }))
        else override([parent, SFC], `$${SFC}`)
      }
    }
  }
}

/** @type {(draft: Draft, standIns: StandIns, project: Project) => void} */
function forPnpm(draft, standIns, { root, manager }) {
  const [manifest, settings] = [manifestIn(root), pnpmSettingsIn(root)]
  // pnpm 10 reads either file, and one hides the other. Later versions read only the second.
  const usesSettings = draft.get(settings, ['overrides']) && !draft.get(manifest, ['pnpm', 'overrides'])
  const inSettings = isAtLeast(manager.version, '11') || (isAtLeast(manager.version, '10.5') && usesSettings)
  const [file, keys] = inSettings ? [settings, ['overrides']] : [manifest, ['pnpm', 'overrides']]
  removeSuperseded(draft, manifest, ['pnpm', 'overrides'], standIns)
  removeSuperseded(draft, settings, ['overrides'], standIns)
  for (const [name, tarball] of standIns) {
    draft.set(file, [...keys, name === SFC ? `vue@2>${SFC}` : name], draft.spec(root, tarball))
  }
}

/** @type {(project: Project) => string[]} The keys that mean Vue 2.7's compiler, and not Vue 3's. */
function yarnKeysOfSfc({ manager, apps, installation }) {
  const on27 = apps.filter(({ vue }) => isVue27(vue))
  if (isAtLeast(manager.version, '2')) return on27.map(({ vue }) => `${SFC}@${vue.version}`)
  // Yarn 1 has no versions in its keys, only the way to a package.
  const hasVue3 = installation.all.some(({ name, version }) => name === 'vue' && isAtLeast(version, '3'))
  if (!hasVue3) return [`**/vue/${SFC}`]
  return on27.map(({ own }) => (own === installation.own[0] ? `vue/${SFC}` : `**/${own.name}/**/vue/${SFC}`))
}

/** @type {(draft: Draft, standIns: StandIns, project: Project) => void} */
function forYarn(draft, standIns, project) {
  const manifest = manifestIn(project.root)
  removeSuperseded(draft, manifest, ['resolutions'], standIns)
  for (const [name, tarball] of standIns) {
    for (const key of name === SFC ? yarnKeysOfSfc(project) : [name]) {
      draft.set(manifest, ['resolutions', key], draft.spec(project.root, tarball))
    }
  }
}

module.exports = { OVERRIDE_WITH: { npm: forNpm, pnpm: forPnpm, yarn: forYarn } }
