// Small pages with both switches on, whose right outcome can be written down.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { after, before, describe, test } = require('node:test')
const { compileTemplate } = require('vuepeg')
const { launch } = require('../../test-support/browser')
const { vuepeg } = require('../support/command')

const BOTH = { optimize: 'blocks', skipUnchangedChildren: true }
const read = (request) => fs.readFileSync(require.resolve(request), 'utf8')

const EXPLAINED = {
  '<x-box :a="a" @b="f(a)" :class="{ a }"><b v-show="a" @click="f" v-html="a"/></x-box>': 'skipped',
  '<x-box v-model="a" :b.sync="a"><x-item v-for="i in 2" :key="i" @c="f(i)">a</x-item></x-box>': 'skipped',
  '<x-box v-bind="{ a }" v-on="{ f }" :style="{ top: a }"><b v-once @click="f(a)"/></x-box>': 'skipped',
  '<x-box :a="[]"/>': 'skipped',
  '<x-box :a="{ a, b: [1] }"><x-item :a="[a]"/></x-box>': 'skipped',
  '<x-box><b ref="a" style="top: 0"/><b v-show="a" :style="{ top: a }"/></x-box>': 'skipped',
  '<x-box :a="a"/>': 'left alone by Vue',
  '<x-box #default="b">{{ b }}</x-box>': 'left alone by Vue',
  '<x-box v-for="i in 1" :key="i" #default="b">{{ b }}</x-box>': 'scoped-slot',
  '<x-box><x-item #default="b">{{ b }}</x-item></x-box>': 'scoped-slot',
  '<x-box><slot/></x-box>': 'passed-slot',
  '<x-box v-tip>a</x-box>': 'directive-in-content',
  '<x-box><b v-if="!a"/><input v-else v-model="a"></x-box>': 'directive-in-content',
  '<x-box :a="{ [a]: 1 }">a</x-box>': 'object-prop',
  '<x-box><x-item :a="[...a]"/></x-box>': 'object-prop',
  '<x-box :a="() => a">a</x-box>': 'function-prop',
  '<x-box @a="() => this.f()">a</x-box>': 'handler',
  '<x-box><b v-for="i in 2" @click="i++"/></x-box>': 'handler',
}

let browser
before(async () => (browser = await launch(['--js-flags=--expose-gc'])))
after(() => browser.close())

function compile(source) {
  const { code, errors } = compileTemplate({ source, compilerOptions: BOTH })
  assert.deepEqual(errors, [])
  return code
}

/** Runs in the browser. Each of `codes` becomes the render functions of a component. */
function setUp([vue, runtime, codes]) {
  const load = (source) => {
    const module = { exports: {} }
    new Function('module', 'exports', source)(module, module.exports)
    return module.exports
  }
  const [Vue, helper] = [vue, runtime].map(load)
  const functionsOf = (code) => new Function('require', `${code}\nreturn { render, staticRenderFns }`)(() => helper)
  const [page, ...others] = codes.map(functionsOf)
  return {
    others,
    tick: () => new Promise((resolve) => setTimeout(resolve)),
    async update(vm) {
      vm.n++
      await new Promise((resolve) => setTimeout(resolve))
    },
    mount(options) {
      const vm = new Vue({ ...page, data: () => ({ n: 0 }), ...options }).$mount()
      document.body.append(vm.$el)
      return vm
    },
  }
}

