// The code suits the Vue that is installed, or there is an error that names it.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { describe, it } = require('node:test')
const { createRenderer } = require('vue-server-renderer')
const { installStandIns } = require('../../test-support/stand-ins')

const UTILS = '@vue/component-compiler-utils'
const SFC = '@vue/compiler-sfc'

function inFolder(folder, action) {
  const cwd = process.cwd()
  process.chdir(folder)
  try {
    return action()
  } finally {
    process.chdir(cwd)
  }
}

describe('on a real Vue', () => {
  const CHILD = '<p><slot name="c" :n="1">fallback</slot></p>'
  const FUNCTIONAL = '<u>{{ props.a }}<i><s>static</s></i><slot>fallback</slot></u>'
  const PAGES = {
    '<a-b><template #c v-if="yes">e</template></a-b>': '<p>e</p>',
    '<a-b><template #c v-if="!yes">e</template></a-b>': '<p>fallback</p>',
    '<a-b><template v-for="name in [`c`]" #[name]="{ n }">{{ n }}</template></a-b>': '<p>1</p>',
    '<b><a-b v-for="i in 2" :key="i"><template #c>{{ i }}</template></a-b></b>': '<b><p>1</p><p>2</p></b>',
    '<a-b v-if="yes"><template #c="{ n }">{{ n }}</template></a-b>': '<p>1</p>',
    '<a-b><template slot="c" slot-scope="{ n }" v-if="yes">{{ n }}</template></a-b>': '<p>1</p>',
    '<b><x-f a="f"/></b>': '<b><u>f<i><s>static</s></i>fallback</u></b>',
    '<b><x-f a="f">e</x-f></b>': '<b><u>f<i><s>static</s></i>e</u></b>',
    '<a-b/>': '<p>fallback</p>',
    '<a-b><slot name="d" slot="c"><i v-for="n in 2"/></slot></a-b>': '<p><i></i><i></i></p>',
  }

  // The versions on either side of each change in what the runtime expects.
  for (const name of ['vue-2.6.0', 'vue-2.6.6', 'vue-2.6.7', 'vue-2.6', 'vue-2.7.3', 'vue-2.7.4', 'vue']) {
    const Vue = require(name)
    const ways = [[UTILS, Vue.version], [UTILS], ...(Vue.version.startsWith('2.7') ? [[SFC, Vue.version]] : [])]
    for (const [request, installed] of ways) {
      const { load, path } = installStandIns(installed)
      const standIn = installed ? request : `${request} where no Vue is installed`
      function component(source, isFunctional) {
        const { code } = inFolder(path(), () => load(request).compileTemplate({ source, isFunctional }))
        const functions = new Function(`${code}\nreturn { render, staticRenderFns }`)()
        return { ...functions, functional: isFunctional, _compiled: true }
      }
      const instance = (source) =>
        new Vue({
          ...component(source),
          data: { yes: true },
          components: { AB: component(CHILD), XF: component(FUNCTIONAL, true) },
        })

      it(`${Vue.version} renders the code of ${standIn}`, async () => {
        for (const [source, expected] of Object.entries(PAGES)) {
          const html = await createRenderer().renderToString(instance(source))
          assert.equal(html.replace(' data-server-rendered="true"', ''), expected, source)
        }
      })

      it(`${Vue.version} can tell from the code of ${standIn} when slots change`, () => {
        const slots = (source) => instance(source)._render().data.scopedSlots
        assert.equal(slots('<a-b><template #c>e</template></a-b>').$stable, true)
        assert.equal(slots('<a-b><template #c v-if="yes">e</template></a-b>').$stable, false)
        const inBranch = slots('<a-b v-if="yes"><template #c>e</template></a-b>')
        assert.ok(!inBranch.$stable || inBranch.$key)
      })
    }
  }
})

