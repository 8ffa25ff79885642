// Runs in the browser: the component that a random template belongs to, and everything the template may refer to.

function makeItem(random, depth = 0) {
  const children = depth ? [] : random.some(0, 2, () => makeItem(random, 1))
  return { id: random.between(0, 39), text: random.pick(['p', 'q', 'r', 's', 't']), on: random.chance(0.5), children }
}

/** Components that treat their slot content in the ways that libraries do. */
function makeHosts(loaded) {
  const host = (name, content) => ({
    name,
    props: ['label', 'value'],
    data: () => ({ turn: 0 }),
    render(h) {
      const click = () => {
        this.turn++
        this.$emit('ping', this.value)
        this.$emit('input', name)
      }
      const label = `${this.label?.v ?? typeof this.label} ${this.label?.length} ${this.value} ${this.turn}`
      return h('section', [h('i', { on: { click } }, label), content(this, h, this.$slots.default ?? [])])
    },
  })
  const copy = (h, vnode) => {
    if (vnode.componentOptions) return Object.assign(new vnode.constructor(), vnode, { componentInstance: undefined })
    return vnode.tag
      ? h(
          vnode.tag,
          { attrs: vnode.data?.attrs },
          vnode.children?.map((child) => copy(h, child)),
        )
      : vnode.text
  }
  const Plain = host('Plain', (vm, h, nodes) => nodes)
  return {
    Plain,
    Named: host('Named', (vm, h, nodes) => [
      nodes,
      vm.$scopedSlots.extra?.({ given: vm.turn }),
      JSON.stringify(vm.$attrs),
    ]),
    Field: host('Field', (vm, h, nodes) => [nodes, h('input', { domProps: { value: vm.value } })]),
    Cloning: host('Cloning', (vm, h, nodes) => nodes.map((vnode) => copy(h, vnode))),
    Repeating: host('Repeating', (vm, h, nodes) => [nodes, nodes.filter((vnode) => !vnode.tag)]),
    Changing: host('Changing', (vm, h, nodes) => {
      for (const vnode of nodes) if (vnode.data) vnode.data.attrs = { ...vnode.data.attrs, dir: String(vm.value) }
      return nodes
    }),
    Numbering: host('Numbering', (vm, h, nodes) => {
      for (const { componentOptions } of nodes)
        if (componentOptions?.propsData) componentOptions.propsData.value = vm.value
      return nodes
    }),
    // Passes its slot content on, through a compiled template.
    Passing: { ...loaded.passing, name: 'Passing', components: { Plain } },
    Wrapping: { functional: true, render: (h, { children }) => [h('hr'), ...(children ?? [])] },
    Later: () => new Promise((resolve) => (loaded.finish = () => resolve(Plain))),
  }
}

function makeDirectives(record) {
  const hook = (name) => (element, binding) => record(name, element, binding.rawName, binding.value, binding.oldValue)
  const hooks = (...names) => Object.fromEntries(names.map((name) => [name, hook(name)]))
  return {
    watch: hooks('bind', 'inserted', 'update', 'componentUpdated', 'unbind'),
    bound: hooks('bind', 'unbind'),
    short: hook('bind or update'),
    painted: { inserted: (element) => (element.style.color = 'teal') },
  }
}

/** `loaded` has the compiled `app` and `passing` templates. `record` takes whatever a page could observe. */
function makeApp(random, record, loaded) {
  const items = (count) => Array.from({ length: count }, () => makeItem(random))
  return {
    ...loaded.app,
    name: 'App',
    components: makeHosts(loaded),
    directives: makeDirectives(record),
    filters: { mark: (value) => (record('filter', value), `*${value}`) },
    data: () => ({
      a: 'p',
      b: 'q',
      c: 'r',
      n: 2,
      x: true,
      y: false,
      z: true,
      maybe: null,
      color: 'red',
      display: 'flex',
      type: 'text',
      host: 'Plain',
      attribute: 'title',
      event: 'click',
      box: { v: 1 },
      classes: { k: true, l: false },
      styles: { color: 'blue' },
      attributes: { title: 'p' },
      listeners: { click: () => record('listener') },
      callback: () => record('callback'),
      list: items(4),
      others: items(2),
    }),
    computed: {
      twice: (vm) => vm.n * 2,
    },
    beforeCreate() {
      // Not reactive: a change shows at the next render, whatever causes it.
      this.inert = { v: 1, classes: { k: true }, styles: { color: 'blue' } }
    },
    methods: {
      log: (...values) => record('handler', ...values),
    },
  }
}

Object.assign(globalThis, { makeApp, makeItem })
