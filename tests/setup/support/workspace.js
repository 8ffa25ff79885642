// A workspace with the shop on Vue 2.7, beside a package on Vue 3.
const assert = require('node:assert/strict')
const { create } = require('../../../examples/create')
const { Project } = require('../../../test-support/project')
const { journey } = require('./journey')

/** Package managers hoist the Vue of the package whose name comes first, so `vue3Name` picks the layout. */
async function workspaceJourney(t, manager, vue3Name = 'admin') {
  const project = new Project()
  t.after(() => project.remove())
  const write = (file, data) => project.write(file, `${JSON.stringify(data, null, 2)}\n`)
  create('webpack', project.path('packages/shop'))
  project.remove('packages/shop/package-lock.json')
  const shop = JSON.parse(project.read('packages/shop/package.json'))
  const devDependencies = Object.entries({ ...shop.devDependencies, 'vue-template-compiler': '2.7.16' }).sort()
  write('packages/shop/package.json', {
    name: 'shop',
    version: '1.0.0',
    dependencies: shop.dependencies,
    devDependencies: Object.fromEntries(devDependencies),
  })
  write(`packages/${vue3Name}/package.json`, { name: vue3Name, version: '1.0.0', dependencies: { vue: '3.5.13' } })
  project.write(`packages/${vue3Name}/App.vue`, '<template><p>Vue 3 takes</p><p>two roots</p></template>')
  const isPnpm = manager.lock === 'pnpm-lock.yaml'
  write('package.json', { name: 'root', private: true, workspaces: isPnpm ? undefined : ['packages/*'] })
  if (isPnpm) project.write('pnpm-workspace.yaml', '# Both apps\npackages:\n- "packages/*"\n')
  await project.run(manager.install, manager.env)

  async function inspect(checkout) {
    const node = checkout.has('.pnp.cjs') ? 'yarn node' : 'node'
    const version = `cd packages/${vue3Name} && ${node} --print "require('vue/compiler-sfc').version"`
    assert.equal((await checkout.run(version, manager.env)).output.trim(), '3.5.13')
    await checkout.run(manager.update, manager.env)
    const { output } = await checkout.run(`${manager.exec} vuepeg verify`, manager.env)
    assert.match(output, /vue-loader .* loads vuepeg/)
  }
  await journey(t, project, manager, { folder: 'packages/shop', inspect })
}

module.exports = { workspaceJourney }