describe('by its version', () => {
  const source = '<p class="a  b"><slot>c</slot></p>'
  for (const [version, reference] of [
    ['2.7.0', 'vue-template-compiler'],
    ['2.7.17-support.1', 'vue-template-compiler'],
    ['2.6.13', 'vue-template-compiler-2.6'],
    ['2.6.12', 'vue-template-compiler-2.6.12'],
    ['2.6.0-beta.3', 'vue-template-compiler-2.6.12'],
  ]) {
    it(`${version} gets the code of ${reference}`, () => {
      const { load } = installStandIns(version)
      const compiler = load('vue-template-compiler')
      const { render } = require(`${reference}/build`).compile(source)
      assert.equal(compiler.compile(source, { target: undefined }).render, render)
      const { code } = load(UTILS).compileTemplate({ source, compiler })
      assert.ok(code.replace(/_vm\./g, '').includes(render.slice('with(this){'.length, -1)), code)
    })
  }

  for (const version of ['1.0.28', '2.5.22', '2.6.0-beta.1', '3.5.0']) {
    it(`${version} is an error that names it, unless a target is given`, () => {
      const { load, path } = installStandIns(version)
      const compiler = load('vue-template-compiler')
      const namesIt = ({ message }) => message.includes(`found Vue ${version} in ${path('node_modules/vue')}`)
      const filename = path('A.vue')
      inFolder(path(), () => {
        assert.throws(() => compiler.compile(source), namesIt)
        assert.throws(() => load(UTILS).compileTemplate({ source, filename, compiler }), namesIt)
        assert.deepEqual(compiler.compile(source, { target: '2.6' }).errors, [])
        assert.equal(compiler.parseComponent('<template>a</template>').template.content, 'a')
      })
    })
  }

  it('2.6 splits a file as 2.6.14 does', () => {
    const { parseComponent } = installStandIns('2.6.14').load('vue-template-compiler')
    const blocks = ({ template, script, scriptSetup }) => [template?.content, script.content, scriptSetup ?? null]
    const files = [
      '<template>\n  <p/>\n</template><script>\n  a\n    b\n</script>',
      '<script>a</script><script setup>b</script>',
    ]
    for (const file of [...files, '<script setup>a</script><script>b</script>']) {
      for (const options of [undefined, 1, { pad: 'line' }, Object.create({ deindent: false, pad: 'space' })]) {
        const expected = require('vue-template-compiler-2.6/build').parseComponent(file, options)
        assert.deepEqual(blocks(parseComponent(file, options)), blocks(expected))
      }
    }
  })
})

