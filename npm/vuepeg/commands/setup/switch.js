// `vuepeg setup`: plans the switch to vuepeg, and makes it.
const fs = require('fs')
const path = require('path')
const { ownIdentity } = require('../../stand-ins/identity.js')
const { REPLACED, SFC } = require('../../workspace/compilers.js')
const { contains, shown } = require('../../workspace/files.js')
const { isAtLeast } = require('../../workspace/versions.js')
const { attempt } = require('../project/programs.js')
const { listed, say } = require('../project/terminal.js')
const { clearCaches } = require('./caches.js')
const { describeTools, expectSwitched, faultsOfSwitch } = require('./check-install.js')
const { specOf } = require('./draft.js')
const { addGuard } = require('./guard-script.js')
const { displacedFrom, unswitched } = require('./locks/index.js')
const { isSfcHoisted, withStandIns } = require('./locks/npm.js')
const { findMentions } = require('./mentions.js')
const { pinWithoutOverrides } = require('./npm-workspaces.js')
const { override } = require('./overrides.js')
const { pluginAdvice } = require('./plugin-line.js')
const { showChanges } = require('./preview.js')
const { recordFiles } = require('./record.js')
const { packStandIns } = require('./tarballs.js')
const { transact } = require('./transaction.js')
const { unswitchedDraft } = require('./unswitched.js')
const { dependOnVuepeg, removeOtherVuepeg } = require('./vuepeg-dependency.js')
const { filesForGit, ownFilesBut, ownFolder, recordFile } = require('./vuepeg-folder.js')
const { changesAmong } = require('./write-files.js')

/** @typedef {import('./draft').Draft} Draft */
/** @typedef {import('./open-project').Project} Project */
/** @typedef {import('./tarballs').StandIns} StandIns */

/** @type {(draft: Draft, standIns: StandIns, project: Project) => void} For those that the project asks for itself. */
function dependOnStandIns(draft, standIns, { root, installation, manager }) {
  for (const own of installation.own) {
    for (const name of REPLACED) {
      const found = installation.find(own, name)
      const isDeclared = draft.declarations(own.folder, name).length > 0
      if (name === SFC && isAtLeast(found?.version ?? '2', '3')) continue
      // npm's stand-in goes inside Vue, out of the reach of a script that uses it and never declared it.
      const mayUse = name === SFC && found && manager.name === 'npm' && own.folder === root
      if (isDeclared || (mayUse && findMentions(root, [SFC]).length > 0)) {
        draft.depend(own.folder, name, specOf(own.folder, standIns[name].file))
      }
    }
  }
}

/** @param {Project} project */
function planSwitch(project) {
  const { root, apps, installation } = project
  if (!apps.some(({ tools }) => tools.length > 0)) {
    throw new Error('There is nothing to replace: the project has no vue-template-compiler.')
  }
  // The overrides reach all packages of a workspace, so it does not matter which of them has uni-app.
  const uniApp = installation.all.find(({ name }) => name === '@dcloudio/vue-cli-plugin-uni')
  if (uniApp) {
    throw new Error(
      `vuepeg can't compile for uni-app, which is installed in ${shown(uniApp.folder)}: its builds load patched ` +
        "copies of vue-loader and Vue's compiler, whose code vuepeg does not give. Nothing was changed.",
    )
  }
  const draft = unswitchedDraft(project)
  const { tarball, source } = dependOnVuepeg(draft, project)
  // All three, since an update may bring a Vue or a tool that uses another one than today's.
  const standIns = packStandIns(project, tarball)
  // Yarn 1 has served an older tarball from the same path, and would again. So `--undo` must keep the copy.
  if (project.manager.lockFormat === 'yarn 1' && standIns[SFC].manifest.madeFor !== ownIdentity()) draft.settle()
  dependOnStandIns(draft, standIns, project)
  pinWithoutOverrides(draft, standIns, project)
  override(draft, new Map(REPLACED.map((name) => [name, standIns[name].spec])), project)

  const tarballs = new Map(Object.values(standIns).map(({ file, bytes }) => [file, bytes]))
  if (tarball) tarballs.set(tarball.copy, tarball.bytes)
  const files = new Map([...filesForGit(root), ...addGuard(draft, root), ...tarballs, ...draft.texts()])
  const outdated = ownFilesBut(root, [...files.keys(), recordFile(root)])
  return { draft, standIns, tarball, source, files, outdated }
}

