const assert = require('node:assert/strict')
const { it } = require('node:test')
const { addVuepeg, commit, example, journey, uncommitted } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { workspaceJourney } = require('./support/workspace')

const managers = useManagers()

it('tells a user of npm 6 what to do, and that works, on Node 14', async (t) => {
  const [npm6, npm8] = [managers('npm 6'), managers('npm 8')]
  const project = example(t, 'webpack4', npm6)
  project.remove('package-lock.json')
  await project.run(npm6.install, npm6.env)
  await addVuepeg(project, npm6)
  await commit(project)
  const { output, status } = await project.fail(`${npm6.exec} vuepeg setup`, npm6.env)
  assert.match(output, /npm 6\.\S+ has no `overrides`.*npm install --global npm@8/)
  assert.equal(status, 2)
  assert.equal(await uncommitted(project), '')

  await project.run(npm8.install, npm8.env)
  await journey(t, project, npm8)
})

it('npm 12', async (t) => {
  const npm = managers('npm 12')
  const project = example(t, 'webpack', npm)
  await project.run(npm.frozen, npm.env)
  await journey(t, project, npm)
})

it('npm 10, in a workspace whose Vue 3 is hoisted', (t) => workspaceJourney(t, managers('npm 10'), 'admin'))

it('npm, in a workspace whose Vue 2 is hoisted', (t) => workspaceJourney(t, managers('npm'), 'warehouse'))