describe('by where it lies', () => {
  const ASKS_FOR_VUE = '{ "dependencies": { "vue": "2" } }'

  /** In a new process in `cwd`: whether the code is for a Vue before 2.6.13, a later one or any, and its output. */
  function compileIn(project, cwd, file, request = 'vue-template-compiler') {
    project.write(
      `${cwd}/build.js`,
      `const [compiler, utils] = [require('${request}'), require('${UTILS}')]
      const [source, filename] = ['<p><slot>a</slot></p>', ${JSON.stringify(file && project.path(file))}]
      const made = filename ? utils.compileTemplate({ source, filename, compiler }) : compiler.compile(source)
      const code = made.code || made.render
      console.log(code.includes('_t("default")') ? 'any' : code.includes('function(){return [') ? 'new' : 'old')`,
    )
    const { stdout, stderr } = spawnSync(process.execPath, ['build.js'], { cwd: project.path(cwd), encoding: 'utf8' })
    return { vue: stdout.trim(), stderr }
  }

  for (const hoisted of [undefined, '2.7.16', '3.5.0']) {
    it(`a workspace's package gets code for its own Vue, where ${hoisted ?? 'none'} is hoisted`, () => {
      const project = installStandIns(hoisted)
      project.addVue('app', '2.6.10')
      project.addVue('app/node_modules/library', '2.7.16')
      // The hoisted Vue may be the one that a build from the root is for, or that a shared file runs on.
      const uncertain = hoisted === '2.7.16' ? 'any' : 'old'
      for (const [cwd, file, vue] of [
        ['app', undefined, 'old'],
        ['app', 'app/src/A.vue', 'old'],
        ['app', 'app/node_modules/library/A.vue', 'old'],
        ['app', 'shared/A.vue', uncertain],
        ['.', 'app/src/A.vue', uncertain],
      ]) {
        assert.deepEqual(compileIn(project, cwd, file), { vue, stderr: '' }, `${file} from ${cwd}`)
      }
    })
  }

  for (const [manifest, text] of Object.entries({
    'package.json': '{ "workspaces": ["packages/*"] }',
    'pnpm-workspace.yaml': 'packages:\n  - packages/*\n  -',
  })) {
    it(`with two Vues among the packages of ${manifest}, a file that either may run gets code for both`, () => {
      const project = installStandIns('2.7.16')
      project.write(manifest, text)
      for (const name of ['old', 'new', 'shared']) project.write(`packages/${name}/package.json`, ASKS_FOR_VUE)
      project.write('packages/cdn/package.json', '{}')
      project.addVue('packages/old', '2.6.7')
      const vueFor = (cwd, file) => compileIn(project, cwd, file && `packages/${file}/A.vue`).vue
      assert.deepEqual([vueFor('.', 'shared'), vueFor('.'), vueFor('packages/new', 'shared')], ['any', 'any', 'any'])
      assert.deepEqual([vueFor('packages/old', 'old'), vueFor('packages/new', 'new')], ['old', 'new'])
      assert.equal(vueFor('packages/cdn', 'cdn'), 'any')
      project.addVue('packages/old', '2.6.14')
      assert.equal(vueFor('.', 'shared'), 'new')
    })
  }

  it("one process splits each package's files for that package's Vue", () => {
    const { addVue, load, path } = installStandIns('2.7.16')
    addVue('old', '2.6.10')
    const source = '<script>\n  a\n</script>'
    const compiler = load('vue-template-compiler')
    const script = (file) => load(UTILS).parse({ source, filename: path(file), compiler }).script.content
    assert.deepEqual(['old/A.vue', 'new/A.vue'].map(script), ['\na\n', '\n  a\n'])
  })

  it("a relative name is a file too, and another project's file gets this one's Vue", () => {
    const { addVue, load, path } = installStandIns('2.6.10')
    addVue('new', '2.7.16')
    const compile = (filename) => load(UTILS).compileTemplate({ source: '<p class="a  b"/>', filename }).code
    assert.match(compile(__filename), /"a {2}b"/)
    assert.match(inFolder(path(), () => compile('new/A.vue')), /"a b"/)
  })

  it('a functional template from @vue/component-compiler-utils finds its own `_c` on any Vue, as upstream', () => {
    const { code } = installStandIns('2.7.16').load(UTILS).compileTemplate({ source: '<p/>', isFunctional: true })
    assert.match(code, /var _c=_vm\._c;/)
  })

  it('without Vue, as when pages load it from a CDN, the code is for any', () => {
    const project = installStandIns()
    for (const file of ['A.vue', undefined]) assert.deepEqual(compileIn(project, '.', file), { vue: 'any', stderr: '' })
  })

  it('a Vue that only a library or a tool asks for is not the one that pages load', () => {
    const project = installStandIns('2.7.16')
    const vueWith = (dependencies) => {
      project.write('package.json', JSON.stringify({ dependencies, vue: { lintOnSave: false } }))
      return compileIn(project, '.', 'src/A.vue').vue
    }
    const found = [{ vuex: '3' }, { vuepress: '1' }, { vue: '2' }, { nuxt: '2' }].map(vueWith)
    assert.deepEqual(found, ['any', 'any', 'new', 'new'])
    project.addVue('.', '3.5.0')
    assert.equal(vueWith({ vuex: '4' }), 'any')
  })

  it('tools that only analyse templates need no Vue 2', () => {
    for (const project of [installStandIns(), installStandIns('3.5.0')]) {
      assert.deepEqual(compileIn(project, '.', undefined, 'vue-template-compiler/build'), { vue: 'any', stderr: '' })
    }
  })
})
