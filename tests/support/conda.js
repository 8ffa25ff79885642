// Programs from conda-forge, which micromamba installs into .cache.
//
//   node tests/support/conda.js MAJOR...    installs these versions of Node
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { ROOT } = require('./command')

/** The path of `program`, from the package `name` at `version`. */
function install(program, name, version) {
  const prefix = path.join(ROOT, '.cache', `${program}-${version}`)
  const file = path.join(prefix, 'bin', program)
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', `${name}=${version}`]
  if (fs.existsSync(file) || spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status === 0) return file
  throw new Error(`micromamba could not install ${program} ${version}. Is micromamba on PATH?`)
}

const oldNode = (major) => install('node', 'nodejs', major)

if (require.main === module) process.argv.slice(2).forEach(oldNode)

module.exports = { install, oldNode }
