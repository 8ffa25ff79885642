// The way back to Vue's compiler.
const { shown } = require('../project/shown.js')
const { say } = require('../project/terminal.js')
const { isSwitched } = require('../project/workspace.js')
const { clearCaches } = require('./caches.js')
const { LOCK_FORMATS, unswitched } = require('./locks/index.js')
const { admitMatchingCompiler, lacksMatchingCompiler, lockMatchingCompiler } = require('./matching-compiler.js')
const { findMentions } = require('./mentions.js')
const { describeTools, expectUndone, toolsOnVuepeg } = require('./outcome.js')
const { filesForGit, ownFilesBut } = require('./own-folder.js')
const { keepVuepeg } = require('./own-package.js')
const { showChanges } = require('./preview.js')
const { ownFolder } = require('./record.js')
const { describeRelapses } = require('./relapses.js')
const { transact } = require('./transaction.js')
const { unswitchedDraft } = require('./unswitched.js')

/** @typedef {import('./project').Project} Project */

/** @type {(root: string) => string | undefined} The plugins stop a build that another compiler is in. */
function pluginObstacle(root) {
  const places = findMentions(root, ['vuepeg/webpack', 'vuepeg/vite']).map(({ file, line }) => `${shown(file)}:${line}`)
  const advice = "vuepeg's plugin does not work with Vue's compiler. Take it out before you go back:"
  return places.length > 0 ? [advice, ...places].join('\n  ') : undefined
}

/** @param {Project} project */
function planUndo(project) {
  const { root, manager, lock, record } = project
  const draft = unswitchedDraft(project)
  const { copies, isRemoved } = keepVuepeg(draft, project)
  const restored = unswitched(LOCK_FORMATS[manager.lockFormat], lock, record?.displaced)
  const needsMatch = lacksMatchingCompiler(project, draft, restored)
  if (needsMatch) admitMatchingCompiler(project, draft)

  const notes = []
  if (!record) notes.push('With no record of the switch, the versions in package.json were chosen to suit your Vue.')
  if (isRemoved) notes.push('vuepeg is no longer a dependency, since its tarball is lost.')
  const folder = shown(ownFolder(root))
  if (copies.length > 0) notes.push(`vuepeg is still installed from ${folder}. Once you remove it, that folder can go.`)
  const kept = copies.length > 0 ? [...copies, ...filesForGit(root).keys()] : []
  return { manifests: draft.texts(), kept, needsMatch, notes }
}

/** @type {(project: Project, plan: ReturnType<typeof planUndo>) => Promise<import('./outcome').Outcome>} */
const carryOut = (project, { manifests, kept, needsMatch }) =>
  transact(project, async (transaction) => {
    transaction.write(manifests)
    transaction.writeLock(unswitched(transaction.format, transaction.readLock(), project.record?.displaced))
    if (needsMatch) await lockMatchingCompiler(project, transaction)
    await transaction.allowPeerConflict()
    await transaction.resolve()
    await transaction.install()
    const outcome = expectUndone(project)
    // The record goes last, so that a run that is killed can be made again.
    transaction.write(ownFilesBut(project.root, kept))
    return outcome
  })

/** @type {(project: Project, isDryRun: boolean) => Promise<void>} */
async function undo(project, isDryRun) {
  const { root, packages, apps, record } = project
  if (!record && !packages.some(isSwitched) && toolsOnVuepeg(apps).length === 0) {
    return say('There is nothing to undo: the project is not on vuepeg.')
  }
  const obstacle = pluginObstacle(root)
  if (obstacle && !isDryRun) throw new Error(obstacle)
  const plan = planUndo(project)
  showChanges(root, new Map([...plan.manifests, ...ownFilesBut(root, plan.kept)]))
  const relapses = describeRelapses(project)
  if (obstacle) say(`${obstacle}\n`)
  if (isDryRun) return say(['This was a dry run: nothing has changed.', ...relapses].join('\n'))

  const outcome = await carryOut(project, plan)
  clearCaches(root, outcome)
  say([...describeTools(outcome.apps), '', 'The switch is undone.', ...plan.notes, ...relapses].join('\n'))
}

module.exports = { undo }
