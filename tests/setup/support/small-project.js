// The least that has a compiler, with old versions locked under open ranges, as a project has them after some years.
const { Installation } = require('../../../npm/vuepeg/commands/project/installed')
const { findWorkspace } = require('../../../npm/vuepeg/workspace/packages')
const { Project } = require('../../../test-support/project')
const { addVuepeg, commit } = require('./journey')

const VUE_26 = { vue: '^2.6.12', 'vue-template-compiler': '^2.6.12' }
const BUILD = `const config = {
  mode: 'development',
  entry: './A.vue',
  cache: Boolean(process.env.CACHE) && { type: 'filesystem', cacheDirectory: process.env.CACHE },
  module: { rules: [{ test: /\\.vue$/, loader: 'vue-loader', options: JSON.parse(process.argv[2] ?? '{}') }] },
  plugins: [new (require('vue-loader').VueLoaderPlugin)()],
}
require('webpack')(config, (error, stats) => {
  if (error || stats.hasErrors()) throw error ?? stats.toString()
})`

/** Yarn's lock file is by range, so the entry for each `1.2.3` moves to `^1.2.3`, in place of any that is there. */
function widenYarnLock(project, versions) {
  let blocks = project.read('yarn.lock').trim().split(/\r?\n\r?\n/)
  for (const [name, version] of Object.entries(versions)) {
    const keyed = (range) => RegExp(`(?<=^\\s*"?|, "?)(${name}@(?:npm:)?)${range}(?=["':,])`)
    const [exact, open] = [keyed(version), keyed(`\\^${version}`)]
    blocks = blocks.filter((block) => !open.test(block) || exact.test(block))
    blocks = blocks.map((block) => (open.test(block) ? block : block.replace(exact, `$1^${version}`)))
  }
  project.write('yarn.lock', `${blocks.join('\n\n')}\n`.replaceAll('\r', ''))
}

/** Installs each `^1.2.3` at 1.2.3. `indirect` has such ranges that the project's packages ask for. */
async function installOldest(project, { install, env, lock }, manifest, indirect) {
  const write = (data) => project.write('package.json', `${JSON.stringify(data, null, '\t')}\n`.replace(/\n/g, '\r\n'))
  const all = { ...manifest, devDependencies: { ...manifest.devDependencies, ...indirect } }
  const exact = JSON.parse(JSON.stringify(all).replaceAll('"^', '"'))
  write(exact)
  await project.run(install, env)
  write(manifest)
  const open = Object.entries(exact.devDependencies).filter(([name, it]) => all.devDependencies[name] !== it)
  if (lock === 'yarn.lock') widenYarnLock(project, Object.fromEntries(open))
  await project.run(install, env)
}

/** Each installed package but vuepeg and what only it brings, as `name@version`. */
function versionsIn(project) {
  const installation = new Installation(findWorkspace(project.directory))
  delete installation.own[0].dependencies.vuepeg
  return [...new Set(installation.reachableFrom(installation.own[0]).map((it) => `${it.name}@${it.version}`))].sort()
}

/** It is installed with vuepeg, and committed. `firstEnv` is for those installs alone. */
async function smallProject(t, manager, fields = {}, { indirect = {}, firstEnv = manager.env, inspect } = {}) {
  const project = new Project()
  t.after(() => project.remove())
  project.write('A.vue', '<template><p>{{ a }}</p></template>')
  project.write('build.js', BUILD)
  const first = { ...manager, env: firstEnv }
  await installOldest(project, first, { name: 'app', devDependencies: VUE_26, ...fields }, indirect)
  inspect?.(project)
  await addVuepeg(project, first)
  await commit(project)
  return {
    project,
    run: (command) => project.run(command, manager.env),
    vuepeg: (args, how = 'run') => project[how](`${manager.exec} vuepeg ${args}`, manager.env),
    manifest: () => JSON.parse(project.read('package.json')),
    compiler: () => JSON.parse(project.read('node_modules/vue-template-compiler/package.json')),
  }
}

/** `repack` puts another build of the same version in place of the project's tarball. `mark` tells it from others. */
async function tarballToChange(t, project) {
  const downloads = new Project()
  t.after(() => downloads.remove())
  const name = downloads.addTarball()
  await downloads.run(`tar -xzf ${name}`)
  function repack(mark) {
    downloads.write('package/npm/vuepeg/sources-hash.json', JSON.stringify(mark))
    return downloads.run(`tar -cf - package | gzip -1 > "${project.path(name)}"`)
  }
  return { downloads, repack }
}

module.exports = { VUE_26, smallProject, tarballToChange, versionsIn }
