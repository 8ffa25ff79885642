// Shows what a run will change.
const path = require('path')
const { structuredPatch } = require('diff')
const { readText, shown } = require('../../workspace/files.js')
const { say } = require('../project/terminal.js')
const { ownFolder } = require('./vuepeg-folder.js')
const { changesAmong } = require('./write-files.js')

/** @type {(root: string, files: import('./write-files').Files) => void} */
function showChanges(root, files) {
  const changes = changesAmong(files)
  for (const [file, contents] of changes) {
    if (path.dirname(file) === ownFolder(root)) continue
    const { hunks } = structuredPatch('', '', readText(file) ?? '', String(contents ?? ''), '', '', { context: 1 })
    const lines = hunks.flatMap(({ lines }, index) => [...(index > 0 ? [' ...'] : []), ...lines])
    say(['', shown(file), ...lines.filter((line) => !line.startsWith('\\'))].join('\n'))
  }
  const tarballs = [...changes].filter(([file]) => file.endsWith('.tgz'))
  if (tarballs.length > 0) say()
  for (const [file, contents] of tarballs) say(`${contents ? '+' : '-'} ${shown(file)}`)
  say()
}

module.exports = { showChanges }