/** @type {(project: Project, plan: ReturnType<typeof planSwitch>) => boolean} */
function isDone({ manager, installation, apps, lock, record }, { draft, files, outdated }) {
  // git may have converted the line endings of the texts in .vuepeg.
  const matters = (/** @type {string} */ file) => file.endsWith('.tgz') || draft.files.has(file) || !fs.existsSync(file)
  const changed = [...changesAmong(new Map([...files, ...outdated])).keys()].filter(matters)
  const isInPlace = manager.name !== 'npm' || !isSfcHoisted(lock)
  if (!record || record.isUnfinished) return false
  return changed.length === 0 && isInPlace && faultsOfSwitch({ installation, apps }).length === 0
}

/** @type {(project: Project, plan: ReturnType<typeof planSwitch>) => Promise<import('./check-install').Outcome>} */
const applyPlan = (project, { draft, standIns, tarball, files, outdated }) =>
  transact(project, async (transaction) => {
    const { manager, record } = project
    const hadPeerConflict = await transaction.hasPeerConflict()
    const before = unswitched(transaction.format, transaction.readLock(), record?.displaced)
    const edits = { files: draft.edited(), vues: record?.vues ?? project.vues }

    // The record goes first, and with the whole lock file, in case this process is killed.
    const whole = displacedFrom(before, new Map())
    transaction.write(recordFiles(project, { ...edits, displaced: whole, isUnfinished: true }))
    transaction.write(files)
    transaction.writeLock(manager.name === 'npm' ? withStandIns(before, standIns) : before)
    if (hadPeerConflict) await transaction.allowPeerConflict()
    // Otherwise npm replaces a hoisted package with the newer one that a stand-in needs.
    const nested = isAtLeast(manager.version, '9') ? '--install-strategy=nested' : '--legacy-bundling'
    await transaction.resolve(manager.name === 'npm' ? [nested] : [])
    if (manager.name === 'npm' && tarball) removeOtherVuepeg(project.root, standIns[SFC].manifest.madeFor)
    await transaction.install()
    const outcome = expectSwitched(project)
    transaction.write(outdated)
    transaction.write(recordFiles(project, { ...edits, displaced: displacedFrom(before, transaction.readLock()) }))
    return outcome
  })

/** @type {(root: string, file: string) => boolean} Whether another checkout of the project would have `file`. */
const isCommittable = (root, file) =>
  contains(root, file) && attempt(['git', 'check-ignore', '--quiet', file], { cwd: root }).status !== 0

/** @type {(project: Project, plan: ReturnType<typeof planSwitch>) => void} */
function showWhatToCommit({ root, manager }, { draft, source }) {
  const sources = source && path.dirname(source) !== ownFolder(root) ? [source] : []
  for (const file of [recordFile(root), ...sources].filter((it) => !isCommittable(root, it))) {
    say(`warning: ${shown(file)} is ignored by git or outside the project, so other machines won't have it.`)
  }
  const toCommit = [...draft.edited().keys(), ...(manager.keepsLock ? [manager.lockFile] : []), ownFolder(root)]
  say(`\nThe project is on vuepeg. Commit ${listed(toCommit.map(shown))}.`)
}

/** @type {(project: Project, isDryRun: boolean) => Promise<void>} */
async function switchOver(project, isDryRun) {
  const plan = planSwitch(project)
  const advice = pluginAdvice(project.apps)
  if (isDone(project, plan)) {
    return say([...describeTools(project.apps), 'The project is on vuepeg already.', ...advice].join('\n'))
  }
  showChanges(project.root, new Map([...plan.outdated, ...plan.files]))
  if (isDryRun) return say(['This was a dry run: nothing has changed.', ...advice].join('\n'))

  const outcome = await applyPlan(project, plan)
  clearCaches(project.root, outcome)
  say(describeTools(outcome.apps).join('\n'))
  showWhatToCommit(project, plan)
  say("`vuepeg verify` compares the code of your components with Vue's.")
  say(['`vuepeg setup --undo` goes back.', ...advice].join('\n'))
}

module.exports = { switchOver }
