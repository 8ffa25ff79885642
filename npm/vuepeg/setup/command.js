// `vuepeg setup`. All that it needs is loaded here, before an install can replace this package.
const path = require('path')
const { structuredPatch } = require('diff')
const { readText } = require('../project/documents.js')
const { shown } = require('../project/shown.js')
const { listed, parseArguments, say } = require('../project/terminal.js')
const { clearCaches } = require('./caches.js')
const { patchBack, patched, withoutNestedCompilers, withoutStandIns } = require('./lock.js')
const { describeTools, expectSwitched, expectUndone, faultsOfSwitch, mismatchWarnings } = require('./outcome.js')
const { travels } = require('./own-package.js')
const { planSwitch, planUndo } = require('./plan.js')
const { pluginAdvice } = require('./plugin-line.js')
const { openProject } = require('./project.js')
const { ownFolder, recordFile, recordText } = require('./record.js')
const { describeRelapses } = require('./relapses.js')
const { changesAmong, transact, write } = require('./transaction.js')

/** @typedef {import('./project').Project} Project */

const HELP = `Switch a project's build tools to vuepeg, or back

Usage: vuepeg setup [OPTIONS]

Options:
      --dry-run  Show the edit, and change nothing
      --undo     Go back to Vue's compiler
  -h, --help     Print help

It edits package.json, installs, clears the tools' caches, and checks that each tool loads vuepeg.

Exit status: 0 when all is well, 2 when a step fails. The project is then left as it was.`

/** @type {(root: string, changes: import('./plan').Files) => void} */
function showChanges(root, changes) {
  for (const [file, contents] of changes) {
    if (path.dirname(file) === ownFolder(root)) continue
    const { hunks } = structuredPatch('', '', readText(file) ?? '', String(contents ?? ''), '', '', { context: 1 })
    const lines = hunks.flatMap(({ lines }, index) => [...(index > 0 ? [' ...'] : []), ...lines])
    say(['', shown(file), ...lines.filter((line) => !line.startsWith('\\')), ''].join('\n').replace(/\n$/, ''))
  }
  const tarballs = [...changes].filter(([file]) => file.endsWith('.tgz'))
  if (tarballs.length > 0) say()
  for (const [file, contents] of tarballs) say(`${contents ? '+' : '-'} ${shown(file)}`)
  say()
}

/** @type {(project: Project, edited: string[], source?: string) => void} `source` is where vuepeg comes from. */
function showWhatToCommit({ root, manager }, edited, source) {
  const sources = source ? [source] : []
  for (const file of [recordFile(root), ...sources].filter((it) => !travels(root, it))) {
    say(`warning: ${shown(file)} is ignored by git or outside the project, so other machines won't have it.`)
  }
  const lockFiles = manager.keepsLock ? [manager.lockFile] : []
  const tarballs = sources.filter((file) => file.endsWith('.tgz') && path.dirname(file) !== ownFolder(root))
  const toCommit = [...edited, ...lockFiles, ownFolder(root), ...tarballs]
  say(`\nThe project is on vuepeg. Commit ${listed(toCommit.map(shown))}.`)
}

/** @type {(project: Project, isDryRun: boolean) => void} */
function switchOver(project, isDryRun) {
  const { root, manager, record } = project
  const { files, draft, source } = planSwitch(project)
  const edited = new Map([...draft.files].filter(([, { edits }]) => edits.length > 0))
  files.set(recordFile(root), recordText(root, { files: edited, lockPatch: record?.lockPatch }))
  const changes = changesAmong(files)
  const needsInstall = [...changes.keys()].some((file) => draft.files.has(file) || file.endsWith('.tgz'))
  const advice = pluginAdvice(project.apps)
  if (!needsInstall && faultsOfSwitch(project.installation, project.apps).length === 0) {
    return say([...describeTools(project.apps), 'The project is on vuepeg already.', ...advice].join('\n'))
  }
  showChanges(root, changes)
  if (isDryRun) return say(['This was a dry run: nothing has changed.', ...advice].join('\n'))

  const apps = transact(project, {
    files,
    editLock: (lock) => withoutNestedCompilers(manager, lock),
    finish(oldLock) {
      const switched = expectSwitched(project)
      const lockPatch = patchBack(readText(manager.lockFile), patched(oldLock, record?.lockPatch))
      write(root, new Map([[recordFile(root), recordText(root, { files: edited, lockPatch })]]))
      return switched
    },
  })
  clearCaches(root, apps)
  say(describeTools(apps).join('\n'))
  showWhatToCommit(project, [...edited.keys()], source)
  say("`vuepeg verify` compares the code of your components with Vue's. In CI, it notices an update that undoes this.")
  say(['`vuepeg setup --undo` goes back.', ...advice].join('\n'))
}

/** @type {(project: Project, isDryRun: boolean) => void} */
function undo(project, isDryRun) {
  const { root, manager, record } = project
  if (!record) return say(`There is nothing to undo: ${shown(recordFile(root))}, which \`setup\` leaves, is not there.`)
  const files = planUndo(project)
  showChanges(root, changesAmong(files))
  const relapses = describeRelapses(project)
  if (isDryRun) return say(['This was a dry run: nothing has changed.', ...relapses].join('\n'))

  const apps = transact(project, {
    files,
    editLock: (lock) => withoutStandIns(manager, patched(lock, record.lockPatch)),
    finish: () => expectUndone(project),
  })
  clearCaches(root, apps)
  say([...describeTools(apps), ...mismatchWarnings(apps), '', 'The switch is undone.', ...relapses].join('\n'))
  if ([...files].some(([file, contents]) => contents && file.endsWith('.tgz'))) {
    say(`vuepeg itself is still installed from ${shown(ownFolder(root))}. Once you remove it, that folder can go.`)
  }
}

/** @type {(args: string[]) => number} Gives the exit status. */
function run(args) {
  const flags = parseArguments('setup', args, { '--dry-run': Boolean, '--undo': Boolean })
  if (flags['--help']) say(HELP)
  else if (flags._.length > 0) throw new Error(`\`setup\` takes no "${flags._[0]}". Run it in the project's folder.`)
  else {
    const project = openProject(process.cwd())
    const { manager, apps } = project
    const tools = apps.flatMap(({ own, tools }) => tools.map(({ installed }) => installed).filter((it) => it !== own))
    const found = [manager, ...apps.map(({ vue }) => vue), ...tools].map(({ name, version }) => `${name} ${version}`)
    say(`Found ${listed([...new Set(found)])}.`)
    const act = flags['--undo'] ? undo : switchOver
    act(project, Boolean(flags['--dry-run']))
  }
  return 0
}

module.exports = { run }
