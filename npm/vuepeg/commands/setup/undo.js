// `vuepeg setup --undo`: goes back to Vue's compiler.
const { shown } = require('../../workspace/files.js')
const { isSwitched } = require('../../workspace/packages.js')
const { say } = require('../project/terminal.js')
const { clearCaches } = require('./caches.js')
const { describeTools, expectUndone, toolsOnVuepeg } = require('./check-install.js')
const { LOCK_FORMATS, unswitched } = require('./locks/index.js')
const { describeLostCorrections } = require('./lost-corrections.js')
const { allowMatchingCompiler, lacksMatchingCompiler, lockMatchingCompiler } = require('./matching-compiler.js')
const { findMentions } = require('./mentions.js')
const { showChanges } = require('./preview.js')
const { transact } = require('./transaction.js')
const { unswitchedDraft } = require('./unswitched.js')
const { keepVuepeg } = require('./vuepeg-dependency.js')
const { filesForGit, ownFilesBut, ownFolder } = require('./vuepeg-folder.js')

/** @typedef {import('./open-project').Project} Project */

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
  if (needsMatch) allowMatchingCompiler(project, draft)

  const notes = []
  if (!record) notes.push('With no record of the switch, the versions in package.json were chosen to suit your Vue.')
  if (isRemoved) notes.push('vuepeg is no longer a dependency, since its tarball is lost.')
  const folder = shown(ownFolder(root))
  if (copies.length > 0) notes.push(`vuepeg is still installed from ${folder}. Once you remove it, that folder can go.`)
  const kept = copies.length > 0 ? [...copies, ...filesForGit(root).keys()] : []
  return { manifests: draft.texts(), kept, needsMatch, notes }
}

/** @type {(project: Project, plan: ReturnType<typeof planUndo>) => Promise<import('./check-install').Outcome>} */
const applyPlan = (project, { manifests, kept, needsMatch }) =>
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
  const regressions = describeLostCorrections(project)
  if (obstacle) say(`${obstacle}\n`)
  if (isDryRun) return say(['This was a dry run: nothing has changed.', ...regressions].join('\n'))

  const outcome = await applyPlan(project, plan)
  clearCaches(root, outcome)
  say([...describeTools(outcome.apps), '', 'The switch is undone.', ...plan.notes, ...regressions].join('\n'))
}

module.exports = { undo }
