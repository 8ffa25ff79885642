// What a team goes through: the two commands, a commit, a colleague's checkout, and the way back.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { Project } = require('../../../test-support/project')
const { assertByReference, assertByVuepeg } = require('../../../test-support/who-compiled')

const GIT = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false -c core.hooksPath=none'

/** One of the examples, which goes when the test ends. Only npm keeps its lock file. */
function example(t, name, { lock }) {
  const project = Project.example(name)
  t.after(() => project.remove())
  if (lock !== 'package-lock.json') project.remove('package-lock.json')
  return project
}

async function commit(project) {
  // As in GitHub's template for Node projects.
  project.write('.gitignore', 'node_modules\ndist\n.nuxt\n*.tgz\n.pnp.*\n.yarn\n.compiled-*\n')
  await project.run(`git init --quiet && git add --all && ${GIT} commit --quiet --allow-empty --message=work`)
}

const uncommitted = async (project) => (await project.run('git status --porcelain')).output

/** The first of the two commands. */
function addVuepeg(project, { add, addToRoot = add, env }) {
  const isWorkspace = project.has('packages')
  return project.run(`${isWorkspace ? addToRoot : add} ./${project.addTarball()}`, env)
}

/**
 * `project` is installed. `build` compiles the components of the package in `folder`. `inspect` is given the
 * colleague's checkout, while that is on vuepeg.
 */
async function journey(t, project, manager, { build = 'webpack --mode development', folder = '.', inspect } = {}) {
  const { exec, env, frozen, lock } = manager
  const vuepeg = async (args, where = project) => (await where.run(`${exec} vuepeg ${args}`, env)).output
  const compiled = (where) => where.run(`cd ${folder} && ${exec} ${build}`, env)
  const components = project.components(`${folder}/src`).map((file) => file.replace(/^\.\//, ''))
  await addVuepeg(project, manager)
  await commit(project)

  assert.match(await vuepeg('setup'), /loads vuepeg\.\n[^]*The project is on vuepeg\. Commit/)
  await commit(project)
  assert.match(await vuepeg('setup'), /on vuepeg already/)
  assert.equal(await uncommitted(project), '')
  assert.ok(!project.read(lock).includes(project.directory), 'the lock file has a path of this machine')
  assert.doesNotMatch(project.read(lock), /node_modules\S*\/\.vuepeg/)

  const checkout = new Project()
  t.after(() => checkout.remove())
  await checkout.run(`git init --quiet && git pull --quiet "${project.directory}"`)
  const away = `${project.directory}-away`
  fs.renameSync(project.directory, away)
  try {
    await checkout.run(frozen, env)
    assertByVuepeg(await compiled(checkout), components)
    const report = await vuepeg('verify', checkout)
    assert.match(report, new RegExp(`^${components.length} components: \\d+ the same, \\d+ .*purpose, 0 differ`, 'm'))
    assert.equal(await uncommitted(checkout), '')
    await inspect?.(checkout)
  } finally {
    fs.renameSync(away, project.directory)
  }

  assert.match(await vuepeg('setup --undo'), /loads Vue's [^]*The switch is undone/)
  await commit(project)
  assert.equal((await project.run('git diff HEAD~2')).output, '', 'what --undo did not restore')
  assertByReference(await compiled(project), components)
}

module.exports = { addVuepeg, commit, example, journey, uncommitted }
