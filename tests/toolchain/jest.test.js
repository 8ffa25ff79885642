const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { shopTests } = require('./support/jest')
const { Project } = require('../../test-support/project')
const { assertErrorsAreLocated, assertReplaced, optimized, switchOver } = require('./support/suite')

describe('jest 29', () => {
  const project = Project.example('jest')
  const { jest, record, passes } = shopTests(project)
  switchOver(project, record)

  it('passes the same tests and snapshots', async () => {
    await passes()
    // The spy can't see into jest's sandbox, where test utilities compile slots. Only vuepeg is there to be found.
    assertReplaced(project)
  })

  it('passes them with blocks', () => optimized(project, (check) => passes('', check)))

  it('counts coverage at the lines of the template', async () => {
    await passes('--coverage --coverageReporters json')
    const coverage = JSON.parse(project.read('coverage/coverage-final.json'))
    const { statementMap, s: runs } = coverage[project.path('src/App.vue')]
    const lines = project.read('src/App.vue').split('\n')
    const runsOf = (code) => {
      const line = lines.findIndex((text) => text.includes(code))
      const column = lines[line].indexOf(code)
      const [id] =
        Object.entries(statementMap).find(([, { start }]) => start.line === line + 1 && start.column === column) ?? []
      return runs[id]
    }
    assert.equal(runsOf('add(product)"'), 2)
    assert.equal(runsOf("search = ''"), 0)
  })

  it('gives a template the import that only a dynamic argument uses', async () => {
    project.write('extra/name.js', "export const name = 'title'")
    const script = "<script setup>import { name } from './name'</script>"
    project.write('extra/Named.vue', `<template><p :[name]="1"/></template>${script}`)
    project.write(
      'extra/named.spec.js',
      `import { mount } from '@vue/test-utils'
      import Named from './Named.vue'
      it('has the attribute', () => expect(mount(Named).attributes()).toEqual({ title: '1' }))`,
    )
    await project.run(`${jest} extra`).finally(() => project.remove('extra'))
  })

  it('shows a template error at its line', () =>
    assertErrorsAreLocated(project, async () => (await project.fail(jest)).output))
})

// Before 28, jest ignores `exports` in package.json, and before 27 it can't resolve `node:` names.
for (const [name, example, vue] of [
  ['jest 27 with @vue/vue2-jest', 'jest27', '2.7'],
  ['jest 26 with vue-jest 4', 'jest26', '2.6'],
]) {
  describe(`${name}, on Vue ${vue}`, () => {
    const project = Project.example(example)
    const { record, passes } = shopTests(project)
    switchOver(project, record)

    it('passes the same tests and snapshots', async () => {
      await passes()
      assertReplaced(project)
    })

    it('passes them with blocks', () => optimized(project, (check) => passes('--no-cache', check)))

    if (vue !== '2.7') return
    // Upstream's package then calls our `compile`.
    it("passes them after an install that has put upstream's @vue/component-compiler-utils back", async () => {
      const manifest = JSON.parse(project.read('package.json'))
      delete manifest.overrides['@vue/component-compiler-utils']
      manifest.devDependencies['@vue/component-compiler-utils'] = '3.3.0'
      project.write('package.json', JSON.stringify(manifest))
      assert.match((await project.update('fail')).output, /back on Vue's compiler/)
      assert.ok(project.has('node_modules/@vue/component-compiler-utils/dist/compileTemplate.js'))
      await passes('--no-cache')
    })
  })
}
