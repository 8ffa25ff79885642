// The spellings in docs/migrating.md for pnpm and Yarn, and for packages that come from a registry.
const assert = require('node:assert/strict')
const { execSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { after, before, describe, it } = require('node:test')
const { listen } = require('../support/browser')
const { Project } = require('./support/project')
const { assertByVuepeg, optimized } = require('./support/suite')
const { tarballs } = require('./support/tarballs')

const tools = new Project()
before(() => {
  fs.cpSync(path.join(__dirname, 'package-managers'), tools.directory, { recursive: true })
  return tools.install()
})
after(() => tools.remove())

const tool = (file) => `node ${JSON.stringify(tools.path('node_modules', file))}`
const registry = execSync('npm config get registry', { encoding: 'utf8' }).trim()
const berry = tool('@yarnpkg/cli-dist/bin/yarn.js')
const ENV = { YARN_NPM_REGISTRY_SERVER: registry, YARN_ENABLE_TELEMETRY: '0', YARN_ENABLE_IMMUTABLE_INSTALLS: '0' }
const MANAGERS = {
  pnpm: { edit: 'pnpm', install: `${tool('pnpm/bin/pnpm.cjs')} install --prefer-offline --no-frozen-lockfile` },
  'Yarn 1': {
    edit: 'Yarn',
    install: `${tool('yarn/bin/yarn.js')} --prefer-offline --ignore-engines --registry ${registry}`,
  },
  "Yarn 4, with Plug'n'Play": { edit: 'Yarn', install: `${berry} install`, prefix: berry },
}

for (const [vue, example] of [
  ['2.7', 'webpack'],
  ['2.6', 'webpack-vue2.6'],
]) {
  describe(`Vue ${vue}`, () => {
    for (const [name, { edit, install, prefix = '' }] of Object.entries(MANAGERS)) {
      it(`switches with ${name}`, async (t) => {
        const project = Project.example(example)
        t.after(() => project.remove())
        project.remove('package-lock.json')
        await project.run(install, ENV)
        project.edit(`${edit}, Vue ${vue}`)
        await project.run(install, ENV)
        // With blocks, the build also has to find `vuepeg/runtime`.
        await optimized(project, async (check) => {
          check(await project.run(`${prefix} webpack --mode development`, ENV), project.components('src'))
        })
      })
    }
  })
}

/** A registry that holds the stand-ins. */
async function standInRegistry() {
  const server = await listen((request, response) => {
    const folder = decodeURIComponent(request.url).match(/^\/@vuepeg\/([\w-]+)/)?.[1]
    const tarball = tarballs().find((file) => path.basename(file).startsWith(`vuepeg-${folder}-`))
    if (!tarball) return response.writeHead(404).end()
    if (request.url.endsWith('.tgz')) return response.end(fs.readFileSync(tarball))
    const manifest = require(`../../npm/${folder}/package.json`)
    const { name, version } = manifest
    const dist = { tarball: `${server.url}${name}/-/${folder}-${version}.tgz` }
    response.setHeader('content-type', 'application/json')
    response.end(
      JSON.stringify({ name, 'dist-tags': { latest: version }, versions: { [version]: { ...manifest, dist } } }),
    )
  })
  return server
}

it('switches with npm aliases to a registry', async (t) => {
  const project = Project.example('webpack')
  const server = await standInRegistry()
  t.after(() => server.close().then(() => project.remove()))
  await project.install()
  project.edit('npm, Vue 2.7')
  const aliased = project
    .read('package.json')
    .replace(/file:vendor\/vuepeg-([a-z-]+)-([\d.]+)\.tgz/g, 'npm:@vuepeg/$1@$2')
  assert.match(aliased, /npm:@vuepeg\/compiler-sfc@2\.7/)
  project.write('package.json', aliased)
  project.write('.npmrc', `@vuepeg:registry=${server.url}\n`)
  await project.run('npm install --prefer-offline --no-audit --no-fund')
  assertByVuepeg(await project.run('webpack --mode development'), project.components('src'))
})
