const assert = require('node:assert/strict')
const { test } = require('node:test')
const { fakeProject } = require('./support/project')

const PACKAGES = { vue: '2.6.14', vuepeg: '0.1.0', 'vue-template-compiler': '2.6.14' }

test('uni-app is refused, and the frameworks that work are not', (t) => {
  const dryRun = (frameworks) => fakeProject(t, { ...PACKAGES, ...frameworks }).run('setup --dry-run')
  const refused = dryRun({ '@dcloudio/vue-cli-plugin-uni': '2.0.2' })
  assert.match(refused.stderr, /can't compile for uni-app/)
  assert.equal(refused.status, 2)
  const accepted = dryRun({ 'nativescript-vue-template-compiler': '2.9.3', '@tarojs/plugin-framework-vue2': '3.6.37' })
  assert.equal(accepted.status, 0, accepted.stderr)
})
