const assert = require('node:assert/strict')
const { test } = require('node:test')
const { Installation } = require('../../npm/vuepeg/commands/project/installed')
const { findWorkspace } = require('../../npm/vuepeg/workspace/packages')
const { expectSupportedFrameworks } = require('../../npm/vuepeg/commands/setup/frameworks')
const { fakeProject } = require('./support/project')

function judge(t, packages) {
  const project = fakeProject(t, { vue: '2.6.14', ...packages })
  expectSupportedFrameworks({ installation: new Installation(findWorkspace(project.path('.'))) })
}

test('uni-app is refused, and the frameworks that work are not', (t) => {
  assert.throws(() => judge(t, { '@dcloudio/vue-cli-plugin-uni': '2.0.2' }), /can't compile for uni-app/)
  judge(t, { 'nativescript-vue-template-compiler': '2.9.3', '@tarojs/plugin-framework-vue2': '3.6.37' })
})
