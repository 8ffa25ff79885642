// A project whose packages are only their manifests, which is all that `verify` and a dry run of `setup` read.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { ROOT, scratch } = require('../../support/command')

const CLI = path.join(ROOT, 'npm/vuepeg/cli.js')
const ENV = {
  ...process.env,
  XDG_CACHE_HOME: path.join(ROOT, '.cache/user'),
  npm_config_prefer_offline: 'true',
  npm_config_user_agent: 'npm',
}

/** `packages` has each dependency's version, and `files` each file's text. It goes when the test ends. */
function fakeProject(t, packages, files = {}) {
  const directory = fs.realpathSync(scratch(t))
  const inside = (file) => path.join(directory, file)
  function write(file, contents) {
    fs.mkdirSync(path.dirname(inside(file)), { recursive: true })
    fs.writeFileSync(inside(file), contents.constructor === Object ? JSON.stringify(contents, null, 2) : contents)
  }
  write('package.json', { name: 'app', devDependencies: packages })
  for (const [name, version] of Object.entries(packages)) write(`node_modules/${name}/package.json`, { name, version })
  fs.symlinkSync(path.join(ROOT, 'node_modules/pug'), inside('node_modules/pug'), 'junction')
  for (const [file, contents] of Object.entries(files)) write(file, contents)

  /** `fault` is a name in faults.js. */
  function run(line, { fault, env, cwd = '.' } = {}) {
    const preload = fault ? ['--require', path.join(__dirname, 'faults.js')] : []
    const options = { cwd: inside(cwd), env: { ...ENV, FAULT: fault, ...env }, encoding: 'utf8' }
    return spawnSync(process.execPath, [...preload, CLI, ...line.split(' ')], options)
  }
  const verify = (options) => JSON.parse(run('verify --format json', options).stdout)
  return { path: inside, run, verify, write }
}

module.exports = { CLI, ENV, fakeProject }
