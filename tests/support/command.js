// The npm package's `vuepeg` command, and a place to run it in.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '../..')

/** Runs the command to its end, with `spawnSync`'s options and result. */
const vuepeg = (args, options) =>
  spawnSync(process.execPath, [path.join(ROOT, 'npm/vuepeg/cli.js'), ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  })

/** A new folder outside the checkout, which goes when the test `t` ends. */
function scratch(t) {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-'))
  t.after(() => fs.rmSync(directory, { recursive: true, force: true }))
  return directory
}

module.exports = { scratch, vuepeg, ROOT }
