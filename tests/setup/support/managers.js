// The package managers of ../managers/package.json, each under its usual name on a PATH of its own.
const { execSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { after } = require('node:test')
const { oldNode } = require('../../support/conda')
const { shared } = require('../../../test-support/shared')
const { OWN_ENV, Project } = require('../../../test-support/project')

const registry = execSync('npm config get registry', { encoding: 'utf8' }).trim()
const ENV = {
  YARN_ENABLE_IMMUTABLE_INSTALLS: '0',
  YARN_ENABLE_TELEMETRY: '0',
  YARN_NPM_REGISTRY_SERVER: registry,
}

const NPM = {
  lock: 'package-lock.json',
  install: 'npm install',
  add: 'npm install -D',
  exec: 'npx --no --',
  frozen: 'npm ci --ignore-scripts',
  update: 'npm update',
}
const PNPM = {
  lock: 'pnpm-lock.yaml',
  install: 'pnpm install --no-frozen-lockfile',
  add: 'pnpm add -D',
  addToRoot: 'pnpm add -D -w',
  exec: 'pnpm exec',
  frozen: 'pnpm install --frozen-lockfile --ignore-scripts',
  update: 'pnpm update',
}
const YARN = { lock: 'yarn.lock', install: 'yarn install', add: 'yarn add -D', exec: 'yarn run' }
const npm = (name) => ({ npm: `${name}/bin/npm-cli.js`, npx: `${name}/bin/npx-cli.js` })

/** `programs` are in the managers' node_modules. `node` is the version to run on, if not this one. */
const MANAGERS = {
  npm: NPM,
  'npm 6': { ...NPM, node: 14, exec: 'npx --no-install' },
  'npm 8': { ...NPM, node: 14, programs: npm('npm-8') },
  'npm 10': { ...NPM, programs: npm('npm-10') },
  'npm 12': { ...NPM, node: 24, programs: npm('npm-12') },
  'pnpm 9': { ...PNPM, programs: { pnpm: 'pnpm-9/bin/pnpm.cjs' } },
  'pnpm 10': { ...PNPM, programs: { pnpm: 'pnpm/bin/pnpm.cjs' } },
  'pnpm 11': { ...PNPM, node: 24, programs: { pnpm: 'pnpm-11/bin/pnpm.mjs' } },
  'pnpm 12': { ...PNPM, programs: { pnpm: 'pnpm-12/bin/pnpm.mjs' } },
  'Yarn 1': {
    ...YARN,
    addToRoot: 'yarn add -D -W',
    exec: 'yarn --silent run',
    frozen: 'yarn install --frozen-lockfile --ignore-scripts',
    update: 'yarn upgrade',
    programs: { yarn: 'yarn/bin/yarn.js' },
    settings: { YARN_REGISTRY: registry, YARN_IGNORE_ENGINES: 'true' },
  },
  'Yarn 4': {
    ...YARN,
    frozen: 'yarn install --immutable --mode skip-build',
    update: 'yarn up --recursive vue vue-loader vue-template-compiler',
    programs: { yarn: '@yarnpkg/cli-dist/bin/yarn.js' },
  },
}

function install(folder) {
  fs.cpSync(path.join(__dirname, '../managers'), folder, { recursive: true })
  execSync('npm ci --ignore-scripts --no-bin-links --loglevel=error', { cwd: folder, env: OWN_ENV })
  for (const [name, { programs = {} }] of Object.entries(MANAGERS)) {
    fs.mkdirSync(path.join(folder, name))
    for (const [program, file] of Object.entries(programs)) {
      const script = `#!/bin/sh\nexec node "\${0%/*}/../node_modules/${file}" "$@"\n`
      fs.writeFileSync(path.join(folder, name, program), script, { mode: 0o755 })
    }
  }
}

const installed = () => shared('managers', install)

/** For one test file. The result gives a manager's commands by its name, and the `env` to run them with. */
function useManagers() {
  const caches = new Project()
  after(() => caches.remove())

  return (name) => {
    const { node, programs, settings, ...commands } = MANAGERS[name]
    const folders = [path.join(installed(), name), ...(node ? [path.dirname(oldNode(node))] : []), process.env.PATH]
    // Yarn 1 would take a tarball of the same name from an earlier run's cache, and can't share one between processes.
    const cache = name === 'Yarn 1' ? { YARN_CACHE_FOLDER: caches.path('yarn') } : {}
    return { ...commands, env: { ...ENV, ...settings, ...cache, PATH: folders.join(path.delimiter) } }
  }
}

if (require.main === module) installed()

module.exports = { useManagers }
