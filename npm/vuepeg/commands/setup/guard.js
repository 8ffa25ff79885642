// `vuepeg setup` copies this file into a project, whose package manager runs it after each install. An install that
// ignores the overrides brings Vue's compiler back, and no build would notice, since none would load vuepeg.
const { spawnSync } = require('child_process')
const path = require('path')

const root = path.join(__dirname, '..')

/** @returns {string | undefined} An install for production may leave vuepeg out. */
function findCommand() {
  try {
    const manifest = require.resolve('vuepeg/package.json')
    return path.join(path.dirname(manifest), require(manifest).bin.vuepeg)
  } catch {
    return undefined
  }
}

// npm sets that variable in the clone that it makes of a dependency from git.
const isSomeonesDependency = root.split(path.sep).includes('node_modules') || process.env._PACOTE_NO_PREPARE_
const command = findCommand()
if (command && !isSomeonesDependency && !process.env.VUEPEG_IN_SETUP) {
  const { status } = spawnSync(process.execPath, [command, 'setup', '--after-install'], { cwd: root, stdio: 'inherit' })
  // With 2, the command has said why it could not check. That is no fault of the install.
  if (status === 1) process.exitCode = 1
}
