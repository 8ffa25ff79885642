// Commands in a new project, with Rust in reach and without.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { metadata } = require('../support/build')
const { scratch } = require('../support/command')

const RENDER = "with(this){return _c('p',[_v(_s(a))])}"
const TEMPLATE = '<p>{{ a }}</p>'
const TARGET = metadata().target_directory

// Without the variables of an enclosing `npm test`, which point at the checkout.
const withRust = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)_/i.test(name))),
  CARGO_TARGET_DIR: path.join(TARGET, 'packaging'),
  CARGO_INCREMENTAL: '0',
  CARGO_PROFILE_DEV_DEBUG: '0',
  CARGO_PROFILE_DEV_OPT_LEVEL: '0',
  VUEPEG_PROFILE: 'dev',
}

const hasCargo = (folder) => ['cargo', 'cargo.exe'].some((name) => fs.existsSync(path.join(folder, name)))
const PATH = Object.keys(withRust).find((name) => name.toUpperCase() === 'PATH')
const folders = withRust[PATH].split(path.delimiter)
const withoutRust = { ...withRust, [PATH]: folders.filter((folder) => !hasCargo(folder)).join(path.delimiter) }

const attempt = (line, cwd, env = withRust, input) =>
  spawnSync(line, { cwd, env, input, shell: true, encoding: 'utf8' })

function run(line, ...rest) {
  const { status, stdout, stderr } = attempt(line, ...rest)
  assert.equal(status, 0, `${line}\n${stdout}\n${stderr}`)
  return stdout
}

function assertCommandCompiles(command, cwd, env) {
  assert.equal(JSON.parse(run(`${command} compile - --format json`, cwd, env, TEMPLATE)).render, RENDER)
}

function assertPackageCompiles(app, engine) {
  const print = `process.stdout.write(engine + compile('${TEMPLATE}').render)`
  fs.writeFileSync(path.join(app, 'use.cjs'), `const { compile, engine } = require('vuepeg'); ${print}`)
  fs.writeFileSync(path.join(app, 'use.mjs'), `import { compile, engine } from 'vuepeg'; ${print}`)
  for (const file of ['use.cjs', 'use.mjs']) assert.equal(run(`node ${file}`, app, withoutRust), engine + RENDER)
  assertCommandCompiles('npx --no vuepeg', app, withoutRust)
}

function newApp(t) {
  const app = scratch(t)
  fs.writeFileSync(path.join(app, 'package.json'), '{ "private": true }')
  return app
}

module.exports = {
  assertCommandCompiles,
  assertPackageCompiles,
  attempt,
  newApp,
  run,
  withoutRust,
  withRust,
  PATH,
  TARGET,
}
