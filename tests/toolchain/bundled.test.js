// Test runners that bundle vue-template-compiler with the tests: Karma on webpack 5, and mochapack on webpack 4.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, it } = require('node:test')
const { findChromium, LOCAL_ONLY } = require('../../test-support/browser')
const { Project } = require('../../test-support/project')
const { switchOver } = require('./support/suite')

const env = {
  CHROME_BIN: findChromium(),
  CHROME_FLAGS: JSON.stringify([...LOCAL_ONLY, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]),
  NODE_OPTIONS: '--openssl-legacy-provider',
}

for (const [runner, vue, passed] of [
  ['karma', '2.7', /Executed 2 of 2 SUCCESS/],
  ['mochapack', '2.6', /2 passing/],
]) {
  describe(`${runner} on Vue ${vue}`, () => {
    const project = new Project()
    fs.cpSync(path.join(__dirname, 'bundled', runner), project.directory, { recursive: true })
    fs.cpSync(path.join(__dirname, 'bundled/mount.spec.js'), project.path('mount.spec.js'))

    async function run(by) {
      const { output } = await project.run('npm test', env)
      assert.match(output, passed)
      assert.doesNotMatch(output, /(warning|error) +in /i)
      return (output.match(new RegExp(`code: (.*); by ${by}`)) ?? assert.fail(output))[1]
    }

    let expected
    switchOver(project, async () => (expected = await run('the reference')), { hasComponents: false })

    it('passes the tests, with the same code', async () => assert.equal(await run('vuepeg'), expected))
  })
}
