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

const isSomeonesDependency = root.split(path.sep).includes('node_modules')
const command = findCommand()
if (command && !isSomeonesDependency && !process.env.VUEPEG_IN_SETUP) {
  const { status } = spawnSync(process.execPath, [command, 'setup', '--after-install'], { cwd: root, stdio: 'inherit' })
  process.exitCode = status === 0 ? 0 : 1
}