for (const vue of ['vue', 'vue-2.6']) {
  /** What `script` returns in the browser. */
  async function run(codes, script) {
    const page = await browser.newPage()
    const errors = []
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    const sources = [read(`${vue}/dist/vue.runtime.common.dev.js`), read('vuepeg/runtime'), codes]
    const result = await page.evaluate(script, await page.evaluateHandle(setUp, sources))
    await page.close()
    assert.deepEqual(errors, [])
    return result
  }
  const outcome = (templates, script) => run([templates].flat().map(compile), script)

  describe(vue, () => {
    test('a child that switches slots keeps their listeners apart', async () => {
      const sides = '<b slot="a" @click="f">A</b><b slot="b" @click="g">B</b>'
      const templates = [`<p><x-flip @change="n++">${sides}</x-flip>{{ n }}</p>`, '<i><slot :name="side"/></i>']
      const calls = await outcome(templates, async ({ mount, others, tick }) => {
        const calls = []
        const XFlip = { ...others[0], data: () => ({ side: 'a' }) }
        const vm = mount({ components: { XFlip }, methods: { f: () => calls.push('f'), g: () => calls.push('g') } })
        for (const side of ['b', 'a', 'b']) {
          vm.$children[0].side = side
          vm.$children[0].$emit('change')
          await tick()
          vm.$el.querySelector('b').click()
        }
        return calls
      })
      assert.deepEqual(calls, ['g', 'f', 'g'])
    })

    test('tabs that mark their content move the mark', async () => {
      const template = '<p><x-tabs @change="n++"><x-tab class="a"/><x-tab class="b"/></x-tabs>{{ n }}</p>'
      const marked = await outcome(template, async ({ mount, tick }) => {
        const XTab = {
          props: ['active'],
          render(h) {
            return h('b', this.active ? 'on' : 'off')
          },
        }
        const XTabs = {
          data: () => ({ current: 0 }),
          render(h) {
            this.$slots.default.forEach((tab, index) => {
              tab.data.class = { current: index === this.current }
              tab.componentOptions.propsData.active = index === this.current
            })
            return h('i', this.$slots.default)
          },
        }
        const vm = mount({ components: { XTab, XTabs } })
        const marked = []
        for (const index of [1, 0]) {
          vm.$children[0].current = index
          vm.$children[0].$emit('change')
          await tick()
          marked.push(vm.$el.firstChild.innerHTML)
        }
        return marked
      })
      assert.deepEqual(marked, [
        '<b class="a">off</b><b class="b current">on</b>',
        '<b class="a current">on</b><b class="b">off</b>',
      ])
    })

    test('a choice that the parent refuses is undone', async () => {
      const templates = [
        '<p><x-select value="a" @input="n++"><option>a</option><option>b</option></x-select>{{ n }}</p>',
        '<select v-model="m"><slot/></select>',
      ]
      const shown = await outcome(templates, async ({ mount, others, tick }) => {
        const m = {
          get: (vm) => vm.value,
          set(value) {
            this.$emit('input', value)
          },
        }
        const XSelect = { ...others[0], props: ['value'], computed: { m } }
        const select = mount({ components: { XSelect } }).$el.firstChild
        select.value = 'b'
        select.dispatchEvent(new Event('change'))
        await tick()
        return select.value
      })
      assert.equal(shown, 'a')
    })

    test('a wrapper may empty the directives of its content', async () => {
      const html = await outcome('<p><x-bare><x-box v-show="false">a</x-box></x-bare></p>', ({ mount }) => {
        const XBox = {
          render(h) {
            return h('b', this.$slots.default)
          },
        }
        const XBare = {
          render(h) {
            this.$slots.default[0].data.directives = []
            return h('i', this.$slots.default)
          },
        }
        return mount({ components: { XBare, XBox } }).$el.innerHTML
      })
      assert.equal(html, '<i><b>a</b></i>')
    })

    test('a handler sees its loop variable go from 0 to -0', async () => {
      const template = '<p><b v-for="v in list" @click="seen.push(1 / v)"/></p>'
      const seen = await outcome(template, async ({ mount, tick }) => {
        const vm = mount({ data: { list: [0], seen: [] } })
        vm.list = [-0]
        await tick()
        vm.$el.firstChild.click()
        return [...vm.seen]
      })
      assert.deepEqual(seen, [-Infinity])
    })

    test('a component that opts out renders as with ordinary code', async () => {
      const template = '<p><x-outer><x-inner>a</x-inner></x-outer><x-other>b</x-other><b :title="1"/>{{ n }}</p>'
      const renders = await outcome(template, async ({ mount, update }) => {
        const results = {}
        for (const optedOut of ['nothing', 'page', 'inner']) {
          const rendered = []
          const optionsOf = (name) => (name === optedOut ? { vuepegOptimize: false } : {})
          const box = (name) => ({
            ...optionsOf(name),
            render(h) {
              rendered.push(name)
              return h('i', this.$slots.default)
            },
          })
          const components = { XOuter: box('outer'), XInner: box('inner'), XOther: box('other') }
          const vm = mount({ ...optionsOf('page'), components })
          const block = vm._vnode.children[2]
          await update(vm)
          rendered.length = 0
          await update(vm)
          results[optedOut] = { rendered: rendered.sort(), reusesBlock: vm._vnode.children[2] === block }
        }
        return results
      })
      assert.deepEqual(renders, {
        nothing: { rendered: [], reusesBlock: true },
        page: { rendered: ['inner', 'other', 'outer'], reusesBlock: false },
        inner: { rendered: ['inner', 'outer'], reusesBlock: true },
      })
    })

    test('content is read a few times, however many children lie around it', async () => {
      // The first <b> is compared on the way to the change, and the <input> is searched for a stray value.
      const nested = (depth) =>
        `<p>${'<x-box>'.repeat(depth)}<b :title="1"/><input :value="1">{{ n }}${'</x-box>'.repeat(depth)}</p>`
      const reads = (depth) =>
        outcome(nested(depth), async ({ mount, tick }) => {
          const XBox = {
            render(h) {
              return h('i', this.$slots.default)
            },
          }
          const vm = mount({ components: { XBox } })
          const create = vm._c
          let reads = 0
          vm._c = (tag, data, ...rest) => {
            const count = (target, field) => (reads++, target[field])
            return create(tag, tag === 'b' || tag === 'input' ? new Proxy(data, { get: count }) : data, ...rest)
          }
          for (let turn = 0; turn < 2; turn++) {
            vm.n++
            await tick()
          }
          return reads
        })
      const shallow = await reads(3)
      assert.ok(shallow > 0)
      assert.equal(await reads(60), shallow)
    })

    test('a child skips its render exactly where `vuepeg explain` says so', async () => {
      const templates = Object.keys(EXPLAINED).map((child) => `<p>${child}{{ n }}</p>`)
      const explained = templates.map((input) => {
        const { elements } = JSON.parse(vuepeg(['explain', '-', '--format', 'json'], { input }).stdout)
        const { skippable, obstacle } = elements.find(({ tag }) => tag === 'x-box')
        return skippable ? 'skipped' : (obstacle ?? 'left alone by Vue')
      })
      assert.deepEqual(explained, Object.values(EXPLAINED))
      const rendered = await outcome(['<i/>', ...templates], async ({ mount, others, update }) => {
        const rendered = []
        for (const page of others) {
          let renders
          const XItem = {
            props: ['a'],
            render(h) {
              renders += this.$vnode.componentOptions.tag === 'x-box'
              return h('i', { attrs: { title: this.a } }, this.$scopedSlots.default?.({}))
            },
          }
          const Page = {
            ...page,
            data: () => ({ n: 0, a: 'a' }),
            components: { XItem, XBox: XItem },
            directives: { tip() {} },
            methods: { f() {} },
          }
          const [vm] = mount({ render: (h) => h(Page, [h('u')]) }).$children
          await update(vm)
          renders = 0
          await update(vm)
          rendered.push(renders > 0)
        }
        return rendered
      })
      assert.deepEqual(rendered, explained.map((verdict) => verdict !== 'skipped' && verdict !== 'left alone by Vue'))
    })

    test('a skipped child and those inside it get their `updated` calls, in the order that Vue has', async () => {
      const template = '<p><x-box id="a" @hook:updated="log.push(1)"><x-box id="b">b</x-box></x-box>{{ n }}</p>'
      const logs = await outcome(template, async ({ mount, update }) => {
        const log = []
        const XBox = {
          props: ['id'],
          updated() {
            log.push(this.id)
          },
          render(h) {
            log.push('render')
            return h('i', this.$slots.default)
          },
        }
        const vm = mount({ components: { XBox }, computed: { log: () => log }, updated: () => log.push('page') })
        const logs = []
        while (logs.length < 2) {
          log.length = 0
          await update(vm)
          logs.push(log.join(' '))
        }
        return logs
      })
      assert.deepEqual(logs, ['render render b a 1 page', 'b a 1 page'])
    })

    test("a key that Vue can't see shows at the next render, and other code sees all of a child's props", async () => {
      const template = '<p><x-box :a="user" :b="[user]">a</x-box>{{ n }}</p>'
      const seen = await outcome(template, async ({ mount, update }) => {
        const XBox = {
          props: ['a', 'b', 'c'],
          render(h) {
            return h('i', `${this.a.name} ${this.b[0].name}`)
          },
        }
        const vm = mount({ components: { XBox }, data: { n: 0, user: {} } })
        for (let turn = 0; turn < 3; turn++) await update(vm)
        vm.user.name = 'Ann'
        await update(vm)
        return [vm.$el.firstChild.textContent, [...vm.$children[0].$options._propKeys].sort()]
      })
      assert.deepEqual(seen, ['Ann Ann', ['a', 'b', 'c']])
    })

    test("a render function that wraps a block's may change its constant data", async () => {
      const classes = await outcome(['<i/>', '<p><b class="a">{{ n }}</b></p>'], ({ mount, others: [page] }) => {
        function render() {
          const root = page.render.call(this)
          root.children[0].data.staticClass += ' b'
          return root
        }
        return [page, { render }, { render }, page].map((options) => mount(options).$el.firstChild.className)
      })
      assert.deepEqual(classes, ['a', 'a b', 'a b', 'a'])
    })

    test("the first update after hydration corrects the server's classes", async () => {
      const classes = await outcome(['<i/>', '<p><b :class="{ a: true }"/>{{ n }}</p>'], async (tools) => {
        document.body.innerHTML = '<p data-server-rendered="true"><b class="server"></b>0</p>'
        const { constructor: Vue } = tools.mount()
        const vm = new Vue({ ...tools.others[0], data: { n: 0 } }).$mount('p')
        const before = vm.$el.firstChild.className
        await tools.update(vm)
        return [before, vm.$el.firstChild.className]
      })
      assert.deepEqual(classes, ['server', 'a'])
    })

    test('`$forceUpdate` renders a child where updates are synchronous', async () => {
      const text = await outcome('<p><x-box>a</x-box>{{ n }}</p>', async ({ mount, update }) => {
        let word = 'old'
        const vm = mount({ components: { XBox: { render: (h) => h('i', word) } } })
        vm.constructor.config.async = false
        for (let turn = 0; turn < 3; turn++) await update(vm)
        word = 'new'
        vm.$forceUpdate()
        return vm.$el.firstChild.textContent
      })
      assert.equal(text, 'new')
    })

    test('components that are destroyed inside a skipped child are freed', async () => {
      const templates = [
        '<p><x-list :first="first">a</x-list>{{ n }}</p>',
        `<p><x-item :a="first ? 1 : [1]"/><x-item v-for="i in 2" :key="first + i">a</x-item></p>`,
      ]
      const alive = await outcome(templates, async ({ mount, others, update }) => {
        const items = []
        const XItem = {
          props: ['a'],
          created() {
            items.push(new WeakRef(this))
          },
          render(h) {
            return h('i', String(this.a))
          },
        }
        const XList = { ...others[0], props: ['first'], components: { XItem } }
        const vm = (window.kept = mount({ components: { XList }, data: { n: 0, first: 0 } }))
        for (let turn = 1; turn <= 120; turn++) {
          if (turn % 4 === 0) vm.first++
          await update(vm)
        }
        await window.gc({ type: 'major', execution: 'async' })
        return [items.length, items.filter((item) => item.deref()).length < 10]
      })
      assert.deepEqual(alive, [33, true])
    })

    for (const version of [1, 2]) {
      test(`a module of runtime version ${version} runs, reuses and skips`, async () => {
        const seen = await run([require(`../cases/runtime-v${version}.json`).code], async ({ mount, update }) => {
          const picked = []
          let renders = 0
          const XBox = {
            props: ['sizes'],
            render(h) {
              renders++
              return h('i', this.$slots.default)
            },
          }
          const data = { n: 0, rows: ['a', 'b'] }
          const vm = mount({ data, components: { XBox }, methods: { pick: (row) => picked.push(row) } })
          const rowOf = () => vm._vnode.children[0].children[0]
          const first = rowOf()
          await update(vm)
          renders = 0
          vm.rows.push('c')
          await update(vm)
          vm.$el.querySelectorAll('li, b').forEach((element) => element.click())
          return { text: vm.$el.textContent, picked, renders, reuses: rowOf() === first }
        })
        assert.deepEqual(seen, { text: 'abcabc2', picked: [...'abcabc'], renders: 1, reuses: true })
      })
    }
  })
}
