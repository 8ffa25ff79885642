// What runs in a fresh clone before any package is installed. A checkout that is in use would hide a missing one.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { scratch, ROOT } = require('./support/command')

const FOLDERS = ['crates', 'grammar', 'npm', 'scripts', 'test-support', 'tests']
const COPIED = [...FOLDERS, 'package.json', 'Cargo.lock', 'examples/Counter.vue']

/** What the script prints in a copy that has no node_modules. No program is on PATH, so nothing gets built. */
function outputInFreshClone(t, line) {
  const cwd = scratch(t)
  // A build that runs meanwhile makes and removes files such as vuepeg.wasm.1234.
  const filter = (file) => !/^node_modules$|\.\d+$/.test(path.basename(file))
  for (const name of COPIED) fs.cpSync(path.join(ROOT, name), path.join(cwd, name), { recursive: true, filter })
  const env = { PATH: path.join(cwd, 'no-programs') }
  const { stdout, stderr } = spawnSync(process.execPath, line.split(' '), { cwd, env, encoding: 'utf8' })
  return stdout + stderr
}

const CASES = [
  ['the group `rust` gets as far as cargo', 'tests/run.js rust', /spawnSync cargo ENOENT/],
  ['the group `grammar` gets as far as cargo', 'tests/run.js grammar', /spawnSync cargo ENOENT/],
  ['the group `workflows` gets as far as micromamba', 'tests/run.js workflows', /Is micromamba on PATH\?/],
  ['the build of the addon gets as far as cargo', 'npm/vuepeg/build.js', /`cargo` could not be run/],
  ['the release workflow can try its addon', 'npm/vuepeg/cli.js compile examples/Counter.vue', /function render\(\)/],
]
for (const [title, line, expected] of CASES) {
  test(`without node_modules, ${title}`, (t) => assert.match(outputInFreshClone(t, line), expected))
}
